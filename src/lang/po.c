#include "lang/po.h"

#include <iconv.h>
#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

#include "base/files.h"
#include "base/memory.h"
#include "base/strings.h"
#include "base/utf8.h"

#define BLANKS " \t\u00A0" /* outside quotes, where no other text has these bytes */
#define NOT_UTF8 '\xFF'

enum { MOST_GROWTH = 4 };

/* In the order in which they come. */
typedef enum { PART_NONE, PART_CONTEXT, PART_ENGLISH, PART_PLURAL, PART_FORM } Part;

typedef struct {
    const char *path;
    PoHandler *handler;
    void *user;
    PoListener listener;

    int line, part_line;
    PoEntry entry;
    Part part;
    char *text; /* the part's, to which further quoted lines are added */
    bool spoilt;
} Reader;

void po_complain(PoListener listener, const char *path, int line, const char *cause)
{
    if (listener.say)
        listener.say(listener.user, path, line, cause);
}

static bool is_utf8(const char *text, size_t size)
{
    for (utf8proc_ssize_t length; size > 0; text += length, size -= (size_t)length) {
        utf8proc_int32_t character;
        length = utf8proc_iterate((const uint8_t *)text, (utf8proc_ssize_t)size, &character);
        if (length < 0)
            return false;
    }
    return true;
}

/* An editor that saves as UTF-8 or UTF-16 leaves the header as it was, so the bytes come first. */
static Label charset_of(const char *bytes, size_t size)
{
    Label charset = {"UTF-8"};
    const char *named = strstr(bytes, "charset=");
    if (strncmp(bytes, "\xFF\xFE", 2) == 0 || strncmp(bytes, "\xFE\xFF", 2) == 0)
        return (Label){"UTF-16"};
    if (named && !is_utf8(bytes, size) &&
        sscanf(named, "charset=%31[-_0-9A-Za-z]", charset.text) != 1)
        return (Label){"UTF-8"};
    return charset;
}

/* Returns UTF-8, to be freed, with NOT_UTF8 for each NUL and whatever cannot be converted. */
static char *decode(char *bytes, size_t size, Error *error)
{
    Label charset = charset_of(bytes, size);
    iconv_t converter = iconv_open("UTF-8", charset.text);
    if ((intptr_t)converter == -1) {
        error_set(error, "its charset, %s, is unknown; save it as UTF-8", charset.text);
        return NULL;
    }
    size_t room = size * MOST_GROWTH, unit = string_equal(charset.text, "UTF-16") ? 2 : 1;
    char *text = memory_zeroed(room + 1), *end = text;
    while (iconv(converter, &bytes, &size, &end, &room) == (size_t)-1 && room > 0 && size >= unit) {
        *end++ = NOT_UTF8;
        room--;
        bytes += unit;
        size -= unit;
    }
    iconv_close(converter);
    for (char *nul = text; (nul = memchr(nul, 0, (size_t)(end - nul)));)
        *nul = NOT_UTF8;
    return text;
}

/* Only an entry's first mistake is told, as the rest may follow from it. */
static void spoil(Reader *reader, int line, const char *cause)
{
    if (!reader->spoilt)
        po_complain(reader->listener, reader->path, line, cause);
    reader->spoilt = true;
}

static void end_part(Reader *reader)
{
    if (reader->text && !is_utf8(reader->text, strlen(reader->text)))
        spoil(reader, reader->part_line,
              "this text is not in the file's charset; save it as UTF-8");
    reader->text = NULL;
}

static void end_entry(Reader *reader)
{
    PoEntry *entry = &reader->entry;
    end_part(reader);
    if (reader->part != PART_NONE && reader->part != PART_FORM)
        spoil(reader, reader->part_line, "no msgstr follows");
    if (reader->part == PART_FORM && !reader->spoilt)
        reader->handler(reader->user, entry);
    entry->context[0] = entry->english[0] = entry->plural[0] = '\0';
    entry->form_count = 0;
    entry->fuzzy = reader->spoilt = false;
    reader->part = PART_NONE;
}

/* Reads what follows a backslash. Returns 0 for what is no escape. */
static char take_escape(const char **at)
{
    static const char letters[] = "nt\"\\abfrv", meanings[] = "\n\t\"\\\a\b\f\r\v";
    const char *letter = **at ? strchr(letters, **at) : NULL;
    if (letter) {
        ++*at;
        return meanings[letter - letters];
    }
    bool hex = **at == 'x';
    const char *digits = *at + hex;
    int count = 0;
    while (count < (hex ? 2 : 3) && digits[count] &&
           strchr(hex ? "0123456789abcdefABCDEF" : "01234567", digits[count]))
        count++;
    *at = digits + count;
    return (char)strtol(label_format("%.*s", count, digits).text, NULL, hex ? 16 : 8);
}

static const char *add_quoted(char *text, const char *at)
{
    size_t length = strlen(text);
    if (*at++ != '"')
        return "a text in straight quotes, \"like this\", is missing";
    while (*at != '"') {
        char byte = *at++;
        if (!byte)
            return "the closing quote is missing";
        if (byte == '\\' && !(byte = take_escape(&at)))
            return "a backslash begins no escape; for the sign itself, write two";
        if (length == PO_TEXT_SIZE - 1)
            return "this text is longer than 2,000 bytes";
        text[length++] = byte;
        text[length] = '\0';
    }
    at += 1 + strspn(at + 1, BLANKS);
    return *at && *at != '#' ? "more follows the closing quote; a quote in a text is written \\\""
                             : NULL;
}

static char *begin_form(Reader *reader, const char *keyword)
{
    PoEntry *entry = &reader->entry;
    bool counted = entry->plural[0];
    Label due = counted ? label_format("msgstr[%d]", entry->form_count) : (Label){"msgstr"};
    if (reader->part < PART_ENGLISH || entry->form_count == (counted ? PO_MOST_FORMS : 1))
        spoil(reader, reader->line, "this msgstr has no msgid of its own");
    else if (!string_equal(keyword, due.text))
        spoil(reader, reader->line, label_format("%s should stand here", due.text).text);
    if (entry->form_count == 0)
        entry->line = reader->line;
    reader->part = PART_FORM;
    return reader->spoilt ? NULL : entry->forms[entry->form_count++];
}

/* Returns where the part's text goes, or NULL for a mistake. */
static char *begin_part(Reader *reader, const char *keyword)
{
    PoEntry *entry = &reader->entry;
    if (string_starts_with(keyword, "msgstr"))
        return begin_form(reader, keyword);
    if (string_equal(keyword, "msgid_plural") && reader->part == PART_ENGLISH) {
        reader->part = PART_PLURAL;
        return entry->plural;
    }
    Part part = string_equal(keyword, "msgctxt") ? PART_CONTEXT : PART_ENGLISH;
    if (part == PART_ENGLISH && !string_equal(keyword, "msgid")) {
        spoil(reader, reader->line, "a line should begin with msgid, msgstr, a quote or #");
        return NULL;
    }
    if (reader->part >= part)
        end_entry(reader);
    reader->spoilt &= reader->part != PART_NONE;
    reader->part = part;
    return part == PART_CONTEXT ? entry->context : entry->english;
}

static void read_line(Reader *reader, const char *at)
{
    at += strspn(at, BLANKS);
    if (*at == '#') {
        if (reader->part == PART_FORM || (reader->part == PART_NONE && at[1] == '~'))
            end_entry(reader);
        reader->entry.fuzzy |= at[1] == ',' && strstr(at, "fuzzy");
        return;
    }
    if (!*at)
        return;
    if (*at != '"' || !reader->text) {
        int length = (int)strcspn(at, BLANKS "\"");
        end_part(reader);
        reader->text = begin_part(reader, label_format("%.*s", length, at).text);
        reader->part_line = reader->line;
        if (!reader->text)
            return;
        reader->text[0] = '\0';
        at += length + strspn(at + length, BLANKS);
    }
    const char *mistake = add_quoted(reader->text, at);
    if (mistake)
        spoil(reader, reader->line, mistake);
}

bool po_read(const char *path, PoHandler *handler, void *user, PoListener listener)
{
    Error error;
    size_t size;
    char *bytes = file_read(path, PO_MOST_BYTES, &size, &error);
    char *text = bytes ? decode(bytes, size, &error) : NULL;
    free(bytes);
    if (!text) {
        size_t named = string_starts_with(error.text, path) ? strlen(path) : 0;
        po_complain(listener, path, 0, error.text + named + strspn(error.text + named, ": "));
        return false;
    }
    Reader *reader = memory_zeroed(sizeof *reader);
    *reader = (Reader){path, handler, user, .listener = listener};
    for (char *line = text; *line;) {
        char *end = line + strcspn(line, "\r\n");
        char *next = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
        *end = '\0';
        reader->line++;
        read_line(reader, line + utf8_mark_length(line));
        line = next;
    }
    end_entry(reader);
    free(reader);
    free(text);
    return true;
}
