#include "config/ini.h"

#include <ctype.h>
#include <ini.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/files.h"
#include "base/strings.h"
#include "config/encoding.h"

enum { LINE_SIZE = INI_KEY_LINE_LIMIT + 4, MOST_LINES = 2000 };

static const char NOT_UTF8[] = "the line is not valid text; save the file as UTF-8";
static const char TOO_LARGE[] = "the file is over the limit of 64 KiB";

/* inih splits lines into sections, keys and values. It has no line numbers, quotes or letter case,
 * and no cause for a bad line, so it is fed one vetted line at a time. */
typedef struct {
    const char *next, *end;
    IniEntry entry;
    IniHandler handler, skipped;
    void *user;
    const char *line_fault;
} Reading;

static void report(void *user, const IniEntry *entry)
{
    (void)user;
    ini_reject(entry, "%s", entry->value);
}

static void skip(const Reading *reading, const char *section, const char *text, const char *cause)
{
    IniEntry entry = reading->entry;
    entry.section = section;
    entry.key = text;
    entry.value = cause;
    reading->skipped(reading->user, &entry);
}

/* Its comments know nothing of quotes, and it would take an indented key for more of a value. */
__attribute__((constructor)) static void configure_inih(void)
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

/* Copies what stands between a pair of quotes, if only a comment follows them, and returns what
 * follows; or NULL. A Mac's editor curls quotes as they are typed. */
static const char *copy_quoted(char *out, const char *raw)
{
    static const char *const pairs[][2] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"},
                                           {"„", "“"},   {"”", "”"}, {"“", "\""}};
    for (size_t i = 0; i < sizeof pairs / sizeof pairs[0]; i++) {
        const char *open = pairs[i][0];
        const char *close = pairs[i][1];
        if (!string_starts_with(raw, open))
            continue;
        const char *start = raw + strlen(open);
        for (const char *end = strstr(start, close); end; end = strstr(end + 1, close)) {
            if (is_blank_or_comment(end + strlen(close))) {
                string_format(out, LINE_SIZE, "%.*s", (int)(end - start), start);
                return end + strlen(close);
            }
        }
    }
    return NULL;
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

/* Returns its comment, or "". */
static const char *copy_value(char *out, const char *raw)
{
    const char *rest = copy_quoted(out, raw);
    if (rest)
        return rest + strspn(rest, " \t");
    size_t length = 0;
    for (; raw[length] && !comment_starts(raw, length); length++)
        out[length] = raw[length];
    trim_end(out, length);
    return raw + length;
}

static bool is_valid(const char *text)
{
    return encoding_is_printable(text, strlen(text));
}

static int deliver(void *user, const char *section, const char *name, const char *raw)
{
    const Reading *reading = user;
    char section_name[LINE_SIZE];
    char key[LINE_SIZE];
    char value[LINE_SIZE];
    copy_name(section_name, section);
    copy_name(key, name);
    const char *comment = copy_value(value, raw ? raw : "");
    const char *fault = reading->line_fault;
    if (fault == NOT_UTF8 && raw && *key && is_valid(key) && is_valid(value)) {
        skip(reading, section_name, "", fault); /* only its comment is lost */
    } else if (fault || !raw || !*key) {
        encoding_make_printable(key);
        skip(reading, section_name, *key ? key : "?",
             fault ? fault : "expected 'key = value', a [section] or a # comment");
        return true;
    }
    encoding_make_printable(section_name);
    IniEntry entry = reading->entry;
    entry.section = section_name;
    entry.key = key;
    entry.value = value;
    entry.has_tight_comment = *comment && !isblank((unsigned char)comment[1]);
    reading->handler(reading->user, &entry);
    return true;
}

/* A missing bracket is supplied, or the keys below would land in the section above. */
static void vet_section(Reading *reading, char *line)
{
    const char *close = strchr(line, ']');
    reading->entry.section_line = reading->entry.line;
    if (!close) {
        skip(reading, "", "", "the section name has no closing ']'");
        memcpy(line + strlen(line), "]", sizeof "]");
    } else if (!is_blank_or_comment(close + 1)) {
        skip(reading, "", "", "what follows the section name needs a line of its own");
    }
}

static size_t line_limit(const char *text, size_t length)
{
    return memmem(text, length, "ssh-rsa ", strlen("ssh-rsa ")) ? INI_KEY_LINE_LIMIT
                                                                : INI_LINE_LIMIT;
}

static const char *line_fault(const char *text, size_t length)
{
    if (length > line_limit(text, length))
        return line_limit(text, length) == INI_LINE_LIMIT
                   ? "the line is over the limit of 1000 bytes"
                   : "the line is over the limit of 3000 bytes";
    if (memchr(text, *ENCODING_INVALID, length))
        return NOT_UTF8;
    return encoding_is_printable(text, length) ? NULL : "the line holds binary data, not text";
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
    reading->entry.unended = !newline;
    reading->line_fault = line_fault(start, length);
    /* What can be read of a bad line still shows which section or key it was. */
    size_t kept = length < line_limit(start, length) ? length : line_limit(start, length);
    REQUIRE((size_t)size > kept + strlen("]"));
    for (size_t i = 0; i < kept; i++)
        line[i] = (char)(start[i] ? start[i] : '?');
    line[kept] = '\0';
    bool is_section = line[strspn(line, " \t")] == '[';
    if (reading->line_fault && (is_section || is_blank_or_comment(line)))
        skip(reading, "", "", reading->line_fault);
    if (is_section)
        vet_section(reading, line);
    return line;
}

/* Each may be a mistake, whose advice takes a search of all the keys. */
static int count_telling_lines(const char *text, size_t length)
{
    int count = 0;
    for (const char *at = text; at < text + length; at += strcspn(at, "\n") + 1)
        count += !is_blank_or_comment(at) && at[strspn(at, " \t")] != '\n';
    return count;
}

/* Why nothing in this text is worth reading line by line, or NULL. */
static const char *unreadable(const char *text, size_t length)
{
    enum { JUNK_SHARE = 16, FEWEST_JUNK = 8 };
    if (string_starts_with(text, "{\\rtf"))
        return "this is rich text; save it as plain text";
    size_t junk = 0;
    for (size_t i = 0; i < length; i++)
        junk += iscntrl((unsigned char)text[i]) && !isspace((unsigned char)text[i]);
    bool mostly_text = junk < FEWEST_JUNK || junk < length / JUNK_SHARE;
    if (!mostly_text)
        return "this is binary data, not a text file; save it as UTF-8";
    return count_telling_lines(text, length) > MOST_LINES
               ? "the file is over the limit of 2000 lines, besides comments and empty ones"
               : NULL;
}

static void read_bytes(Reading reading, const void *bytes, size_t size)
{
    size_t length = 0;
    char *text = size <= INI_FILE_LIMIT ? encoding_decode(bytes, size, &length) : NULL;
    const char *refusal = text ? unreadable(text, length) : TOO_LARGE;
    if (refusal) {
        reading.entry.line = 1;
        skip(&reading, "", NULL, refusal);
    } else {
        reading.next = text;
        reading.end = text + length;
        ini_parse_stream(next_line, &reading, deliver, &reading);
    }
    free(text);
}

static void read_file(Reading reading)
{
    Error error;
    struct stat status;
    size_t size = 0;
    char *bytes = file_read(reading.entry.file, INI_FILE_LIMIT, &size, &error);
    if (bytes) {
        read_bytes(reading, bytes, size);
    } else if (stat(reading.entry.file, &status) == 0 && status.st_size > INI_FILE_LIMIT) {
        reading.entry.line = 1;
        skip(&reading, "", NULL, TOO_LARGE);
    } else {
        const char *cause = strrchr(error.text, ':');
        skip(&reading, "", NULL, label_format("cannot be read%s", cause ? cause : "").text);
    }
    free(bytes);
}

static Reading reporting(const char *name, IniHandler handler, void *user, Problems *problems)
{
    return (Reading){.entry = {.file = name, .problems = problems},
                     .handler = handler,
                     .skipped = report,
                     .user = user};
}

bool ini_read_memory(const char *name, const void *bytes, size_t size, IniHandler handler,
                     void *user, Problems *problems)
{
    int before = problems->total;
    read_bytes(reporting(name, handler, user, problems), bytes, size);
    return problems->total == before;
}

bool ini_read_file(const char *path, IniHandler handler, void *user, Problems *problems)
{
    int before = problems->total;
    read_file(reporting(path, handler, user, problems));
    return problems->total == before;
}

void ini_scan_file(const char *path, IniHandler handler, IniHandler skipped, void *user)
{
    read_file((Reading){.entry.file = path, .handler = handler, .skipped = skipped, .user = user});
}
