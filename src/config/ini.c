#include "config/ini.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <ini.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "config/encoding.h"

enum { LINE_SIZE = INI_LINE_LIMIT + 4 };

/* inih is fed one vetted line at a time, which is also how line numbers are known. */
typedef struct {
    const char *next, *end;
    IniEntry entry;
    IniHandler handler;
    void *user;
} Reading;

static void configure_inih(void)
{
    ini_allow_multiline = false;
    ini_allow_inline_comments = false;
    ini_allow_no_value = true;
    ini_max_line = LINE_SIZE;
}

static void trim_end(char *text, size_t length)
{
    while (length > 0 && isblank((unsigned char)text[length - 1]))
        length--;
    text[length] = '\0';
}

static void copy_name(char *out, const char *name)
{
    size_t length = 0;
    for (name += strspn(name, " \t"); name[length]; length++)
        out[length] = (char)tolower((unsigned char)name[length]);
    trim_end(out, length);
}

static bool is_blank_or_comment(const char *text)
{
    text += strspn(text, " \t");
    return *text == '\0' || *text == '#' || *text == ';';
}

/* Copies what stands between a pair of quotes, if only a comment follows them. A Mac's editor
 * curls quotes as they are typed. */
static bool copy_quoted(char *out, const char *raw)
{
    static const char *const pairs[][2] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"},
                                           {"„", "“"},   {"”", "”"}, {"“", "\""}};
    for (size_t i = 0; i < sizeof pairs / sizeof pairs[0]; i++) {
        const char *open = pairs[i][0];
        const char *close = pairs[i][1];
        if (strncmp(raw, open, strlen(open)) != 0)
            continue;
        const char *start = raw + strlen(open);
        for (const char *end = strstr(start, close); end; end = strstr(end + 1, close)) {
            if (is_blank_or_comment(end + strlen(close))) {
                snprintf(out, LINE_SIZE, "%.*s", (int)(end - start), start);
                return true;
            }
        }
    }
    return false;
}

static bool comment_starts(const char *raw, size_t at)
{
    if (at > 0 && !isblank((unsigned char)raw[at - 1]))
        return false;
    if (raw[at] != '#')
        return raw[at] == ';';
    unsigned char next = (unsigned char)raw[at + 1];
    return at == 0 ? isblank(next) : !isdigit(next);
}

static void copy_value(char *out, const char *raw)
{
    if (copy_quoted(out, raw))
        return;
    size_t length = 0;
    for (; raw[length] && !comment_starts(raw, length); length++)
        out[length] = raw[length];
    trim_end(out, length);
}

static int deliver(void *user, const char *section, const char *name, const char *raw)
{
    const Reading *reading = user;
    char section_name[LINE_SIZE];
    char key[LINE_SIZE];
    char value[LINE_SIZE];
    IniEntry entry = reading->entry;
    if (!raw || !*name) {
        ini_reject(&entry, "expected 'key = value', a [section] or a # comment");
        return true;
    }
    copy_name(section_name, section);
    copy_name(key, name);
    copy_value(value, raw);
    entry.section = section_name;
    entry.key = key;
    entry.value = value;
    entry.raw = raw;
    reading->handler(reading->user, &entry);
    return true;
}

/* A missing bracket is supplied, or the keys below would land in the section above. */
static void vet_section(Reading *reading, char *line)
{
    const char *close = strchr(line, ']');
    reading->entry.section_line = reading->entry.line;
    if (!close) {
        ini_reject(&reading->entry, "the section name has no closing ']'");
        memcpy(line + strlen(line), "]", sizeof "]");
    } else if (!is_blank_or_comment(close + 1)) {
        ini_reject(&reading->entry, "what follows the section name needs a line of its own");
    }
}

static char *next_line(char *line, int size, void *user)
{
    Reading *reading = user;
    if (reading->next >= reading->end)
        return NULL;
    const char *start = reading->next;
    const char *newline = memchr(start, '\n', (size_t)(reading->end - start));
    size_t length = (size_t)((newline ? newline : reading->end) - start);
    reading->next = start + length + 1;
    reading->entry.line++;
    line[0] = '\0';
    if (length > INI_LINE_LIMIT)
        ini_reject(&reading->entry, "the line is %zu bytes long; the limit is %d", length,
                   INI_LINE_LIMIT);
    else if (!encoding_is_printable(start, length))
        ini_reject(&reading->entry, "the line holds binary data, not text");
    else
        snprintf(line, (size_t)size, "%.*s", (int)length, start);
    if (line[strspn(line, " \t")] == '[')
        vet_section(reading, line);
    return line;
}

/* Why nothing in this text is worth reading line by line, or NULL. */
static const char *unreadable(const char *text, size_t length)
{
    enum { JUNK_SHARE = 16, FEWEST_JUNK = 8 };
    if (strncmp(text, "{\\rtf", strlen("{\\rtf")) == 0)
        return "this is rich text; save it as plain text";
    size_t junk = 0;
    for (size_t i = 0; i < length; i++)
        junk += iscntrl((unsigned char)text[i]) && !isspace((unsigned char)text[i]);
    bool mostly_text = junk < FEWEST_JUNK || junk < length / JUNK_SHARE;
    return mostly_text ? NULL : "this is binary data, not a text file";
}

bool ini_read_memory(const char *name, const void *bytes, size_t size, IniHandler handler,
                     void *user, Problems *problems)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, configure_inih);
    if (size > INI_FILE_LIMIT) {
        problems_add(problems, name, 1, "the file is over the limit of %d KiB",
                     INI_FILE_LIMIT / 1024);
        return false;
    }
    int before = problems->total;
    size_t length = 0;
    char *text = encoding_decode(bytes, size, &length);
    const char *refusal = unreadable(text, length);
    Reading reading = {text, text + length, {.file = name, .problems = problems}, handler, user};
    if (refusal)
        problems_add(problems, name, 1, "%s", refusal);
    else
        ini_parse_stream(next_line, &reading, deliver, &reading);
    free(text);
    return problems->total == before;
}

/* Reads one byte past the limit, to know that it was passed. Returns the size, or -1 and errno.
 * Opening does not wait, or a stray named pipe would hang the cabinet at boot. */
static ssize_t read_start(const char *path, char *bytes)
{
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0)
        return -1;
    fcntl(file, F_SETFL, O_RDONLY);
    ssize_t size = 0;
    ssize_t got = 1;
    while (got > 0 && size <= INI_FILE_LIMIT) {
        got = read(file, bytes + size, (size_t)(INI_FILE_LIMIT + 1 - size));
        size += got;
    }
    int error = errno;
    close(file);
    errno = error;
    return got < 0 ? -1 : size;
}

bool ini_read_file(const char *path, IniHandler handler, void *user, Problems *problems)
{
    char *bytes = malloc(INI_FILE_LIMIT + 1);
    if (!bytes)
        abort();
    ssize_t size = read_start(path, bytes);
    bool good = false;
    if (size < 0)
        problems_add(problems, path, 0, "cannot be read: %s", strerror(errno));
    else
        good = ini_read_memory(path, bytes, (size_t)size, handler, user, problems);
    free(bytes);
    return good;
}
