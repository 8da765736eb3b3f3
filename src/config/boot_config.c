#include "config/boot_config.h"

#include <glob.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/utf8.h"

#define BLANKS " \t\r"

enum { LARGEST_FILE = 64 * 1024, MOST_INCLUDES = 64, MOST_CHOICES = 16 };
enum { LONGEST_LINE = 98 }; /* the firmware ignores the rest */
enum { NO_BOARD = -1 };

typedef struct {
    BootConfig *config;
    const char *folder;
    int filter, filters_seen, includes;
    int block_start; /* its line, while inside it */
    Error *error;
} Reader;

const char *boot_line_after(const BootLine *line, const char *start)
{
    return string_after(line->text.text, start);
}

BootLine *boot_config_add(BootConfig *config, const char *text, Error *error)
{
    if (config->line_count == BOOT_MAX_LINES) {
        error_at(error, config->files[0].path.text, 0, "more than %d settings", BOOT_MAX_LINES);
        return NULL;
    }
    config->lines =
        memory_resize(config->lines, (size_t)(config->line_count + 1) * sizeof *config->lines);
    BootLine *line = &config->lines[config->line_count++];
    *line = (BootLine){.text = label_format("%s", text)};
    return line;
}

/* The firmware is not known to read a byte-order mark or a lone carriage return. */
static char *tidied(const char *text)
{
    text += utf8_mark_length(text);
    char *copy = memory_zeroed(strlen(text) + 1);
    for (size_t at = 0; text[at]; at++)
        copy[at] = (char)(text[at] == '\r' && text[at + 1] != '\n' ? '\n' : text[at]);
    return copy;
}

/* Names are all from the top of the boot partition, which has nothing above it. */
static Path path_on_card(const Reader *reader, const char *name)
{
    name += strspn(name, "/");
    if (strstr(name, "../"))
        return (Path){""};
    return path_join(reader->folder, name);
}

static BootFile *load(Reader *reader, Path path)
{
    BootConfig *config = reader->config;
    for (int i = 0; i < config->file_count; i++) {
        if (string_equal(config->files[i].path.text, path.text))
            return &config->files[i];
    }
    if (config->file_count == BOOT_MAX_FILES) {
        error_at(reader->error, config->files[0].path.text, 0, "leads to more than %d files",
                 BOOT_MAX_FILES);
        return NULL;
    }
    size_t size;
    char *bytes = file_read(path.text, LARGEST_FILE, &size, reader->error);
    if (!bytes)
        return NULL;
    BootFile *file = &config->files[config->file_count++];
    *file = (BootFile){.path = path, .original = bytes, .text = tidied(bytes)};
    if (strlen(bytes) == size)
        return file;
    error_at(reader->error, path.text, 0, "not plain text; save it as ASCII or UTF-8");
    return NULL;
}

/* Takes the next line, without the blanks around it. */
static Label take_line(const char **text)
{
    const char *start = *text + strspn(*text, " \t");
    int length = (int)strcspn(start, "\n");
    *text = start + length + (start[length] == '\n');
    length = int_min(length, LONGEST_LINE);
    while (length > 0 && strchr(BLANKS, start[length - 1]))
        length--;
    return label_format("%.*s", length, start);
}

/* Filters add up until [all]. `widest` is the filter under which the file was included. */
static void apply_filter(Reader *reader, const BootLine *line, int widest)
{
    if (boot_line_after(line, BOOT_EVERY_BOARD))
        reader->filter = widest;
    else if (boot_line_after(line, "[none]"))
        reader->filter = NO_BOARD;
    else if (reader->filter != NO_BOARD)
        reader->filter = ++reader->filters_seen;
}

static void note_block(Reader *reader, const BootLine *line)
{
    if (string_equal(line->text.text, BOOT_BLOCK_END)) {
        reader->block_start = 0;
    } else if (string_equal(line->text.text, BOOT_BLOCK_START) &&
               reader->config->lines_before_block < 0) {
        reader->block_start = line->number;
        reader->config->lines_before_block = reader->config->line_count;
        reader->filter = 0; /* as it will be, once the block is written again */
    }
}

static bool read_settings(Reader *reader, const BootFile *file);

/* The firmware passes over a file that is not there. */
static bool include(Reader *reader, const BootLine *line, const char *name)
{
    Path path = path_on_card(reader, name + strspn(name, BLANKS));
    if (access(path.text, F_OK) != 0)
        return true;
    if (++reader->includes > MOST_INCLUDES)
        return error_at(reader->error, line->file->path.text, line->number,
                        "more than %d includes; does a file include itself?", MOST_INCLUDES);
    const BootFile *file = load(reader, path);
    if (!file || !read_settings(reader, file))
        return false;
    if (line->filter != 0 && reader->filter == NO_BOARD) /* only where the file was read */
        reader->filter = line->filter;
    return true;
}

static bool read_setting(Reader *reader, BootLine line)
{
    const char *name = boot_line_after(&line, "include");
    if (name && strspn(name, BLANKS) > 0)
        return include(reader, &line, name);
    BootLine *added = boot_config_add(reader->config, "", reader->error);
    if (added)
        *added = line;
    return added;
}

static bool read_settings(Reader *reader, const BootFile *file)
{
    int widest = reader->filter, number = 0;
    for (const char *text = file->text; *text;) {
        BootLine line = {file, ++number, take_line(&text), .filter = reader->filter};
        char first = line.text.text[0];
        if (first == '#' && file == reader->config->files)
            note_block(reader, &line);
        if (first == '\0' || first == '#' || reader->block_start)
            continue;
        if (first == '[')
            apply_filter(reader, &line, widest);
        else if (reader->filter != NO_BOARD && !read_setting(reader, line))
            return false;
    }
    return !reader->block_start ||
           error_at(reader->error, file->path.text, reader->block_start,
                    "no line \"" BOOT_BLOCK_END "\" follows; put it back after them");
}

/* The values that a setting has on one board or another. */
typedef struct {
    int count;
    const char *values[MOST_CHOICES];
} Choices;

static Choices choices_of(const BootConfig *config, const char *start, const char *usual)
{
    Choices choices = {1, {usual}};
    for (int i = 0; i < config->line_count; i++) {
        const char *value = boot_line_after(&config->lines[i], start);
        if (value && config->lines[i].filter == 0)
            choices.count = 0;
        if (value && choices.count < MOST_CHOICES)
            choices.values[choices.count++] = value;
    }
    return choices;
}

static Path prefixed(const Reader *reader, const char *prefix, const char *name)
{
    Path whole;
    string_format(whole.text, sizeof whole.text, "%s%s", name[0] == '/' ? "" : prefix, name);
    return path_on_card(reader, whole.text);
}

/* Only the path's last part is a pattern. */
static bool has_match(Path path)
{
    const char *slash = strrchr(path.text, '/');
    if (!slash)
        return false;
    glob_t found;
    Path pattern = path_pattern(path_parent(path.text).text, slash + 1);
    bool any = glob(pattern.text, GLOB_NOSORT, NULL, &found) == 0;
    globfree(&found);
    return any;
}

static bool holds_a_system(const Reader *reader, const char *prefix)
{
    Choices kernels = choices_of(reader->config, "kernel=", "kernel*.img");
    bool has_kernel = false;
    for (int i = 0; i < kernels.count; i++)
        has_kernel |= has_match(prefixed(reader, prefix, kernels.values[i]));
    return has_kernel && has_match(prefixed(reader, prefix, "*.dtb"));
}

/* The firmware drops a prefix that has no kernel and device tree, for those at the top. */
static Path cmdline_path(const Reader *reader, const char *prefix, const char *name)
{
    Path path = prefixed(reader, prefix, name);
    bool dropped = !holds_a_system(reader, prefix) &&
                   (holds_a_system(reader, "") || access(path.text, F_OK) != 0);
    return dropped ? prefixed(reader, "", name) : path;
}

static bool load_cmdline(Reader *reader, Path path)
{
    int known = reader->config->file_count;
    BootFile *file = load(reader, path);
    if (file && reader->config->file_count > known)
        file->is_cmdline = true;
    return file &&
           (file->is_cmdline || error_at(reader->error, path.text, 0,
                                         "is named both as settings and as the kernel's options"));
}

/* Of the files that filters choose between, some may be for boards that this card never meets. */
static bool read_cmdlines(Reader *reader)
{
    const BootConfig *config = reader->config;
    bool upstream = string_equal(choices_of(config, "upstream_kernel=", "0").values[0], "1");
    Choices prefixes = choices_of(config, "os_prefix=", upstream ? "upstream/" : "");
    Choices names = choices_of(config, "cmdline=", "cmdline.txt");
    int known = config->file_count;
    Path path = {""};
    for (int i = 0; i < prefixes.count * names.count; i++) {
        path =
            cmdline_path(reader, prefixes.values[i / names.count], names.values[i % names.count]);
        if (!path.text[0])
            return error_at(reader->error, config->files[0].path.text, 0,
                            "cmdline= leads out of the boot partition");
        if (access(path.text, F_OK) == 0 && !load_cmdline(reader, path))
            return false;
    }
    return config->file_count > known || load_cmdline(reader, path);
}

BootConfig *boot_config_read(const char *folder, Error *error)
{
    BootConfig *config = memory_zeroed(sizeof *config);
    config->lines_before_block = -1;
    Reader reader = {.config = config, .folder = folder, .error = error};
    const BootFile *top = load(&reader, path_on_card(&reader, "config.txt"));
    if (!top || !read_settings(&reader, top) || !read_cmdlines(&reader)) {
        boot_config_free(config);
        return NULL;
    }
    if (config->lines_before_block < 0)
        config->lines_before_block = config->line_count;
    return config;
}

void boot_config_free(BootConfig *config)
{
    for (int i = 0; i < config->file_count; i++) {
        free(config->files[i].original);
        free(config->files[i].text);
    }
    free(config->lines);
    free(config);
}
