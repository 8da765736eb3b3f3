/* Settings that name languages. They are kept as codes. */
#include <string.h>
#include <strings.h>

#include "config/types.h"
#include "config/value.h"
#include "lang/mark.h"

static bool refuse(const Languages *languages, const char *typed, Error *error)
{
    Label codes = {""};
    for (int i = 0; i < languages->count; i++)
        value_append(codes.text, sizeof codes.text, ", ", languages->list[i].code);
    return error_set(
        error,
        TR_MESSAGE("there is no language '%.60s'; choose from %s, or put its .po file beside the "
                   "settings"),
        typed, codes.text);
}

static bool parse_language(const SettingContext *context, const char *text, void *value,
                           Error *error)
{
    const Languages *languages = context->schema->languages;
    const Language *language = languages_find(languages, *text ? text : "en");
    if (language)
        return string_copy(value, context->spec->size, language->code);
    if (strpbrk(text, ",;"))
        return error_set(error, TR_MESSAGE("give one language here, and the others in languages"));
    return refuse(languages, text, error);
}

static bool step_language(const SettingContext *context, void *value, int direction)
{
    const Languages *languages = context->schema->languages;
    int at = (int)(languages_find(languages, value) - languages->list);
    memset(value, 0, context->spec->size);
    return string_copy(value, context->spec->size,
                       languages->list[int_wrap(at + direction, languages->count)].code);
}

const SettingType TYPE_LANGUAGE = {parse_language, type_format_text,
                                   TR_MESSAGE("en, es, de, fr, pt-BR, ja, or an added language"),
                                   .step = step_language};

bool language_list_has(const LanguageList *list, const char *code)
{
    for (int i = 0; i < list->count; i++) {
        if (string_equal(list->codes[i], code))
            return true;
    }
    return false;
}

static void add_language(LanguageList *list, const Language *language)
{
    if (!language_list_has(list, language->code))
        string_copy(list->codes[list->count++], LANGUAGE_CODE_SIZE, language->code);
}

/* An item is one name, which may have spaces in it, or several with only spaces between them. */
static bool add_item(LanguageList *list, const Languages *languages, const char *item, Error *error)
{
    const Language *language = languages_find(languages, item);
    if (language) {
        add_language(list, language);
        return true;
    }
    for (Label word; value_next_item(&item, " \t", word.text, sizeof word.text);) {
        language = languages_find(languages, word.text);
        if (language)
            add_language(list, language);
        else if (strcasecmp(word.text, "and") != 0)
            return refuse(languages, word.text, error);
    }
    return true;
}

static bool parse_languages(const SettingContext *context, const char *text, void *value,
                            Error *error)
{
    const Languages *languages = context->schema->languages;
    if (type_is_none(text))
        return true;
    if (strcasecmp(text, "all") == 0) {
        for (int i = 0; i < languages->count; i++)
            add_language(value, &languages->list[i]);
        return true;
    }
    Label plain = label_format("%s", text);
    for (char *comma; (comma = strstr(plain.text, "、")) || (comma = strstr(plain.text, "，"));)
        memset(comma, ',', strlen("、"));
    const char *rest = plain.text;
    for (Label item; value_next_item(&rest, ",;:/|+&\"'[]", item.text, sizeof item.text);) {
        if (!add_item(value, languages, item.text, error))
            return false;
    }
    return strlen(text) < sizeof plain.text;
}

static void format_languages(const SettingContext *context, const void *value, char *out,
                             size_t size)
{
    (void)context;
    const LanguageList *list = value;
    string_copy(out, size, list->count ? "" : "none");
    for (int i = 0; i < list->count; i++)
        value_append(out, size, ", ", list->codes[i]);
}

const SettingType TYPE_LANGUAGES = {
    parse_languages, format_languages,
    /* Translators: keep what is typed in English: none, all. */
    .allowed = TR_MESSAGE("none, all, or languages with commas between them")};
