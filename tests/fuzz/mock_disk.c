#include <errno.h>
#include <regex.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/durable.h"
#include "base/memory.h"
#include "config/encoding.h"
#include "fuzz/mock.h"
#include "games/catalog.h"
#include "store/owner.h"

enum { MOST_PLACES = 8, MOST_WORDS = 8 };

typedef struct File {
    struct File *earlier;
    Path path;
    size_t size;
    char bytes[];
} File;

static File *newest;
static const regex_t *allowed; /* NULL while the mock is off */
static Config *kept;           /* what every command is given, unless it recalls */
static bool is_recalling;
static FILE *output, *real_out, *real_messages;
static char *printed;
static size_t printed_size;

static const regex_t *compiled(const char *pattern)
{
    static const char *patterns[MOST_PLACES];
    static regex_t made[MOST_PLACES];
    int at = 0;
    while (patterns[at] && patterns[at] != pattern)
        at++;
    REQUIRE(patterns[at] || regcomp(&made[at], pattern, REG_EXTENDED | REG_NOSUB) == 0);
    patterns[at] = pattern;
    return &made[at];
}

static Config *load_settings(void)
{
    static const char *const file = "old.ini";
    return config_load(fuzz_schema(), &(ConfigSources){&file, .file_count = 1});
}

void mock_begin(Input lines, const char *places, bool recalls)
{
    static const char text[] = "[xrp]\naddress=" MOCK_ADDRESS "\nnetwork=mainnet\n";
    if (!kept) {
        REQUIRE(file_write("old.ini", text, strlen(text), &(Error){""}));
        kept = load_settings();
        output = open_memstream(&printed, &printed_size);
    }
    mock_fill(lines);
    allowed = compiled(places);
    is_recalling = recalls;
    real_out = stdout;
    real_messages = stderr;
    stdout = stderr = output;
}

void mock_end(void)
{
    stdout = real_out;
    stderr = real_messages;
    allowed = NULL;
    fflush(output);
    for (char *end = printed; (end = memchr(end, '\n', (size_t)(printed + printed_size - end)));)
        *end = ' ';
    REQUIRE(encoding_is_printable(printed, printed_size));
    rewind(output);
    for (File *file; (file = newest); free(file))
        newest = file->earlier;
    mock_empty();
}

bool mock_is_on(void)
{
    return allowed != NULL;
}

void mock_run(const Command *command, const char *words)
{
    Label line = label_format("spudcade %s %s", command->name, words);
    char *list[MOST_WORDS] = {0};
    int count = 0;
    for (Input rest = {.text = line.text}; *rest.text;)
        list[count++] = fuzz_take(&rest, " ");
    REQUIRE(cli_main(list[0], &command, 1, count, list) != EXIT_USAGE);
}

MOCK(catalog_load_settings);
Config *mock_catalog_load_settings(CoreCatalog catalog, const Arguments *arguments,
                                   BindingCheck *check)
{
    if (!allowed)
        return real_catalog_load_settings(catalog, arguments, check);
    return is_recalling ? load_settings() : kept;
}

MOCK(config_recall);
void mock_config_recall(Config *config, const ConfigChange *changes, int count,
                        const PricingMemory *memory)
{
    if (config != kept)
        real_config_recall(config, changes, count, memory);
}

MOCK(config_free);
void mock_config_free(Config *config)
{
    if (config != kept)
        real_config_free(config);
}

static const File *written(const char *path)
{
    const File *file = newest;
    while (file && !string_equal(file->path.text, path))
        file = file->earlier;
    return file;
}

static bool exists(const char *path)
{
    errno = ENOENT;
    return written(path) || (strstr(path, "old") && !strstr(path, "-settings-"));
}

/* The settings, presets and levels are real. */
static bool is_real(const char *path)
{
    return !allowed || string_equal(path, "old.ini") ||
           (string_starts_with(path, path_data_dir().text) && !strstr(path, ".."));
}

static void require_allowed(const char *path)
{
    REQUIRE(regexec(allowed, path, 0, NULL, 0) == 0 && !strstr(path, "/../"));
}

MOCK(file_read);
char *mock_file_read(const char *path, size_t limit, size_t *size, Error *error)
{
    if (is_real(path))
        return real_file_read(path, limit, size, error);
    const File *file = written(path);
    *size = file ? file->size : 0;
    if (exists(path) && *size <= limit)
        return memcpy(memory_zeroed(*size + 1), file ? file->bytes : "", *size);
    error_at(error, path, 0, "cannot be read");
    return NULL;
}

MOCK(file_write_as);
bool mock_file_write_as(const char *path, const void *bytes, size_t size, int mode, Error *error)
{
    if (!allowed)
        return real_file_write_as(path, bytes, size, mode, error);
    require_allowed(path);
    REQUIRE(!strstr(path, "/spudcade/re") || !strstr(path, "-settings-") || !written(path));
    if (strstr(path, "full"))
        return error_at(error, path, 0, "%s", strerror(ENOSPC));
    File *file = memory_zeroed(sizeof *file + size);
    *file = (File){newest, path_of(path), size};
    memcpy(file->bytes, size > 0 ? bytes : "", size);
    newest = file;
    return true;
}

MOCK(file_write);
bool mock_file_write(const char *path, const void *bytes, size_t size, Error *error)
{
    return mock_file_write_as(path, bytes, size, 0, error);
}

MOCK(folder_make);
bool mock_folder_make(const char *path, Error *error)
{
    return allowed || real_folder_make(path, error);
}

MOCK(owner_make_folder);
bool mock_owner_make_folder(const char *path)
{
    return allowed || real_owner_make_folder(path);
}

MOCK(durable_name);
bool mock_durable_name(const char *path)
{
    return allowed || real_durable_name(path);
}

MOCK(unlink);
int mock_unlink(const char *path)
{
    REQUIRE(!allowed || string_equal(path, "old.ini"));
    return allowed ? 0 : real_unlink(path);
}

MOCK(lchown);
int mock_lchown(const char *path, uid_t user, gid_t group)
{
    REQUIRE(!allowed || written(path));
    return allowed ? 0 : real_lchown(path, user, group);
}

MOCK(access);
int mock_access(const char *path, int mode)
{
    return is_real(path) ? real_access(path, mode) : exists(path) - 1;
}

MOCK(lstat64);
int mock_lstat64(const char *path, struct stat64 *status)
{
    return is_real(path) ? real_lstat64(path, status) : exists(path) - 1;
}

/* Only one folder is the system's own state directory. */
MOCK(stat64);
int mock_stat64(const char *path, struct stat64 *status)
{
    if (is_real(path))
        return real_stat64(path, status);
    *status = (struct stat64){.st_ino = string_equal(path, "/var/lib/spudcade")};
    return 0;
}
