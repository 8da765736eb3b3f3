#include "config/resolve.h"

#include <string.h>

#include "base/hash.h"
#include "base/strings.h"

static void apply_value(const Layers *layers, Resolution *resolution, int index, const char *text,
                        Origin origin)
{
    Setting setting = setting_at(layers->schema, index);
    Error error;
    if (setting_parse(layers->schema, &setting, resolution->currency, text, &resolution->settings,
                      &error)) {
        resolution->origins[index] = origin;
    } else {
        resolution->origins[index].spoilt = true;
        problems_add(&resolution->problems, origin.place, origin.line, "%s", error.text);
    }
}

static void use_good_pricing(const Layers *layers, Resolution *resolution)
{
    resolution->settings.credits.pricing = layers->good_pricing;
    for (int i = 0; i < setting_count(layers->schema); i++) {
        Setting setting = setting_at(layers->schema, i);
        if (setting_is_pricing(&setting))
            resolution->origins[i] = (Origin){.place = "last good pricing"};
    }
}

static void apply_statement(const Layers *layers, Resolution *resolution,
                            const Statement *statement)
{
    if (statement->kind == STATEMENT_VALUE) {
        apply_value(layers, resolution, statement->setting, statement->text,
                    (Origin){.place = statement->file, .line = statement->line});
        return;
    }
    if (*statement->text)
        problems_add(&resolution->problems, statement->file, statement->line, "%s",
                     statement->text);
    if (statement->setting >= 0)
        resolution->origins[statement->setting].spoilt = true;
    /* The pricing may have been in that file. */
    if (statement->kind == STATEMENT_LOST_FILE && layers->has_good_pricing)
        use_good_pricing(layers, resolution);
}

static void apply_layers(const Layers *layers, Resolution *resolution)
{
    const Statements *all = &layers->statements;
    settings_set_defaults(layers->schema, &resolution->settings);
    memset(resolution->origins, 0, sizeof resolution->origins);
    resolution->problems.count = resolution->problems.total = 0;
    int next = 0;
    for (; next < all->count && all->list[next].layer < LAYER_MENU; next++)
        apply_statement(layers, resolution, &all->list[next]);
    for (int i = 0; i < layers->change_count; i++)
        apply_value(layers, resolution, setting_find(layers->schema, layers->changes[i].name),
                    layers->changes[i].value, (Origin){.place = "service menu"});
    for (; next < all->count; next++)
        apply_statement(layers, resolution, &all->list[next]);
}

static bool pricing_is_spoilt(const Layers *layers, const Resolution *resolution)
{
    for (int i = 0; i < setting_count(layers->schema); i++) {
        Setting setting = setting_at(layers->schema, i);
        if (resolution->origins[i].spoilt && setting_is_pricing(&setting))
            return true;
    }
    return false;
}

/* A mistake must never make the games free, and must not stop a cabinet that is meant to be. */
static void settle_pricing(const Layers *layers, Resolution *resolution)
{
    CreditSettings *credits = &resolution->settings.credits;
    Origin mode = resolution->origins[setting_find(layers->schema, "credits.mode")];
    bool spoilt = pricing_is_spoilt(layers, resolution);
    bool says_free = credits->pricing.mode == CREDITS_FREE && !mode.spoilt;
    resolution->pricing_is_good = !spoilt && mode.place;
    if (!spoilt || (says_free && mode.place))
        return;
    if (layers->has_good_pricing) {
        use_good_pricing(layers, resolution);
    } else if (!says_free) {
        credits->pricing.mode = CREDITS_COIN;
        credits->out_of_order = true;
    }
}

/* Amounts cannot be read until the currency is known, and that may be set further down. */
void layers_resolve(const Layers *layers, Resolution *resolution)
{
    const char *currency = resolution->settings.credits.pricing.currency;
    resolution->currency[0] = '\0';
    apply_layers(layers, resolution);
    string_copy(resolution->currency, sizeof resolution->currency, currency);
    apply_layers(layers, resolution);
    settle_pricing(layers, resolution);
}

int64_t layers_file_value(const Layers *layers, const char *currency, int index)
{
    Setting setting = setting_at(layers->schema, index);
    Settings scratch = {0};
    Error error;
    bool given = false;
    for (int i = 0; i < layers->statements.count; i++) {
        const Statement *statement = &layers->statements.list[i];
        if (statement->layer == LAYER_FILE && statement->kind == STATEMENT_VALUE &&
            statement->setting == index)
            given |= setting_parse(layers->schema, &setting, currency, statement->text, &scratch,
                                   &error);
    }
    char value[SETTING_VALUE_SIZE];
    setting_format(layers->schema, &setting, &scratch, value, sizeof value);
    return given ? (int64_t)hash_string(HASH_START, value) : 0;
}
