/* `spudcade boot-lines`: puts the presets' lines into a Raspberry Pi's boot files. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/strings.h"
#include "cli/settings.h"
#include "config/boot_files.h"

enum { LARGEST_FILE = 64 * 1024 };

typedef struct {
    const char *name;
    bool (*merge)(const char *text, const char *wanted, const char *path, FILE *out, Error *error);
    char *wanted, *original, *before, *after; /* `before` is the original, tidied */
    Path path;
} BootFile;

enum { CONFIG_TXT, CMDLINE_TXT, BOOT_FILES };

static bool read_preset(const Config *config, const char *kind, const char *name,
                        const BootFile *file, FILE *out, Error *error)
{
    if (!*name)
        return true;
    Path path =
        path_join(config_schema(config)->preset_folder, label_format("%s/%s.ini", kind, name).text);
    size_t size;
    char *preset = file_read(path.text, LARGEST_FILE, &size, error);
    if (!preset)
        return false;
    boot_lines_wanted(preset, file->name, out);
    free(preset);
    return true;
}

static bool gather_wanted(const Config *config, BootFile *file, Error *error)
{
    const Settings *settings = config_settings(config);
    size_t size;
    FILE *out = open_memstream(&file->wanted, &size);
    REQUIRE(out);
    bool well = read_preset(config, "boards", settings->cabinet.board, file, out, error) &&
                read_preset(config, "controls", settings->cabinet.controls, file, out, error);
    fclose(out);
    return well;
}

static bool plan_change(BootFile *file, const char *folder, Error *error)
{
    size_t size;
    file->path = path_join(folder, file->name);
    file->original = file_read(file->path.text, LARGEST_FILE, &size, error);
    if (!file->original)
        return false;
    if (strlen(file->original) != size)
        return error_at(error, file->path.text, 0, "not plain text; save it as ASCII or UTF-8");
    file->before = boot_text_tidy(file->original);
    FILE *out = open_memstream(&file->after, &size);
    REQUIRE(out);
    bool well = file->merge(file->before, file->wanted, file->path.text, out, error);
    fclose(out);
    return well;
}

static void print_lines(char mark, const char *start, const char *end)
{
    for (; start < end; start += strcspn(start, "\n") + 1)
        printf("%c %.*s\n", mark, (int)strcspn(start, "\r\n"), start);
}

static bool starts_line(const char *text, size_t at)
{
    return at == 0 || text[at - 1] == '\n';
}

/* Prints the lines between those that the two texts begin and end with alike. */
static void show_change(const BootFile *file)
{
    const char *before = file->before;
    const char *after = file->after;
    size_t start = 0;
    for (size_t at = 0; before[at] && before[at] == after[at]; at++)
        start = before[at] == '\n' ? at + 1 : start;
    size_t before_end = strlen(before);
    size_t after_end = strlen(after);
    for (size_t a = before_end, b = after_end;
         a > start && b > start && before[--a] == after[--b];) {
        if (starts_line(before, a) && starts_line(after, b)) {
            before_end = a;
            after_end = b;
        }
    }
    printf("%s\n", file->path.text);
    if (!string_equal(file->original, before))
        puts("  (rewritten without its byte-order mark or lone carriage returns)");
    print_lines('-', before + start, before + before_end);
    print_lines('+', after + start, after + after_end);
}

/* Each change gets a backup of its own, so that the first is always the original. */
static bool write_change(const BootFile *file, Error *error)
{
    Path backup;
    int number = 0;
    do
        string_format(backup.text, sizeof backup.text, "%s.backup-%d", file->path.text, ++number);
    while (access(backup.text, F_OK) == 0);
    if (!file_write(backup.text, file->original, strlen(file->original), error) ||
        !file_write(file->path.text, file->after, strlen(file->after), error))
        return false;
    printf("The old file is kept as %s\n", backup.text);
    return true;
}

static ExitStatus apply(BootFile *files, const char *folder, bool dry_run)
{
    Error error;
    for (int i = 0; i < BOOT_FILES; i++) {
        if (!plan_change(&files[i], folder, &error))
            return cli_fail("%s", error.text);
    }
    bool changed = false;
    for (int i = 0; i < BOOT_FILES; i++) {
        if (string_equal(files[i].original, files[i].after))
            continue;
        changed = true;
        show_change(&files[i]);
        if (!dry_run && !write_change(&files[i], &error))
            return cli_fail("%s%s", error.text, geteuid() == 0 ? "" : "; run this with sudo");
    }
    if (!changed)
        puts("The boot files have these lines already.");
    else
        puts(dry_run ? "Nothing was written." : "Reboot for this to take effect.");
    return EXIT_OK;
}

/* Since Debian 12, /boot/config.txt is only a note that the file has moved. */
static const char *usual_folder(void)
{
    if (access("/boot/firmware/config.txt", F_OK) == 0)
        return "/boot/firmware";
    return access("/boot/config.txt", F_OK) == 0 ? "/boot" : NULL;
}

static ExitStatus apply_presets(const Config *config, BootFile *files, const Arguments *arguments)
{
    const Problems *problems = config_problems(config);
    for (int i = 0; i < problems->count; i++)
        cli_fail("%s", problems->lines[i]);
    if (problems->count > 0) /* A misspelt preset would otherwise lose its lines. */
        return cli_fail("correct the settings first; the boot files are unchanged");
    Error error;
    for (int i = 0; i < BOOT_FILES; i++) {
        if (!gather_wanted(config, &files[i], &error))
            return cli_fail("%s", error.text);
    }
    const char *options = files[CMDLINE_TXT].wanted;
    if (!*files[CONFIG_TXT].wanted && !*options)
        return cli_fail("no preset in use has boot lines; set [cabinet] board first");
    const char *folder = cli_flag(arguments, "boot-dir");
    if (!folder && !(folder = usual_folder()))
        return cli_fail("there is no config.txt in /boot/firmware or /boot. On a PC, add this to "
                        "GRUB_CMDLINE_LINUX in /etc/default/grub and run update-grub: %.*s",
                        (int)strcspn(options, "\n"), options);
    return apply(files, folder, cli_flag(arguments, "dry-run"));
}

static ExitStatus boot_lines(const Arguments *arguments)
{
    BootFile files[BOOT_FILES] = {
        [CONFIG_TXT] = {.name = "config.txt", .merge = boot_merge_config},
        [CMDLINE_TXT] = {.name = "cmdline.txt", .merge = boot_merge_cmdline}};
    Config *config = cli_settings_load(arguments);
    ExitStatus status = apply_presets(config, files, arguments);
    config_free(config);
    for (int i = 0; i < BOOT_FILES; i++) {
        free(files[i].wanted);
        free(files[i].original);
        free(files[i].before);
        free(files[i].after);
    }
    return status;
}

const Command boot_lines_command = {
    .name = "boot-lines",
    .summary = "Put the presets' lines into a Raspberry Pi's config.txt and cmdline.txt",
    .flags = {{"dry-run", NULL, "Only show the change"},
              {"boot-dir", "DIR", "Where the two files are (/boot/firmware, or else /boot)"}},
    .run = boot_lines,
};
