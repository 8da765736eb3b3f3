#include "config/boot_files.h"

#include <string.h>

#include "base/memory.h"
#include "base/strings.h"

#define BLOCK_START "# Spudcade's lines, which 'spudcade boot-lines' rewrites"
#define BLOCK_END "# End of Spudcade's lines"
#define EVERY_BOARD "[all]"
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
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

char *boot_text_tidy(const char *text)
{
    if (starts_with(span_of(text), span_of(BYTE_ORDER_MARK)))
        text += strlen(BYTE_ORDER_MARK);
    char *copy = memory_zeroed(strlen(text) + 1);
    for (size_t at = 0; text[at]; at++)
        copy[at] = (char)(text[at] == '\r' && text[at + 1] != '\n' ? '\n' : text[at]);
    return copy;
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

/* Whether a line outside the block, and under no filter such as [pi4], says the same. An overlay
 * that has further parameters counts, since it must not be loaded twice. */
static bool already_applies(const char *text, Span wanted)
{
    bool filtered = false;
    bool in_block = false;
    for (Span line; next_line(&text, &line);) {
        if (starts_with(line, span_of("[")))
            filtered = !span_is(line, EVERY_BOARD);
        else if (span_is(line, BLOCK_START) || span_is(line, BLOCK_END))
            in_block = span_is(line, BLOCK_START);
        else if (!filtered && !in_block && extends(line, wanted, ','))
            return true;
    }
    return false;
}

/* Leaves `block` alone if there is none. */
static bool find_block(const char *text, const char *path, Span *block, Error *error)
{
    int number = 0;
    int start_number = 0;
    for (Span line; next_line(&text, &line);) {
        number++;
        if (!start_number && span_is(line, BLOCK_START)) {
            block->start = line.start;
            start_number = number;
        } else if (start_number && span_is(line, BLOCK_END)) {
            block->length = (int)(text - block->start);
            return true;
        }
    }
    return !start_number || error_at(error, path, start_number,
                                     "no line \"" BLOCK_END "\" follows; put it back after them");
}

bool boot_merge_config(const char *text, const char *wanted, const char *path, FILE *out,
                       Error *error)
{
    const char *newline = strstr(text, "\r\n") ? "\r\n" : "\n";
    Span block = {text + strlen(text), 0};
    if (!find_block(text, path, &block, error))
        return false;
    fprintf(out, "%.*s", (int)(block.start - text), text);
    if (block.length == 0 && *text)
        fprintf(out, "%s%s", block.start[-1] == '\n' ? "" : newline, newline);
    fprintf(out, BLOCK_START "%s" EVERY_BOARD "%s", newline, newline);
    for (Span line; next_line(&wanted, &line);) {
        if (!already_applies(text, line))
            fprintf(out, "%.*s%s", line.length, line.start, newline);
    }
    fprintf(out, BLOCK_END "%s%s", newline, block.start + block.length);
    return true;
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
