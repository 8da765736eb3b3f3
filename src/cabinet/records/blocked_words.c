#include "cabinet/records/blocked_words.h"

#include <ctype.h>
#include <string.h>

#include "base/strings.h"
#include "config/value.h"

static const char BUILT_IN[] =
    "ASS AZZ COC COK COQ CUM CNT DIC DIK DIX FAG FCK FKU FUC FUK FUQ FUX GOY JAP JEW JIZ KKK KYS "
    "NAZ NGR NIG PIS PUS SEX SHT SOB SUK TIT TWT VAG WOP WTF XXX";

/* Whether a typed character could be read as that letter. */
static bool looks_like(char typed, char letter)
{
    static const char *const pairs[] = {"0O", "1I", "1L", "2Z", "3E", "4A", "5S", "6G",
                                        "7T", "8B", "9G", "$S", "@A", "!I", "+T", "VU"};
    char pair[] = {(char)toupper((unsigned char)typed), (char)toupper((unsigned char)letter), '\0'};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        if (string_equal(pair, pairs[i]))
            return true;
    }
    return pair[0] == pair[1];
}

static bool spells(const char *name, const char *word)
{
    static const char gaps[] = " .-_";
    for (name += strspn(name, gaps); *name && *word; word++) {
        if (!looks_like(*name++, *word))
            return false;
        name += strspn(name, gaps);
    }
    return !*name && !*word;
}

static bool is_listed(const char *name, const char *words)
{
    Label word;
    while (value_next_item(&words, ",; \t\"'", word.text, sizeof word.text)) {
        if (spells(name, word.text))
            return true;
    }
    return false;
}

bool blocked_word(const char *name, const char *operator_words)
{
    return is_listed(name, BUILT_IN) || is_listed(name, operator_words);
}
