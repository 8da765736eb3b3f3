#include "cabinet/records/settings_memory.h"

#include <string.h>

#include "base/strings.h"
#include "config/table.h"

/* Pricing is stored as facts such as "credits.price", with two decimals whatever the currency,
 * so that each reads back without the others. */
static const char PLAIN_AMOUNTS[] = "";

static void load_pricing(SettingsMemory *memory, const ConfigSchema *schema, const FactRow *fact)
{
    int index = setting_find(schema, fact->name);
    if (index < 0)
        return;
    Setting setting = setting_at(schema, index);
    Settings settings;
    settings_set_defaults(schema, &settings);
    if (memory->has_pricing)
        settings.credits.pricing = memory->pricing;
    Error error;
    if (setting_parse(schema, &setting, PLAIN_AMOUNTS, fact->text, &settings, &error)) {
        memory->pricing = settings.credits.pricing;
        memory->has_pricing = true;
    }
}

static void save_pricing(const Pricing *pricing, const ConfigSchema *schema, Store *store)
{
    Settings settings = {.credits.pricing = *pricing};
    string_copy(settings.credits.pricing.currency, sizeof pricing->currency, PLAIN_AMOUNTS);
    for (int i = 0; i < setting_count(schema); i++) {
        Setting setting = setting_at(schema, i);
        if (!setting_is_pricing(&setting))
            continue;
        char text[STORE_TEXT_SIZE];
        setting_format(schema, &setting, &settings, text, sizeof text);
        bool is_currency = setting.spec->offset == offsetof(Settings, credits.pricing.currency);
        store_put_text(store, setting.name, is_currency ? pricing->currency : text);
    }
}

void settings_memory_load(SettingsMemory *memory, const Config *config, const StoreRow *row)
{
    if (row->table == STORE_FACTS) {
        load_pricing(memory, config_schema(config), &row->fact);
    } else if (row->table == STORE_SETTINGS && memory->change_count < CONFIG_MAX_CHANGES) {
        ConfigChange *change = &memory->changes[memory->change_count++];
        string_copy(change->name, sizeof change->name, row->setting.name);
        string_copy(change->value, sizeof change->value, row->setting.value);
        change->beneath = row->setting.beneath;
    }
}

void settings_memory_recall(const SettingsMemory *memory, Config *config)
{
    if (memory->change_count > 0 || memory->has_pricing)
        config_recall(config, memory->changes, memory->change_count,
                      memory->has_pricing ? &memory->pricing : NULL);
}

static void save_changes(const SettingsMemory *memory, Store *store)
{
    store_clear(store, STORE_SETTINGS);
    for (int i = 0; i < memory->change_count; i++) {
        const ConfigChange *change = &memory->changes[i];
        StoreRow row = {STORE_SETTINGS, .setting.beneath = change->beneath};
        string_copy(row.setting.name, sizeof row.setting.name, change->name);
        string_copy(row.setting.value, sizeof row.setting.value, change->value);
        store_put(store, &row);
    }
}

bool settings_memory_update(SettingsMemory *memory, const Config *config, Store *store)
{
    const ConfigChange *changes = NULL;
    int count = config_changes(config, &changes);
    size_t size = (size_t)count * sizeof *changes;
    if (count != memory->change_count || memcmp(changes, memory->changes, size) != 0) {
        memcpy(memory->changes, changes, size);
        memory->change_count = count;
        save_changes(memory, store);
    }
    const Pricing *pricing = config_good_pricing(config);
    if (!pricing ||
        (memory->has_pricing && memcmp(pricing, &memory->pricing, sizeof *pricing) == 0))
        return false;
    memory->pricing = *pricing;
    memory->has_pricing = true;
    save_pricing(pricing, config_schema(config), store);
    return true;
}

void settings_memory_save_all(const SettingsMemory *memory, const Config *config, Store *store)
{
    save_changes(memory, store);
    if (memory->has_pricing)
        save_pricing(&memory->pricing, config_schema(config), store);
}
