#include "config/encoding.h"

#include <ctype.h>
#include <iconv.h>
#include <stdint.h>
#include <string.h>
#include <utf8proc.h>

#include "base/common.h"
#include "base/memory.h"

enum { MAX_GROWTH = 2 };

/* Writes UTF-8, with ENCODING_INVALID for each unit that is not valid. Returns its length. */
static size_t convert(const unsigned char *bytes, size_t size, char *text)
{
    bool utf16 =
        size >= 2 && (memcmp(bytes, "\xFF\xFE", 2) == 0 || memcmp(bytes, "\xFE\xFF", 2) == 0);
    iconv_t converter = iconv_open("UTF-8", utf16 ? "UTF-16" : "UTF-8");
    REQUIRE((intptr_t)converter != -1);
    char *in = (char *)bytes;
    char *out = text;
    size_t room = size * MAX_GROWTH;
    while (size > 0 && iconv(converter, &in, &size, &out, &room) == (size_t)-1) {
        size_t unit = utf16 && size > 1 ? 2 : 1;
        in += unit;
        size -= unit;
        *out++ = *ENCODING_INVALID;
        room--;
    }
    iconv_close(converter);
    return (size_t)(out - text);
}

/* Evens out line endings and what pasted text brings with it, in place. Returns the new length. */
static size_t tidy(char *text, size_t length)
{
    static const char *const swaps[][2] = {{"\r\n", "\n"},  {"\r", "\n"},   {"\u00A0", " "},
                                           {"\u202F", " "}, {"\u200B", ""}, {"\uFEFF", ""}};
    if (length > 0 && text[length - 1] == '\x1A') /* DOS's end of file */
        text[--length] = '\0';
    size_t used = 0;
    for (size_t at = 0; at < length;) {
        int i = text[at] == '\r' || !isascii(text[at]) ? 0 : COUNT_OF(swaps);
        while (i < COUNT_OF(swaps) && strncmp(text + at, swaps[i][0], strlen(swaps[i][0])) != 0)
            i++;
        if (i == COUNT_OF(swaps)) {
            text[used++] = text[at++];
            continue;
        }
        at += strlen(swaps[i][0]);
        if (*swaps[i][1])
            text[used++] = *swaps[i][1];
    }
    text[used] = '\0';
    return used;
}

char *encoding_decode(const unsigned char *bytes, size_t size, size_t *length)
{
    char *text = memory_zeroed(size * MAX_GROWTH + 1);
    *length = tidy(text, convert(bytes, size, text));
    return text;
}

/* The length of the printable character at `text`, or 0. */
static size_t printable_length(const char *text, size_t left)
{
    if (*text >= ' ' && *text <= '~')
        return 1;
    int32_t code;
    utf8proc_ssize_t length =
        utf8proc_iterate((const uint8_t *)text, (utf8proc_ssize_t)left, &code);
    bool good = length > 0 && (code == '\t' || utf8proc_category(code) != UTF8PROC_CATEGORY_CC);
    return good ? (size_t)length : 0;
}

bool encoding_is_printable(const char *text, size_t length)
{
    for (size_t at = 0; at < length;) {
        size_t step = printable_length(text + at, length - at);
        if (step == 0)
            return false;
        at += step;
    }
    return true;
}

void encoding_make_printable(char *text)
{
    size_t length = strlen(text);
    for (size_t at = 0; at < length;) {
        size_t step = printable_length(text + at, length - at);
        if (step == 0)
            text[at++] = '?';
        at += step;
    }
}
