#include "base/utf8.h"

#include <string.h>
#include <utf8proc.h>

#include "base/strings.h"

uint32_t utf8_next(const char **text)
{
    int32_t character;
    utf8proc_ssize_t length = utf8proc_iterate((const uint8_t *)*text, -1, &character);
    *text += length > 0 ? length : 1;
    return length > 0 ? (uint32_t)character : '?';
}

size_t utf8_mark_length(const char *text)
{
    return string_starts_with(text, "\uFEFF") ? strlen("\uFEFF") : 0;
}

int utf8_columns(const char *text)
{
    int columns = 0;
    while (*text)
        columns += utf8proc_charwidth((int32_t)utf8_next(&text));
    return columns;
}

void utf8_erase_last(char *text)
{
    const char *last = text;
    int32_t before = 0, state = 0;
    for (const char *at = text; *at;) {
        const char *start = at;
        int32_t character = (int32_t)utf8_next(&at);
        if (start > text && utf8proc_grapheme_break_stateful(before, character, &state))
            last = start;
        before = character;
    }
    text[last - text] = '\0';
}

void utf8_abridge(char *out, size_t size, const char *text)
{
    REQUIRE(size >= sizeof ELLIPSIS);
    if (string_copy(out, size, text))
        return;
    do
        utf8_erase_last(out);
    while (strlen(out) + sizeof ELLIPSIS > size);
    memcpy(out + strlen(out), ELLIPSIS, sizeof ELLIPSIS);
}

void utf8_make_spaces_plain(char *text)
{
    static const char no_break[] = "\u00A0";
    while ((text = strstr(text, no_break)))
        memset(text, ' ', strlen(no_break));
}
