#include "cabinet/records/censor.h"

#include <ctype.h>
#include <string.h>

#include "base/strings.h"
#include "base/utf8.h"
#include "config/encoding.h"
#include "config/value.h"

enum { MOST_INITIALS = 3 };

/* The built-in list is of initials, but a venue has room for whole words. */
static const char LONGER_WORDS[] =
    "ARSE ASSHOLE BITCH CUNT CUNTS FAGGOT FUCK FUCKED FUCKER FUCKING HITLER NAZI NAZIS NIGGA "
    "NIGGER "
    "PENIS PISS PORN PUSSY RAPE RETARD SHIT SHITTY SLUT TITS TWAT WANK WANKER WHORE";

static const char WORD_BREAKS[] = " \t.,:;!?-_/\\|'\"()[]{}<>*#&~=";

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

bool blocked_word(const char *name, const ScoreSettings *settings)
{
    return is_listed(name, languages_english_initials()) ||
           is_listed(name, languages_shipped_initials()) ||
           is_listed(name, settings->added_initials) || is_listed(name, settings->blocked_words);
}

/* Not by the other languages' lists: French would close the Café con Leche. */
static bool is_blocked(const char *word, const ScoreSettings *settings)
{
    return is_listed(word, languages_english_initials()) || is_listed(word, LONGER_WORDS) ||
           is_listed(word, settings->blocked_words);
}

static bool holds_blocked_word(const char *venue, const ScoreSettings *settings)
{
    Label word, spaced = label_format("%s", venue);
    for (char *cut; (cut = strstr(spaced.text, ELLIPSIS));)
        memset(cut, ' ', strlen(ELLIPSIS));
    const char *text = spaced.text;
    bool blocked = is_blocked(text, settings);
    while (!blocked && value_next_item(&text, WORD_BREAKS, word.text, sizeof word.text))
        blocked = is_blocked(word.text, settings);
    return blocked;
}

void censor_row(WorldRow *row, const ScoreSettings *settings)
{
    encoding_make_printable(row->initials);
    encoding_make_printable(row->venue);
    size_t length = strlen(row->initials);
    if (!settings->names || length == 0 || length > MOST_INITIALS ||
        blocked_word(row->initials, settings))
        string_copy(row->initials, sizeof row->initials, SCORE_NO_NAME);
    if (holds_blocked_word(row->venue, settings))
        row->venue[0] = '\0';
}
