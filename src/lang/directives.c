#include "lang/directives.h"

#include <string.h>

#include "base/strings.h"

enum { MOST_ARGUMENTS = 16, SPELLING_SIZE = 12 };

typedef struct {
    int count;
    char spellings[MOST_ARGUMENTS][SPELLING_SIZE]; /* "02d"; "" for a position that is not used */
} Directives;

/* Moves past a position such as `2$` and returns it, or 0 if there is none. */
static int take_position(const char **at)
{
    int digits = (int)strspn(*at, "0123456789");
    int64_t position;
    if ((*at)[digits] != '$' || **at == '0' ||
        !string_to_int(label_format("%.*s", digits, *at).text, 1, MOST_ARGUMENTS, &position))
        return 0;
    *at += digits + 1;
    return (int)position;
}

static bool read_directives(const char *text, Directives *found, Error *error)
{
    *found = (Directives){0};
    bool in_order = false, by_position = false;
    for (const char *at = text; (at = strchr(at, '%')); at++) {
        if (*++at == '%')
            continue;
        int position = take_position(&at);
        int length = (int)strspn(at, "-+#'0123456789.*hlzjt") + 1;
        if (!at[length - 1] || !strchr("diouxXeEfgGcsp", at[length - 1]) || length >= SPELLING_SIZE)
            return error_set(error, "a %% begins no directive that the English has; "
                                    "a percent sign is written %%%%");
        Label spelling = label_format("%.*s", length, at);
        by_position |= position > 0;
        in_order |= position == 0 || strchr(spelling.text, '*');
        if (by_position && in_order)
            return error_set(error, "give every directive a position, as in %%1$s, or none");
        position = position ? position : found->count + 1;
        if (position > MOST_ARGUMENTS)
            return error_set(error, "there are too many directives");
        char *known = found->spellings[position - 1];
        if (*known && !string_equal(known, spelling.text))
            return error_set(error, "argument %d is both %%%s and %%%s", position, known,
                             spelling.text);
        string_copy(known, SPELLING_SIZE, spelling.text);
        found->count = int_max(found->count, position);
        at += length - 1;
    }
    return true;
}

bool directives_match(const char *english, const char *translation, bool counted, Error *error)
{
    /* Such a text may stand in a table of formats, or be shown as it is. */
    if (!strchr(english, '%'))
        return !strchr(translation, '%') ||
               error_set(error, "the English has no %%, so the translation can have none");
    Directives wanted, given;
    if (!read_directives(english, &wanted, error))
        return true;
    if (!read_directives(translation, &given, error))
        return false;
    if (given.count > wanted.count)
        return error_set(error, "there is no argument %d in the English", given.count);
    for (int i = 0; i < wanted.count; i++) {
        const char *want = wanted.spellings[i], *have = given.spellings[i];
        bool may_go = counted && i == wanted.count - 1 && (i == 0 || strpbrk(want, "du"));
        if (!*have && !may_go)
            return error_set(error, "argument %d, %%%s, is left out", i + 1, want);
        if (*have && !string_equal(want, have))
            return error_set(error, "argument %d is %%%s in the English, and %%%s here", i + 1,
                             want, have);
    }
    return true;
}
