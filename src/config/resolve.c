#include "config/resolve.h"

#include <string.h>

#include "base/hash.h"
#include "base/strings.h"
#include "config/currency.h"
#include "config/pricing.h"
#include "config/secrets.h"
#include "config/types.h"

static void refuse(Resolution *resolution, int index, Origin origin, const char *cause)
{
    if (index >= 0)
        resolution->origins[index].spoilt = true;
    Error said;
    error_set(&said, "%s", cause);
    secret_blot(said.text);
    if (*cause)
        problems_add(&resolution->problems, origin.place, origin.line, "%s", said.text);
}

static void apply_value(const Layers *layers, Resolution *resolution, int index, const char *text,
                        Origin origin)
{
    Setting setting = setting_at(layers->schema, index);
    Origin earlier = resolution->origins[index];
    uint64_t before = setting_hash(&setting, &resolution->settings);
    Error error;
    if (!setting_parse(layers->schema, &setting, resolution->currency, text, &resolution->settings,
                       &error)) {
        refuse(resolution, index, origin, error.text);
        return;
    }
    bool again =
        earlier.line > 0 && earlier.line < origin.line && string_equal(earlier.place, origin.place);
    bool altered = before != setting_hash(&setting, &resolution->settings);
    if (again && altered)
        problems_add(&resolution->problems, origin.place, origin.line,
                     "'%s' has one value on line %d and another on line %d; delete one of them",
                     setting.spec->key, earlier.line, origin.line);
    origin.spoilt = origin.contested = again && (altered || earlier.contested);
    resolution->origins[index] = origin;
}

static bool change_applies(const Layers *layers, const Resolution *resolution, int index)
{
    Setting setting = setting_at(layers->schema, index);
    return !setting_is_amount(&setting) || !layers->changes_currency[0] ||
           currency_same(layers->changes_currency, resolution->currency);
}

static bool is_changed_in_menu(const Layers *layers, const Resolution *resolution, int index)
{
    Setting setting = setting_at(layers->schema, index);
    for (int i = 0; i < layers->change_count; i++) {
        if (string_equal(layers->changes[i].name, setting.name))
            return change_applies(layers, resolution, index);
    }
    return false;
}

static bool files_mention_currency(const Layers *layers)
{
    int index = setting_find(layers->schema, "credits.currency");
    for (int i = 0; i < layers->statements.count; i++) {
        const Statement *statement = &layers->statements.list[i];
        if (statement->setting == index && statement->layer <= LAYER_FILE)
            return true;
    }
    return false;
}

/* Whether a file's amount was written for a currency of another size than the one in force: as the
 * files say, or, if they name none, as its being next to nothing shows. A mistyped one may be any.
 */
static bool is_foreign(const Layers *layers, const char *currency, const Statement *statement)
{
    Label named = layers_file_currency(layers);
    CurrencyScale scale = currency_scale(currency);
    Label first = label_format("%.*s", (int)strcspn(statement->text, ":"), statement->text);
    int64_t amount = 0;
    Error error;
    if (!currency_parse(currency, first.text, &amount, &error) || amount == 0)
        return false;
    if (!named.text[0])
        return files_mention_currency(layers) ||
               (scale.price > currency_scale("").price && amount < scale.step);
    return scale.price != currency_scale(named.text).price ||
           currency_decimals(currency) != currency_decimals(named.text);
}

static void apply_statement(const Layers *layers, Resolution *resolution,
                            const Statement *statement, bool menu_sets_currency)
{
    Origin origin = {statement->file, statement->line, .layer = statement->layer};
    int index = statement->setting;
    if (statement->kind == STATEMENT_MISTAKE) {
        refuse(resolution, index, origin, statement->text);
        return;
    }
    Setting setting = setting_at(layers->schema, index);
    bool suspect = menu_sets_currency && setting_is_amount(&setting);
    if (suspect && is_changed_in_menu(layers, resolution, index))
        return;
    if (suspect && is_foreign(layers, resolution->currency, statement))
        refuse(resolution, index, origin,
               label_format("%s was not written in %s, which the service menu has set",
                            setting.spec->key, resolution->currency)
                   .text);
    else
        apply_value(layers, resolution, index, statement->text, origin);
}

static void apply_layers(const Layers *layers, Resolution *resolution, bool menu_sets_currency)
{
    const Statements *all = &layers->statements;
    settings_set_defaults(layers->schema, resolution->currency, &resolution->settings);
    memset(resolution->origins, 0, sizeof resolution->origins);
    resolution->problems.count = resolution->problems.total = 0;
    int next = 0;
    for (; next < all->count && all->list[next].layer < LAYER_MENU; next++)
        apply_statement(layers, resolution, &all->list[next], menu_sets_currency);
    for (int i = 0; i < layers->change_count; i++) {
        int index = setting_find(layers->schema, layers->changes[i].name);
        if (index >= 0 && change_applies(layers, resolution, index))
            apply_value(layers, resolution, index, layers->changes[i].value,
                        (Origin){CONFIG_MENU_ORIGIN, .layer = LAYER_MENU});
    }
    for (; next < all->count; next++)
        apply_statement(layers, resolution, &all->list[next], false);
}

static void mark_altered_buttons(const Layers *layers, Settings *settings)
{
    int first = setting_find(layers->schema, "buttons.up");
    for (int i = 0; i < (int)(offsetof(ButtonSettings, altered) / SETTINGS_TEXT_SIZE); i++) {
        Setting setting = setting_at(layers->schema, first + i);
        char list[SETTINGS_TEXT_SIZE];
        setting_format(layers->schema, &setting, settings, list, sizeof list);
        settings->buttons.altered |= string_equal(list, setting.spec->fallback) ? 0 : 1U << i;
    }
}

static Said said_of(const Layers *layers, const Resolution *resolution, const char *name)
{
    Origin origin = resolution->origins[setting_find(layers->schema, name)];
    if (origin.spoilt || !origin.place)
        return origin.spoilt ? SAID_BADLY : SAID_NOTHING;
    for (int i = 0; i < layers->statements.count; i++) {
        const Statement *statement = &layers->statements.list[i];
        if (statement->unended && statement->line == origin.line && statement->file == origin.place)
            return SAID_UNENDED;
    }
    return origin.layer == LAYER_MENU ? SAID_IN_MENU : SAID_WELL;
}

static void check_pins(const Layers *layers, Resolution *resolution)
{
    Origin origin = resolution->origins[setting_find(layers->schema, "service.staff_pin")];
    if (settings_pins_clash(&resolution->settings))
        problems_add(&resolution->problems, origin.place, origin.line,
                     "staff_pin is the same as the owner's, so it opens only the staff's page; "
                     "change one of them");
}

bool settings_pins_clash(const Settings *settings)
{
    const ServiceSettings *service = &settings->service;
    return service->pin[0] && string_equal(service->pin, service->staff_pin);
}

static void apply_languages(const Layers *layers, Resolution *resolution)
{
    const Languages *languages = layers->schema->languages;
    ScoreSettings *scores = &resolution->settings.scores;
    scores->first_weekday =
        languages_find(languages, resolution->settings.cabinet.language)->first_weekday;
    memcpy(scores->added_initials, languages->added_initials, sizeof scores->added_initials);
}

/* Amounts cannot be read until the currency is known, and that may be set further down. */
void layers_resolve(const Layers *layers, Resolution *resolution)
{
    const char *currency = resolution->settings.credits.pricing.currency;
    const Origin *origin = &resolution->origins[setting_find(layers->schema, "credits.currency")];
    resolution->currency[0] = '\0';
    apply_layers(layers, resolution, false);
    string_copy(resolution->currency, sizeof resolution->currency, currency);
    apply_layers(layers, resolution, origin->layer == LAYER_MENU);
    mark_altered_buttons(layers, &resolution->settings);
    resolution->settings.books.tax_said = said_of(layers, resolution, "books.tax");
    resolution->settings.books.venue_share_said = said_of(layers, resolution, "books.venue_share");
    check_pins(layers, resolution);
    pricing_settle(layers, resolution);
    apply_languages(layers, resolution);
}

/* Reads a setting from the layers `lowest` to LAYER_FILE. False unless their last word is good. */
static bool read_from_files(const Layers *layers, Layer lowest, const char *currency, int index,
                            Settings *settings)
{
    Setting setting = setting_at(layers->schema, index);
    Error error;
    bool good = false;
    for (int i = 0; i < layers->statements.count; i++) {
        const Statement *statement = &layers->statements.list[i];
        if (statement->setting == index && statement->layer >= lowest &&
            statement->layer <= LAYER_FILE)
            good = statement->kind == STATEMENT_VALUE &&
                   setting_parse(layers->schema, &setting, currency, statement->text, settings,
                                 &error);
    }
    return good;
}

Label layers_file_currency(const Layers *layers)
{
    Settings scratch = {0};
    read_from_files(layers, LAYER_PRESET, "", setting_find(layers->schema, "credits.currency"),
                    &scratch);
    return label_format("%s", scratch.credits.pricing.currency);
}

int64_t layers_file_value(const Layers *layers, const char *currency, int index)
{
    Setting setting = setting_at(layers->schema, index);
    Settings scratch = {0};
    if (!read_from_files(layers, LAYER_FILE, currency, index, &scratch))
        return 0;
    char value[SETTING_VALUE_SIZE];
    setting_format(layers->schema, &setting, &scratch, value, sizeof value);
    return (int64_t)hash_string(HASH_START, value);
}
