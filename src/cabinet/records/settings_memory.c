#include "cabinet/records/settings_memory.h"

#include <string.h>

#include "base/strings.h"
#include "config/currency.h"
#include "config/table.h"

/* Pricing is stored as facts such as "credits.price", with two decimals whatever the currency,
 * so that each reads back without the others. */
static const char PLAIN_AMOUNTS[] = "";
static const char WRITTEN[] = "written."; /* before a setting's name */
static const char FACT_HINTED[] = "hinted_at_money";
static const char FACT_SCHEDULES[] = "schedules";

static Settings as_settings(const PricingMemory *good)
{
    Settings settings = {.credits.pricing = good->pricing};
    for (int game = 0; game < SETTINGS_MAX_GAMES; game++)
        settings.game[game].credits = good->game_credits[game];
    return settings;
}

/* The last good schedules may have left the files, so they are stored by number and not by name. */
static ConfigSchema numbered(const ConfigSchema *schema)
{
    ConfigSchema by_number = *schema;
    by_number.schedule_count = SETTINGS_MAX_SCHEDULES;
    for (int i = 0; i < SETTINGS_MAX_SCHEDULES; i++)
        string_format(by_number.schedules[i], SETTINGS_WORD_SIZE, "%d", i);
    return by_number;
}

static void load_timetable(Timetable *timetable, const ConfigSchema *schema, const FactRow *fact)
{
    ConfigSchema by_number = numbered(schema);
    int index = setting_find(&by_number, fact->name);
    Setting setting = setting_at(&by_number, int_max(index, 0));
    Settings settings = {0};
    Error error;
    settings.schedule[setting.schedule] = timetable->list[setting.schedule];
    if (index >= 0 && setting_parse(schema, &setting, PLAIN_AMOUNTS, fact->text, &settings, &error))
        timetable->list[setting.schedule] = settings.schedule[setting.schedule];
}

static void save_timetable(const Timetable *timetable, const ConfigSchema *schema, Store *store)
{
    ConfigSchema by_number = numbered(schema);
    by_number.schedule_count = timetable->count;
    Settings settings = {0};
    memcpy(settings.schedule, timetable->list, sizeof settings.schedule);
    store_put_number(store, FACT_SCHEDULES, timetable->count);
    for (int i = 0; i < setting_count(&by_number); i++) {
        if (setting_schedule(&by_number, i) < 0)
            continue;
        Setting setting = setting_at(&by_number, i);
        char text[STORE_TEXT_SIZE];
        setting_format(schema, &setting, &settings, text, sizeof text);
        store_put_text(store, setting.name, text);
    }
}

static void load_pricing(SettingsMemory *memory, const ConfigSchema *schema, const FactRow *fact)
{
    PricingMemory *good = &memory->good;
    good->hinted |= string_equal(fact->name, FACT_HINTED);
    if (string_equal(fact->name, FACT_SCHEDULES))
        good->timetable.count = int_clamp((int)fact->number, 0, SETTINGS_MAX_SCHEDULES);
    if (string_starts_with(fact->name, "schedule.")) {
        load_timetable(&good->timetable, schema, fact);
        return;
    }
    bool is_written = string_starts_with(fact->name, WRITTEN);
    int index = setting_find(schema, fact->name + (is_written ? strlen(WRITTEN) : 0));
    if (index < 0)
        return;
    if (is_written) {
        string_copy(good->written[index].text, sizeof good->written[index].text, fact->text);
        memory->has_written = true;
        return;
    }
    Setting setting = setting_at(schema, index);
    Settings settings = as_settings(good);
    if (!memory->good.has_pricing) {
        settings_set_defaults(schema, PLAIN_AMOUNTS, &settings);
        for (int game = 0; game < SETTINGS_MAX_GAMES; game++)
            settings.game[game].credits = -1;
    }
    Error error;
    if (!setting_parse(schema, &setting, PLAIN_AMOUNTS, fact->text, &settings, &error))
        return;
    good->pricing = settings.credits.pricing;
    for (int game = 0; game < SETTINGS_MAX_GAMES; game++)
        good->game_credits[game] = settings.game[game].credits;
    memory->good.has_pricing = true;
}

static void save_pricing(const PricingMemory *good, const ConfigSchema *schema, Store *store)
{
    if (good->hinted)
        store_put_number(store, FACT_HINTED, 1);
    if (!good->has_pricing)
        return;
    Settings settings = as_settings(good);
    string_copy(settings.credits.pricing.currency, sizeof good->pricing.currency, PLAIN_AMOUNTS);
    for (int i = 0; i < setting_count(schema); i++) {
        Setting setting = setting_at(schema, i);
        if (setting_is_pricing(&setting) || setting_schedule(schema, i) >= SETTINGS_MENU_SCHEDULES)
            store_put_text(store, label_format("%s%s", WRITTEN, setting.name).text,
                           good->written[i].text);
        if (!setting_is_pricing(&setting))
            continue;
        char text[STORE_TEXT_SIZE];
        setting_format(schema, &setting, &settings, text, sizeof text);
        bool is_currency = setting.spec->offset == offsetof(Settings, credits.pricing.currency);
        store_put_text(store, setting.name, is_currency ? good->pricing.currency : text);
    }
    save_timetable(&good->timetable, schema, store);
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

/* Release 1.0 had the dollar's defaults for every currency. Where those made sense, a cabinet that
 * ran on them keeps them, as if a file had given them. */
static void keep_old_defaults(PricingMemory *good, const ConfigSchema *schema)
{
    for (int i = 0; i < setting_count(schema); i++) {
        Setting setting = setting_at(schema, i);
        if (setting_is_pricing(&setting) && setting_is_amount(&setting) &&
            currency_decimals(good->pricing.currency) == 2)
            good->written[i] = label_format("?");
    }
}

void settings_memory_recall(const SettingsMemory *memory, Config *config)
{
    PricingMemory good = memory->good;
    if (good.has_pricing && !memory->has_written)
        keep_old_defaults(&good, config_schema(config));
    if (memory->change_count > 0 || good.has_pricing || good.hinted)
        config_recall(config, memory->changes, memory->change_count, &good);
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

void settings_memory_update(SettingsMemory *memory, const Config *config, Store *store)
{
    const ConfigChange *changes = NULL;
    int count = config_changes(config, &changes);
    size_t size = (size_t)count * sizeof *changes;
    if (count != memory->change_count || memcmp(changes, memory->changes, size) != 0) {
        memcpy(memory->changes, changes, size);
        memory->change_count = count;
        save_changes(memory, store);
    }
    const PricingMemory *good = config_pricing_memory(config);
    const PricingMemory *stored = &memory->good;
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): padding costs at most a needless save
    if (memcmp(good, stored, sizeof *good) == 0)
        return;
    memcpy(&memory->good, good, sizeof *good);
    save_pricing(good, config_schema(config), store);
}

void settings_memory_save_all(const SettingsMemory *memory, const Config *config, Store *store)
{
    save_changes(memory, store);
    save_pricing(&memory->good, config_schema(config), store);
}
