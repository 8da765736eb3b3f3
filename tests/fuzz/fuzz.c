#include "fuzz/fuzz.h"

#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/hash.h"
#include "base/memory.h"
#include "games/catalog.h"
#include "platform/input/bindings.h"

static void (*chosen)(Input);

void fuzz_offer(const char *name, void (*reader)(Input))
{
    const char *wanted = getenv("FUZZ_READER");
    if (wanted && string_equal(name, wanted))
        chosen = reader;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    REQUIRE(chosen);
    char *text = memcpy(memory_zeroed(size + 1), bytes, size);
    chosen((Input){bytes, size, text});
    free(text);
    return 0;
}

bool fuzz_one_in(unsigned count, Input input)
{
    return (hash_bytes(HASH_START, input.bytes, input.size) >> 24) % count == 0;
}

char *fuzz_take(Input *input, const char *separator)
{
    char *part = input->text;
    input->text += strcspn(part, separator);
    if (*input->text)
        *input->text++ = '\0';
    return part;
}

const char *fuzz_file(const char *path, const void *bytes, size_t size)
{
    static int file = -1;
    if (file < 0) {
        file = memfd_create("fuzz", 0);
        unlink(path);
        REQUIRE(folder_make(dirname(path_with_suffix(path, "").text), &(Error){""}));
        REQUIRE(symlink(label_format("/proc/self/fd/%d", file).text, path) == 0);
    }
    REQUIRE(pwrite(file, bytes, size, 0) == (ssize_t)size && ftruncate(file, (off_t)size) == 0);
    return path;
}

bool fuzz_names_file(const char *message, const char *path)
{
    return strncmp(message, path, strlen(path)) == 0 && message[strlen(path)] == ':';
}

FILE *fuzz_sink(void)
{
    static FILE *sink;
    return sink = sink ? sink : fopen("/dev/null", "we");
}

const Game *fuzz_game(int index)
{
    static Game games[CATALOG_MAX_GAMES];
    if (!games[index].definition)
        REQUIRE(game_load(&games[index], catalog_games().games[index], fuzz_problems()));
    return &games[index];
}

Config *fuzz_plain_config(void)
{
    static const Arguments arguments = {.config_files = {{"plain.ini"}, 1}};
    static Config *config;
    if (!config) {
        REQUIRE(file_write("plain.ini", "", 0, &(Error){""}));
        config = catalog_load_settings(catalog_cores(), &arguments, bindings_check);
    }
    return config;
}

const ConfigSchema *fuzz_schema(void)
{
    return config_schema(fuzz_plain_config());
}

Problems *fuzz_problems(void)
{
    static Problems problems;
    problems.count = problems.total = 0;
    return &problems;
}
