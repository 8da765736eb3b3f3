#include "config/boot_files.h"

#include <string.h>

#include "config/boot_pins.h"

#define BLANKS " \t\r\n"

/* Part of a longer text. */
typedef struct {
    const char *start;
    int length;
} Span;

/* Takes the next line, without the blanks around it. */
static bool next_line(const char **text, Span *line)
{
    if (!**text)
        return false;
    *line = (Span){*text + strspn(*text, " \t"), 0};
    line->length = (int)strcspn(line->start, "\n");
    *text = line->start + line->length + (line->start[line->length] == '\n');
    while (line->length > 0 && strchr(BLANKS, line->start[line->length - 1]))
        line->length--;
    return true;
}

/* Takes the next word before `end`. As for the kernel, quotes keep blanks inside a word. */
static bool next_word(const char **text, const char *end, Span *word)
{
    const char *at = *text;
    while (at < end && strchr(BLANKS, *at))
        at++;
    word->start = at;
    for (bool quoted = false; at < end && (quoted || !strchr(BLANKS, *at)); at++)
        quoted ^= *at == '"';
    word->length = (int)(at - word->start);
    *text = at;
    return word->length > 0;
}

static Span span_of(const char *text)
{
    return (Span){text, (int)strlen(text)};
}

static bool starts_with(Span span, Span start)
{
    return span.length >= start.length && memcmp(span.start, start.start, start.length) == 0;
}

static bool span_is(Span span, const char *text)
{
    return span.length == (int)strlen(text) && starts_with(span, span_of(text));
}

/* Whether `span` is `start`, alone or followed by that separator. */
static bool extends(Span span, Span start, char separator)
{
    return starts_with(span, start) &&
           (span.length == start.length || span.start[start.length] == separator);
}

void boot_lines_wanted(const char *preset, const char *file_name, FILE *out)
{
    Label marker = label_format("# %s: ", file_name);
    Span prefix = span_of(marker.text);
    for (Span line; next_line(&preset, &line);) {
        if (starts_with(line, prefix))
            fprintf(out, "%.*s\n", line.length - prefix.length, line.start + prefix.length);
    }
}

static void comment_out(BootLine *line, const char *why)
{
    line->changed = label_format("#%s", line->text.text);
    line->why_changed = why;
}

/* One that has further parameters counts, since an overlay must not be loaded twice. */
static BootLine *find_overlay(BootConfig *config, Span wanted)
{
    BootLine *found = NULL;
    for (int i = 0; i < config->line_count; i++) {
        BootLine *line = &config->lines[i];
        const char *rest =
            starts_with(span_of(line->text.text), wanted) ? line->text.text + wanted.length : NULL;
        if (rest && line->filter == 0 && strchr(",: \t", *rest))
            found = line;
        else if (rest && !*rest)
            comment_out(line, "it is loaded for every board instead");
    }
    return found;
}

/* The last value wins. */
static BootLine *find_setting(BootConfig *config, Span wanted)
{
    Span key = {wanted.start, (int)strcspn(wanted.start, "=\n")};
    BootLine *found = NULL;
    for (int i = 0; i < config->line_count; i++) {
        BootLine *line = &config->lines[i];
        if (!extends(span_of(line->text.text), key, '='))
            continue;
        if (span_is(wanted, line->text.text))
            found = line->filter == 0 ? line : found;
        else if (i >= config->lines_before_block)
            comment_out(line, "it would undo a line of the presets");
        else
            found = NULL;
    }
    return found;
}

static bool has_line(const BootConfig *config, const char *start)
{
    for (int i = 0; i < config->line_count; i++) {
        if (boot_line_after(&config->lines[i], start))
            return true;
    }
    return false;
}

static void retire_old_driver(BootConfig *config)
{
    for (int i = 0; i < config->line_count; i++) {
        if (boot_line_after(&config->lines[i], "dtoverlay=vc4-fkms-v3d"))
            comment_out(&config->lines[i], "vc4-kms-v3d replaces this old display driver");
    }
}

bool boot_plan_config(BootConfig *config, const char *wanted, Error *error)
{
    for (Span text; next_line(&wanted, &text);) {
        if (span_is(text, "dtoverlay=vc4-kms-v3d"))
            retire_old_driver(config);
        /* The firmware would load a second overlay for a panel that has been named by hand. */
        if (span_is(text, "display_auto_detect=1") && has_line(config, "dtoverlay=vc4-kms-dsi-"))
            continue;
        BootLine *line = starts_with(text, span_of("dtoverlay=")) ? find_overlay(config, text)
                                                                  : find_setting(config, text);
        if (!line)
            line =
                boot_config_add(config, label_format("%.*s", text.length, text.start).text, error);
        if (!line)
            return false;
        line->wanted = true;
    }
    return boot_pins_settle(config, error);
}

static const BootLine *changed_line(const BootConfig *config, const BootFile *file, int number)
{
    for (int i = 0; i < config->line_count; i++) {
        const BootLine *line = &config->lines[i];
        if (line->why_changed && line->file == file && line->number == number)
            return line;
    }
    return NULL;
}

void boot_change_lines(const BootConfig *config, const BootFile *file, FILE *out)
{
    const char *text = file->text, *copied = text;
    int number = 0;
    for (Span span; next_line(&text, &span);) {
        const BootLine *line = changed_line(config, file, ++number);
        if (line) {
            fprintf(out, "%.*s%s", (int)(span.start - copied), copied, line->changed.text);
            copied = span.start + strlen(line->text.text);
        }
    }
    fputs(copied, out);
}

/* Empty, at the end, if there is none. */
static Span find_block(const char *text)
{
    const char *start = NULL;
    for (Span line; next_line(&text, &line);) {
        if (!start && span_is(line, BOOT_BLOCK_START))
            start = line.start;
        else if (start && span_is(line, BOOT_BLOCK_END))
            return (Span){start, (int)(text - start)};
    }
    return (Span){text, 0};
}

void boot_merge_config(const BootConfig *config, const char *text, FILE *out)
{
    const char *newline = strstr(text, "\r\n") ? "\r\n" : "\n";
    Span block = find_block(text);
    fprintf(out, "%.*s", (int)(block.start - text), text);
    if (block.length == 0 && *text)
        fprintf(out, "%s%s", block.start[-1] == '\n' ? "" : newline, newline);
    fprintf(out, BOOT_BLOCK_START "%s" BOOT_EVERY_BOARD "%s", newline, newline);
    for (int i = 0; i < config->line_count; i++) {
        if (!config->lines[i].file)
            fprintf(out, "%s%s", config->lines[i].text.text, newline);
    }
    fprintf(out, BOOT_BLOCK_END "%s%s", newline, block.start + block.length);
}

/* Looks among `words` for one with the key of `like`. Leaves `found` alone if there is none. */
static bool find_key(Span words, Span like, Span *found)
{
    const char *equals = memchr(like.start, '=', like.length);
    Span key = {like.start, equals ? (int)(equals - like.start) : like.length};
    const char *at = words.start;
    for (Span word; next_word(&at, words.start + words.length, &word);) {
        if (extends(word, key, '=')) {
            *found = word;
            return true;
        }
    }
    return false;
}

/* The first line's words, up to any "--": what follows that is for init. */
static Span kernel_options(const char *text)
{
    Span options = {text, 0};
    const char *end = text + strcspn(text, "\r\n");
    for (Span word; next_word(&text, end, &word) && !span_is(word, "--");)
        options.length = (int)(text - options.start);
    return options;
}

bool boot_merge_cmdline(const char *text, const char *wanted, const char *path, FILE *out,
                        Error *error)
{
    Span options = kernel_options(text);
    Span additions = span_of(wanted);
    const char *rest = text + options.length;
    if (options.length == 0)
        return error_at(error, path, 1, "the kernel's options must be on this line");
    bool quoted = false;
    for (const char *at = text; at < rest; at++)
        quoted ^= *at == '"';
    if (quoted)
        return error_at(error, path, 1, "a quotation mark is never closed");
    const char *copied = text;
    for (Span word; next_word(&text, rest, &word); copied = text) {
        fprintf(out, "%.*s", (int)(word.start - copied), copied);
        find_key(additions, word, &word);
        fprintf(out, "%.*s", word.length, word.start);
    }
    for (Span word; next_word(&wanted, additions.start + additions.length, &word);) {
        if (!find_key(options, word, &word))
            fprintf(out, " %.*s", word.length, word.start);
    }
    fputs(rest, out);
    return true;
}
