#include "config/encoding.h"

#include <stdint.h>
#include <string.h>

#include "base/memory.h"

enum {
    NO_BREAK_SPACE = 0xA0,
    NARROW_NO_BREAK_SPACE = 0x202F,
    ZERO_WIDTH_SPACE = 0x200B,
    BYTE_ORDER_MARK = 0xFEFF,
    REPLACEMENT = 0xFFFD,
    DOS_END_OF_FILE = 0x1A,
    HIGH_SURROGATE = 0xD800,
    LOW_SURROGATE = 0xDC00,
    SURROGATES_END = 0xE000,
    LAST_CODE_POINT = 0x10FFFF,
    MAX_GROWTH = 3, /* one Windows-1252 byte becomes up to three */
};

typedef enum { EIGHT_BIT, UTF16_LITTLE, UTF16_BIG } Width;

/* The length of the UTF-8 sequence at `at`, or 0 if there is none. */
static size_t read_utf8(const unsigned char *at, size_t left, uint32_t *code)
{
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    if (at[0] < 0x80) {
        *code = at[0];
        return 1;
    }
    size_t length = at[0] >= 0xF0 ? 4 : at[0] >= 0xE0 ? 3 : 2;
    if (at[0] < 0xC0 || at[0] > 0xF4 || length > left)
        return 0;
    uint32_t value = at[0] & (0x7Fu >> length);
    for (size_t i = 1; i < length; i++) {
        if ((at[i] & 0xC0) != 0x80)
            return 0;
        value = value << 6 | (at[i] & 0x3Fu);
    }
    if (value < smallest[length] || value > LAST_CODE_POINT ||
        (value >= HIGH_SURROGATE && value < SURROGATES_END))
        return 0;
    *code = value;
    return length;
}

/* Decided byte by byte, as a file that two editors have touched may hold both encodings. */
static size_t read_eight_bit(const unsigned char *at, size_t left, uint32_t *code)
{
    static const uint16_t windows_1252[32] = {
        0x20AC, 0x81,   0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0x8D,   0x017D, 0x8F,   0x90,   0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0x9D,   0x017E, 0x0178};
    size_t length = read_utf8(at, left, code);
    if (length > 0)
        return length;
    *code = (at[0] & 0xE0) == 0x80 ? windows_1252[at[0] & 0x1F] : at[0];
    return 1;
}

static uint32_t utf16_unit(const unsigned char *at, Width width)
{
    return width == UTF16_BIG ? (uint32_t)at[0] << 8 | at[1] : (uint32_t)at[1] << 8 | at[0];
}

static size_t read_utf16(const unsigned char *at, size_t left, Width width, uint32_t *code)
{
    if (left < 2) {
        *code = at[0] == '\n' ? '\n' : REPLACEMENT;
        return 1;
    }
    uint32_t first = utf16_unit(at, width);
    uint32_t second = left >= 4 ? utf16_unit(at + 2, width) : 0;
    bool surrogate = first >= HIGH_SURROGATE && first < SURROGATES_END;
    if (surrogate && first < LOW_SURROGATE && second >= LOW_SURROGATE && second < SURROGATES_END) {
        *code = 0x10000 + ((first - HIGH_SURROGATE) << 10) + (second - LOW_SURROGATE);
        return 4;
    }
    *code = surrogate ? REPLACEMENT : first;
    return 2;
}

/* Without a BOM, UTF-16 still shows: an INI file starts with ASCII, so every other byte is 0. */
static Width detect_width(const unsigned char *bytes, size_t size)
{
    if (size >= 2 && bytes[0] == 0xFF && bytes[1] == 0xFE)
        return UTF16_LITTLE;
    if (size >= 2 && bytes[0] == 0xFE && bytes[1] == 0xFF)
        return UTF16_BIG;
    if (size >= 4 && bytes[0] && !bytes[1] && bytes[2] && !bytes[3])
        return UTF16_LITTLE;
    if (size >= 4 && !bytes[0] && bytes[1] && !bytes[2] && bytes[3])
        return UTF16_BIG;
    return EIGHT_BIT;
}

static size_t write_utf8(char *out, uint32_t code)
{
    static const unsigned char lead[] = {0, 0, 0xC0, 0xE0, 0xF0};
    size_t length = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    for (size_t i = length - 1; i > 0; i--) {
        out[i] = (char)(0x80 | (code & 0x3F));
        code >>= 6;
    }
    out[0] = (char)(lead[length] | code);
    return length;
}

char *encoding_decode(const unsigned char *bytes, size_t size, size_t *length)
{
    char *text = memory_zeroed(size * MAX_GROWTH + 1);
    Width width = detect_width(bytes, size);
    size_t used = 0;
    uint32_t previous = 0;
    for (size_t at = 0; at < size;) {
        uint32_t code = 0;
        at += width == EIGHT_BIT ? read_eight_bit(bytes + at, size - at, &code)
                                 : read_utf16(bytes + at, size - at, width, &code);
        bool invisible = code == BYTE_ORDER_MARK || code == ZERO_WIDTH_SPACE ||
                         (code == '\n' && previous == '\r') ||
                         (code == DOS_END_OF_FILE && at == size);
        previous = code;
        if (code == NO_BREAK_SPACE || code == NARROW_NO_BREAK_SPACE)
            code = ' ';
        if (!invisible)
            used += write_utf8(text + used, code == '\r' ? '\n' : code);
    }
    *length = used;
    return text;
}

/* The length of the printable character at `text`, or 0. */
static size_t printable_length(const char *text, size_t left)
{
    uint32_t code = 0;
    size_t length = read_utf8((const unsigned char *)text, left, &code);
    bool control = (code < ' ' && code != '\t') || (code >= 0x7F && code < NO_BREAK_SPACE);
    return control ? 0 : length;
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
