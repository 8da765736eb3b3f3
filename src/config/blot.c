#include "config/blot.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "config/ssh_key.h"
#include "config/wifi.h"

#define OTHER "\x80"
/* A byte-order mark and no-break spaces are among what may stand around a key. */
#define BLANKS " \t" OTHER
#define KEY "wifi_password"
#define MARKED_KEY "#ifi_password"

enum { LONGEST_KEY = 24 };

/* `shadow` has a char for each byte of UTF-8 or unit of UTF-16: itself if it is ASCII, NUL for a
 * line ending, and else OTHER. */
typedef struct {
    unsigned char *bytes;
    size_t unit, low_byte, length;
    char *shadow;
    bool changed;
} Text;

static Text open_text(unsigned char *bytes, size_t size)
{
    bool big = size >= 2 && memcmp(bytes, "\xFE\xFF", 2) == 0;
    bool little = size >= 2 && memcmp(bytes, "\xFF\xFE", 2) == 0;
    Text text = {bytes, big || little ? 2 : 1, .low_byte = big};
    text.length = size / text.unit;
    text.shadow = memory_zeroed(text.length + 1);
    for (size_t i = 0; i < text.length; i++) {
        unsigned char low = bytes[i * text.unit + text.low_byte];
        if (!low || !isascii(low) || (text.unit == 2 && bytes[2 * i + !big]))
            text.shadow[i] = *OTHER;
        else if (low != '\r' && low != '\n')
            text.shadow[i] = (char)low;
    }
    return text;
}

static void put(Text *text, const char *at, char character)
{
    unsigned char *unit = text->bytes + (size_t)(at - text->shadow) * text->unit;
    text->changed |= *at != character;
    memset(unit, 0, text->unit);
    unit[text->low_byte] = (unsigned char)character;
}

/* Spaces follow the asterisks, which so say little of the length. */
static void erase(Text *text, const char *value)
{
    value += strspn(value, " \t");
    for (size_t i = 0; value[i]; i++)
        put(text, value + i, i < strlen(WIFI_KEPT) ? '*' : ' ');
}

static bool is_unset(const char *value)
{
    value += strspn(value, " \t");
    if (strncasecmp(value, "none", strlen("none")) == 0)
        value += strlen("none");
    return !value[strspn(value, " \t")];
}

/* Without what is not ASCII, since a pasted key may hold invisible characters and still be read. */
static Label key_of(const char *line, size_t length)
{
    Label key = {""};
    for (size_t at = 0, used = 0; at < length && used <= LONGEST_KEY; at++) {
        if (line[at] != *OTHER)
            key.text[used++] = line[at];
    }
    return key;
}

/* What follows `key =`, or NULL. */
static const char *value_of(const char *line, const char *key)
{
    size_t length = strcspn(line, " \t=:");
    if (strcasecmp(key_of(line, length).text, key) != 0)
        return NULL;
    line += length;
    line += strspn(line, BLANKS);
    return *line == '=' || *line == ':' ? line + 1 : NULL;
}

bool blot_step(unsigned char *bytes, size_t size, BlotStep step)
{
    Text text = open_text(bytes, size);
    for (const char *line = text.shadow; line < text.shadow + text.length;
         line += strlen(line) + 1) {
        line += strspn(line, BLANKS);
        const char *value = value_of(line, step == BLOT_MARK ? KEY : MARKED_KEY);
        if (value && step == BLOT_ERASE)
            erase(&text, value);
        else if (value && (step == BLOT_UNMARK || !is_unset(value)))
            put(&text, line, step == BLOT_MARK ? *MARKED_KEY : *KEY);
    }
    free(text.shadow);
    return text.changed;
}

/* What follows anything like a password's key, or NULL. A comment must have the form of a setting.
 */
static const char *likely_password(const char *line)
{
    static const char *const signs[] = {"passw", "passp",  "pasw",   "psk",
                                        "pwd",   "wifi_p", "wifi p", "wifi_key"};
    bool is_comment = *line == '#' || *line == ';';
    size_t length = strcspn(line, is_comment ? "=" : "=:");
    if (!is_comment && (!line[length] || strlen(key_of(line, length).text) > LONGEST_KEY))
        length = strcspn(line, " \t");
    Label key = key_of(line, length);
    if (*line == '[' || !line[length] || strlen(key.text) > LONGEST_KEY ||
        strcasestr(key.text, "password_file"))
        return NULL;
    for (int i = 0; i < COUNT_OF(signs); i++) {
        if (strcasestr(key.text, signs[i]))
            return line + length + 1;
    }
    return NULL;
}

void blot_copy(unsigned char *bytes, size_t size)
{
    Text text = open_text(bytes, size);
    bool in_key = false;
    for (const char *line = text.shadow; line < text.shadow + text.length;
         line += strlen(line) + 1) {
        line += strspn(line, BLANKS);
        const char *password = likely_password(line);
        in_key = ssh_key_is_private(line) || (in_key && ssh_key_may_go_on(line));
        if (in_key && *line) {
            erase(&text, line);
            put(&text, line, '#');
        } else if (password && !is_unset(password)) {
            erase(&text, password);
        }
    }
    free(text.shadow);
}
