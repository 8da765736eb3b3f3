#include "base/strings.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

/* A cut leaves at most three bytes of a character. */
static void drop_partial_character(char *text, size_t length)
{
    for (size_t at = 0; at < length;) {
        int32_t character;
        utf8proc_ssize_t step = utf8proc_iterate((const uint8_t *)text + at, -1, &character);
        if (step < 0 && length - at <= 3) {
            text[at] = '\0';
            return;
        }
        at += step > 0 ? (size_t)step : 1;
    }
}

bool string_vformat(char *out, size_t size, const char *format, va_list arguments)
{
    int length = vsnprintf(out, size, format, arguments);
    REQUIRE(length >= 0 && size > 0);
    if ((size_t)length < size)
        return true;
    drop_partial_character(out, size - 1);
    return false;
}

bool string_format(char *out, size_t size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    bool whole = string_vformat(out, size, format, arguments);
    va_end(arguments);
    return whole;
}

bool string_copy(char *out, size_t size, const char *text)
{
    size_t length = strnlen(text, size - 1);
    bool whole = text[length] == '\0';
    memmove(out, text, length);
    out[length] = '\0';
    if (!whole)
        drop_partial_character(out, length);
    return whole;
}

bool string_equal(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}

bool string_starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

const char *string_after(const char *text, const char *start)
{
    return string_starts_with(text, start) ? text + strlen(start) : NULL;
}

bool string_to_int(const char *text, int64_t low, int64_t high, int64_t *value)
{
    char *end = NULL;
    errno = 0;
    long long number = strtoll(text, &end, 10);
    if (errno != 0 || end == text || *end != '\0' || isspace((unsigned char)text[0]))
        return false;
    if (number < low || number > high)
        return false;
    *value = number;
    return true;
}

Label label_format(const char *format, ...)
{
    Label label = {""};
    va_list arguments;
    va_start(arguments, format);
    string_vformat(label.text, sizeof label.text, format, arguments);
    va_end(arguments);
    return label;
}

Label label_number(int64_t value)
{
    char reversed[32];
    int length = 0;
    uint64_t rest = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    do {
        if (length % 4 == 3)
            reversed[length++] = ',';
        reversed[length++] = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    if (value < 0)
        reversed[length++] = '-';

    Label label;
    for (int i = 0; i < length; i++)
        label.text[i] = reversed[length - 1 - i];
    label.text[length] = '\0';
    return label;
}

Label label_decimal(int64_t scaled, int decimals)
{
    for (; decimals > 0 && scaled % 10 == 0; decimals--)
        scaled /= 10;
    Label digits = label_format("%0*lld", decimals + 1 + (scaled < 0), (long long)scaled);
    int whole = (int)strlen(digits.text) - decimals;
    return label_format("%.*s%s%s", whole, digits.text, decimals ? "." : "", digits.text + whole);
}
