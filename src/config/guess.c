#include "config/guess.h"

#include <limits.h>
#include <string.h>
#include <strings.h>

#include "base/strings.h"
#include "config/types.h"
#include "config/value.h"

enum { SLIP = 2 }; /* the most typing slips at which a guess is still sure */

/* The number of its first setting. */
static int nearest_section(const ConfigSchema *schema, const char *section)
{
    Label as_game = label_format("game.%s", section);
    int nearest = 0;
    int least = INT_MAX;
    for (int i = 0, count = setting_count(schema); i < count && least > 0; i++) {
        if (!setting_begins_section(schema, i))
            continue;
        Setting setting = setting_at(schema, i);
        int distance = string_equal(as_game.text, setting.section)
                           ? 1
                           : value_distance(section, setting.section);
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

/* In the section that begins with setting `first`. */
static int nearest_key(const ConfigSchema *schema, int first, const char *key)
{
    const char *keys[SETTINGS_MAX + 1];
    int count = 0;
    do
        keys[count] = setting_spec(schema, first + count)->key;
    while (first + ++count < setting_count(schema) &&
           !setting_begins_section(schema, first + count));
    keys[count] = NULL;
    int nearest = 0;
    value_word(value_nearest(key, keys), keys, &nearest);
    return first + nearest;
}

/* A key that is spelt right but stands in the wrong section. Where two sections have it, the value
 * tells which. */
static int misplaced_key(const ConfigSchema *schema, const char *key, const char *value)
{
    Settings scratch;
    Error error;
    int found = -1;
    for (int i = 0, count = setting_count(schema); i < count; i++) {
        const char *known = setting_spec(schema, i)->key;
        if (*known != *key || !string_equal(known, key))
            continue;
        Setting setting = setting_at(schema, i);
        if (setting_parse(schema, &setting, "", value, &scratch, &error))
            return i;
        found = found < 0 ? i : found;
    }
    return found;
}

static bool has_a_money_word(const char *text)
{
    static const char *const words[] = {"coin", "credit", "pric",   "cost",  "charg", "money",
                                        "cash", "token",  "curren", "bonus", NULL};
    for (int i = 0; words[i]; i++) {
        if (strstr(text, words[i]))
            return true;
    }
    return false;
}

/* For a key that resembles none in its section: the pricing key that it may stand for, or -1. */
static int pricing_meant(const ConfigSchema *schema, const char *section, const char *home,
                         const char *key, const char *value)
{
    if (value_distance(key, "venue") <= 1)
        return setting_find(schema, "cabinet.venue");
    if (strcasecmp(value, "coin") == 0)
        return setting_find(schema, "credits.mode");
    bool in_credits = string_equal(home, "credits") && value_distance(section, home) <= SLIP;
    if (!in_credits && !has_a_money_word(section) && !has_a_money_word(key) &&
        value_distance(key, "price") > 1)
        return -1;
    int game = setting_find(schema, label_format("%s.credits", home).text);
    return game >= 0 ? game : setting_find(schema, "credits.price");
}

int guess_pricing_namesake(const ConfigSchema *schema, int index, const char *value)
{
    Setting setting = setting_at(schema, index);
    int namesake = setting_find(schema, label_format("credits.%s", setting.spec->key).text);
    /* A bare number is as likely a key's code. */
    if (namesake < 0 || namesake == index || !value[strspn(value, "0123456789")])
        return -1;
    Settings scratch;
    Error error;
    Setting other = setting_at(schema, namesake);
    bool meant = !setting_parse(schema, &setting, "", value, &scratch, &error) &&
                 setting_parse(schema, &other, "", value, &scratch, &error);
    return meant ? namesake : -1;
}

Guess guess_setting(const ConfigSchema *schema, const char *section, const char *key,
                    const char *value)
{
    int first = nearest_section(schema, section);
    Setting home = setting_at(schema, first);
    int nearest = nearest_key(schema, first, key);
    const char *nearest_name = setting_at(schema, nearest).spec->key;
    int distance = value_distance(key, nearest_name);
    bool exists = string_equal(home.section, section);
    int misplaced = distance == 0 && *section ? -1 : misplaced_key(schema, key, value);
    Guess guess = {
        .setting = misplaced >= 0     ? misplaced
                   : distance <= SLIP ? nearest
                                      : -1,
        .section_is_wrong = !exists && *section,
    };
    Setting meant = setting_at(schema, int_max(guess.setting, 0));
    if (guess.setting < 0 || (strcasecmp(value, "coin") == 0 && meant.spec->type != &TYPE_TEXT))
        guess.setting = pricing_meant(schema, section, home.section, key, value);
    /* A rate under another name, such as vat, must not pass for no rate at all. */
    if (string_equal(home.section, "books") && value_distance(section, home.section) <= SLIP &&
        (guess.setting < 0 || string_equal(key, "venue"))) {
        misplaced = -1;
        guess.setting =
            setting_find(schema, strstr(key, "venue") || strstr(key, "share") ? "books.venue_share"
                                                                              : "books.tax");
        nearest_name = setting_at(schema, guess.setting).spec->key;
    }
    if (misplaced >= 0)
        home = setting_at(schema, misplaced);
    if (string_equal(home.spec->section, "schedule") && !string_equal(home.section, section))
        string_copy(home.section, sizeof home.section, "schedule.NAME");
    if (guess.section_is_wrong)
        error_set(&guess.advice, "unknown section [%.60s]; the nearest is [%s]", section,
                  home.section);
    else if (misplaced >= 0)
        error_set(&guess.advice, "'%s' belongs under [%s]", key, home.section);
    else if (!exists)
        error_set(&guess.advice, "'%.60s' stands above the first [section]", key);
    else
        error_set(&guess.advice, "unknown key '%.60s' in [%s]; the nearest is '%s'", key, section,
                  nearest_name);
    return guess;
}
