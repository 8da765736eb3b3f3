#include "cabinet/service/value_words.h"

#include <string.h>

#include "config/value.h"
#include "lang/numbers.h"
#include "lang/tr.h"

static const char *const WORDS[] = {
    TR_IN("the value of a setting", "yes"),
    TR_IN("the value of a setting", "no"),
    /* Translators: no value is set. */
    TR_IN("the value of a setting", "none"),
    TR_IN("the value of a setting", "auto"),
    /* Translators: a schedule leaves this setting as it is. */
    TR_IN("the value of a setting", "usual"),
    TR_IN("the value of a setting", "never"),
    TR_IN("the value of a setting", "always"),
    TR_IN("the value of a setting", "off"),
    TR_IN("the value of a setting", "closed"),
    TR_IN("the value of a setting", "daily"),
    /* Translators: play costs nothing. */
    TR_IN("the value of a setting", "free"),
    /* Translators: paid play; also what an input takes, as are the next three. */
    TR_IN("the value of a setting", "coin"),
    /* Translators: a banknote. */
    TR_IN("the value of a setting", "note"),
    /* Translators: a bank card. */
    TR_IN("the value of a setting", "card"),
    TR_IN("the value of a setting", "token"),
    TR_IN("the value of a setting", "red"),
    TR_IN("the value of a setting", "orange"),
    TR_IN("the value of a setting", "yellow"),
    TR_IN("the value of a setting", "green"),
    TR_IN("the value of a setting", "teal"),
    TR_IN("the value of a setting", "blue"),
    TR_IN("the value of a setting", "purple"),
    TR_IN("the value of a setting", "pink"),
    TR_IN("the value of a setting", "brown"),
    TR_IN("the value of a setting", "black"),
    TR_IN("the value of a setting", "grey"),
    TR_IN("the value of a setting", "white"),
};

Label value_on_screen(const Setting *setting, const char *value)
{
    for (int i = 0; i < COUNT_OF(WORDS) && !setting_is_free_text(setting); i++) {
        if (string_equal(value, tr_english(WORDS[i])))
            return label_format("%s", tr(WORDS[i]));
    }
    bool is_figures = !setting_is_free_text(setting) && !value[strspn(value, "0123456789.%:, ")];
    return is_figures ? tr_points(value) : label_format("%s", value);
}

static void append_choice(Message *choices, const Setting *setting, const char *word)
{
    Label meaning = value_on_screen(setting, word);
    Label both = label_format("%s = %s", word, meaning.text);
    value_append(choices->text, sizeof choices->text, ", ",
                 string_equal(meaning.text, word) ? word : both.text);
}

Message value_hint(const ConfigSchema *schema, const Setting *setting)
{
    Message hint = {""};
    if (!setting->spec->words) {
        setting_describe(schema, setting, hint.text, sizeof hint.text);
        return tr_message(hint.text);
    }
    for (const char *const *word = setting->spec->words; *word; word++)
        append_choice(&hint, setting, *word);
    if (setting->spec->given)
        append_choice(&hint, setting, setting->spec->fallback);
    return hint;
}
