/* The service menu's changes: making them, trying them out, and dropping those that have lapsed. */
#include <string.h>

#include "config/config_private.h"
#include "config/currency.h"
#include "config/pricing.h"
#include "config/types.h"
#include "lang/mark.h"

/* Stands for what the files say in a change to a schedule that no file here has named. Such a
 * change gives the schedule its place in the schema. */
enum { BENEATH_IS_NO_SCHEDULE = -1 };

void config_remove_change(Layers *layers, int at)
{
    layers->change_count--;
    memmove(&layers->changes[at], &layers->changes[at + 1],
            (size_t)(layers->change_count - at) * sizeof layers->changes[0]);
}

/* Amounts that were set in the menu mean nothing in another currency. */
static void move_changes_to(Layers *layers, const char *currency)
{
    bool same = !layers->changes_currency[0] || currency_same(layers->changes_currency, currency);
    for (int i = layers->change_count - 1; i >= 0 && !same; i--) {
        int index = setting_find(layers->schema, layers->changes[i].name);
        Setting setting = setting_at(layers->schema, int_max(index, 0));
        if (index < 0 || setting_is_amount(&setting))
            config_remove_change(layers, i);
    }
    string_copy(layers->changes_currency, sizeof layers->changes_currency, currency);
}

void config_resolve(Config *config)
{
    const CreditSettings *credits = &config->resolved.settings.credits;
    layers_resolve(&config->layers, &config->resolved);
    config->resolved.settings.generation = ++config->generation;
    pricing_remember(&config->layers, &config->resolved);
    if (!credits->out_of_order)
        move_changes_to(&config->layers, credits->pricing.currency);
}

/* In the files' own currency if they can be read in it, so that the menu's makes no difference. */
static int64_t value_beneath(const Config *config, int index)
{
    const Layers *layers = &config->layers;
    int64_t value = layers_file_value(layers, layers_file_currency(layers).text, index);
    return value != 0 ? value : layers_file_value(layers, config->resolved.currency, index);
}

/* The latest edit wins. A value that is lost, cut short or mistyped is no edit, and nor is an
 * amount that only reads differently because its currency has been. */
static void drop_overtaken_changes(Config *config)
{
    Layers *layers = &config->layers;
    bool new_currency =
        pricing_is_rewritten(layers, setting_find(&config->schema, "credits.currency"));
    for (int i = layers->change_count - 1; i >= 0; i--) {
        int index = setting_find(&config->schema, layers->changes[i].name);
        if (index < 0)
            continue;
        int64_t then = layers->changes[i].beneath;
        int64_t now = value_beneath(config, index);
        bool unchanged =
            now == then ||
            (then != 0 && (pricing_is_as_written(layers, index) ||
                           layers_file_value(layers, config->resolved.currency, index) == then));
        /* 1.00 euro and 100 yen are the same number. */
        bool converted = new_currency && pricing_is_rewritten(layers, index);
        if (now != 0 && (!unchanged || converted) && !pricing_is_withdrawn(layers, index))
            config_remove_change(layers, i);
    }
}

bool config_admit_schedule(ConfigSchema *schema, const char *name)
{
    if (setting_find(schema, name) >= 0)
        return true;
    const char *start = strchr(name, '.'), *end = strrchr(name, '.');
    if (start == end || schema->schedule_count == SETTINGS_MAX_SCHEDULES)
        return false;
    string_format(schema->schedules[schema->schedule_count++], SETTINGS_WORD_SIZE, "%.*s",
                  (int)(end - start - 1), start + 1);
    return true;
}

void config_admit_adopted_schedules(Config *config)
{
    for (int i = 0; i < config->layers.change_count; i++) {
        if (config->layers.changes[i].beneath == BENEATH_IS_NO_SCHEDULE)
            config_admit_schedule(&config->schema, config->layers.changes[i].name);
    }
}

void config_resolve_afresh(Config *config)
{
    if (config->layers.change_count > 0) {
        layers_resolve(&config->layers, &config->resolved); /* for the currency */
        drop_overtaken_changes(config);
    }
    config_resolve(config);
}

static void forget_change(Layers *layers, const char *name)
{
    bool section = name && strrchr(name, '.') == name + strlen(name) - 1;
    for (int i = layers->change_count - 1; i >= 0; i--) {
        if (!name || strncmp(layers->changes[i].name, name, strlen(name) + !section) == 0)
            config_remove_change(layers, i);
    }
}

void config_put_change(Config *config, int index, const char *value)
{
    ConfigChange change = {.beneath = value_beneath(config, index)};
    if (setting_schedule(&config->schema, index) >= config->schedules_in_files)
        change.beneath = BENEATH_IS_NO_SCHEDULE;
    string_copy(change.name, sizeof change.name, setting_at(&config->schema, index).name);
    string_copy(change.value, sizeof change.value, value);
    forget_change(&config->layers, change.name);
    for (int i = 0; config->layers.change_count == CONFIG_MAX_CHANGES; i++) {
        if (setting_find(&config->schema, config->layers.changes[i].name) < 0)
            config_remove_change(&config->layers, i);
    }
    config->layers.changes[config->layers.change_count++] = change;
}

static void put_change_from(Config *config, int index, const Settings *settings)
{
    Setting setting = setting_at(&config->schema, index);
    char value[SETTINGS_TEXT_SIZE];
    setting_format(&config->schema, &setting, settings, value, sizeof value);
    config_put_change(config, index, value);
}

/* While the last good pricing stands in for the files', a change to it would not show. So the
 * operator, who has it on the screen, takes over all that stands in; but free play must be chosen.
 */
static void adopt_last_good_pricing(Config *config)
{
    const Resolution *resolved = &config->resolved;
    int mode = setting_find(&config->schema, "credits.mode");
    int currency = setting_find(&config->schema, "credits.currency");
    for (int i = 0; i < setting_count(&config->schema) && config->layers.memory.has_pricing; i++) {
        Setting setting = setting_at(&config->schema, i);
        bool stands_in = setting_is_pricing(&setting) &&
                         (resolved->origins[i].spoilt ||
                          (setting_is_amount(&setting) && resolved->origins[currency].spoilt));
        if (stands_in && (i != mode || resolved->settings.credits.pricing.mode == CREDITS_COIN))
            put_change_from(config, i, &resolved->settings);
    }
}

/* The files' amounts are not to be read in the new currency either, unless it is their own. */
static void change_currency(Config *config, const char *currency)
{
    Layers *layers = &config->layers;
    Settings defaults;
    settings_set_defaults(&config->schema, "", &defaults);
    Label named = layers_file_currency(layers);
    bool theirs =
        currency_same(currency, named.text[0] ? named.text : defaults.credits.pricing.currency);
    settings_set_defaults(&config->schema, currency, &defaults);
    move_changes_to(layers, currency);
    for (int i = 0; i < setting_count(&config->schema) && !theirs; i++) {
        Setting setting = setting_at(&config->schema, i);
        if (setting_is_amount(&setting) && statements_mention(&layers->statements, i))
            put_change_from(config, i, &defaults);
    }
}

bool config_change(Config *config, const char *name, const char *value, Error *error)
{
    int index = setting_find(&config->schema, name);
    if (index < 0)
        return error_set(error, "there is no setting %s", name);
    Setting setting = setting_at(&config->schema, index);
    if (setting.spec->type == &TYPE_PRESET)
        return error_set(error, "a preset can be chosen only in a settings file");
    if (setting.spec->type->verbatim)
        return error_set(error, "%s can be given only in a settings file", setting.spec->key);
    const char *currency = config->resolved.settings.credits.pricing.currency;
    Settings changed = config->resolved.settings;
    if (!setting_parse(&config->schema, &setting, currency, value, &changed, error))
        return false;
    if (strlen(value) >= SETTINGS_TEXT_SIZE)
        return error_set(error, TR_MESSAGE("%s: so long a value belongs in a file"),
                         setting.spec->key);
    if (setting.spec->type == &TYPE_PIN && settings_pins_clash(&changed))
        return error_set(error, TR_MESSAGE("The owner and the staff need different PINs"));
    if (setting_is_pricing(&setting)) {
        move_changes_to(&config->layers, currency);
        adopt_last_good_pricing(config);
    }
    config_put_change(config, index, value);
    if (!currency_same(currency, changed.credits.pricing.currency))
        change_currency(config, changed.credits.pricing.currency);
    config_resolve(config);
    return true;
}

bool config_step(Config *config, const char *name, int direction)
{
    int index = setting_find(&config->schema, name);
    REQUIRE(index >= 0);
    Setting setting = setting_at(&config->schema, index);
    Settings stepped = config->resolved.settings;
    if (!setting_step(&config->schema, &setting, direction, &stepped))
        return false;
    char value[SETTING_VALUE_SIZE];
    setting_format(&config->schema, &setting, &stepped, value, sizeof value);
    Error error;
    return config_change(config, name, value, &error);
}

void config_undo_change(Config *config, const char *name)
{
    forget_change(&config->layers, name);
    config_resolve(config);
}

void config_begin_trial(Config *config)
{
    memcpy(config->before_trial, config->layers.changes, sizeof config->before_trial);
    config->count_before_trial = config->layers.change_count;
    config->on_trial = true;
}

void config_end_trial(Config *config, bool keep)
{
    config->on_trial = false;
    if (!keep) {
        memcpy(config->layers.changes, config->before_trial, sizeof config->before_trial);
        config->layers.change_count = config->count_before_trial;
    }
    config_resolve_afresh(config);
}

bool config_is_on_trial(const Config *config)
{
    return config->on_trial;
}

int config_changes(const Config *config, const ConfigChange **changes)
{
    *changes = config->on_trial ? config->before_trial : config->layers.changes;
    return config->on_trial ? config->count_before_trial : config->layers.change_count;
}

void config_recall(Config *config, const ConfigChange *changes, int count,
                   const PricingMemory *memory)
{
    Layers *layers = &config->layers;
    layers->change_count = 0;
    for (int i = 0; i < count && i < CONFIG_MAX_CHANGES; i++) {
        if (setting_find(&config->schema, changes[i].name) >= 0 ||
            string_starts_with(changes[i].name, "schedule."))
            layers->changes[layers->change_count++] = changes[i];
    }
    config->schema.schedule_count = config->schedules_in_files;
    config_admit_adopted_schedules(config);
    if (memory)
        layers->memory = *memory;
    string_copy(layers->changes_currency, sizeof layers->changes_currency,
                memory ? memory->pricing.currency : "");
    config_resolve_afresh(config);
}
