#include "config/config.h"

#include <string.h>

#include "base/files.h"
#include "base/memory.h"
#include "base/strings.h"
#include "config/resolve.h"
#include "config/types.h"

_Static_assert((int)CONFIG_MAX_CHANGES >= (int)SETTINGS_MAX, "every setting can be changed");

struct Config {
    ConfigSchema schema;
    const char *game_ids[SETTINGS_MAX_GAMES];
    Path preset_folder;
    ConfigSources sources;
    Layers layers;
    Resolution resolved;
    unsigned generation;

    bool on_trial;
    ConfigChange before_trial[CONFIG_MAX_CHANGES];
    int count_before_trial;
};

static void resolve(Config *config)
{
    layers_resolve(&config->layers, &config->resolved);
    config->resolved.settings.generation = ++config->generation;
    if (config->resolved.pricing_is_good) {
        config->layers.good_pricing = config->resolved.settings.credits.pricing;
        config->layers.has_good_pricing = true;
    }
}

static void remove_change(Layers *layers, int at)
{
    layers->change_count--;
    memmove(&layers->changes[at], &layers->changes[at + 1],
            (size_t)(layers->change_count - at) * sizeof layers->changes[0]);
}

static bool a_file_is_lost(const Statements *statements)
{
    for (int i = 0; i < statements->count; i++) {
        if (statements->list[i].kind == STATEMENT_LOST_FILE)
            return true;
    }
    return false;
}

/* The latest edit wins. A file that cannot be read has not been seen to change. */
static void drop_overtaken_changes(Config *config)
{
    Layers *layers = &config->layers;
    if (a_file_is_lost(&layers->statements))
        return;
    for (int i = layers->change_count - 1; i >= 0; i--) {
        int index = setting_find(&config->schema, layers->changes[i].name);
        if (layers_file_value(layers, config->resolved.currency, index) !=
            layers->changes[i].beneath)
            remove_change(layers, i);
    }
}

static void resolve_afresh(Config *config)
{
    if (config->layers.change_count > 0) {
        layers_resolve(&config->layers, &config->resolved); /* for the currency */
        drop_overtaken_changes(config);
    }
    resolve(config);
}

Config *config_load(const ConfigSchema *schema, const ConfigSources *sources)
{
    REQUIRE(schema->game_count <= SETTINGS_MAX_GAMES);
    Config *config = memory_zeroed(sizeof *config);
    for (int game = 0; game < schema->game_count; game++)
        config->game_ids[game] = schema->game_ids[game];
    string_copy(config->preset_folder.text, sizeof config->preset_folder.text,
                schema->preset_folder);
    config->schema = (ConfigSchema){config->game_ids, schema->game_count,
                                    config->preset_folder.text, schema->check_binding};
    config->sources = *sources;
    config->layers.schema = &config->schema;
    config_reload(config);
    return config;
}

void config_reload(Config *config)
{
    statements_free(&config->layers.statements);
    config->layers.statements = statements_read(&config->schema, &config->sources);
    resolve_afresh(config);
}

void config_free(Config *config)
{
    if (config)
        statements_free(&config->layers.statements);
    free(config);
}

const Settings *config_settings(const Config *config)
{
    return &config->resolved.settings;
}

const Problems *config_problems(const Config *config)
{
    return &config->resolved.problems;
}

const ConfigSchema *config_schema(const Config *config)
{
    return &config->schema;
}

int config_find_game(const ConfigSchema *schema, const char *id)
{
    for (int game = 0; game < schema->game_count; game++) {
        if (string_equal(schema->game_ids[game], id))
            return game;
    }
    return -1;
}

bool config_value(const Config *config, const char *name, char *out, size_t size)
{
    int index = setting_find(&config->schema, name);
    if (index < 0)
        return false;
    Setting setting = setting_at(&config->schema, index);
    setting_format(&config->schema, &setting, &config->resolved.settings, out, size);
    return true;
}

void config_origin(const Config *config, const char *name, char *out, size_t size)
{
    int index = setting_find(&config->schema, name);
    REQUIRE(index >= 0);
    Origin origin = config->resolved.origins[index];
    if (origin.line > 0)
        string_format(out, size, "%s:%d", origin.place, origin.line);
    else
        string_copy(out, size, origin.place ? origin.place : "default");
}

static void forget_change(Layers *layers, const char *name)
{
    for (int i = layers->change_count - 1; i >= 0; i--) {
        if (!name || string_equal(layers->changes[i].name, name))
            remove_change(layers, i);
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
    const char *currency = config->resolved.currency;
    Settings scratch;
    if (!setting_parse(&config->schema, &setting, currency, value, &scratch, error))
        return false;
    ConfigChange change = {.beneath = layers_file_value(&config->layers, currency, index)};
    string_copy(change.name, sizeof change.name, setting.name);
    if (!string_copy(change.value, sizeof change.value, value))
        return error_set(error, "%s: so long a value belongs in a file", setting.spec->key);
    forget_change(&config->layers, change.name);
    config->layers.changes[config->layers.change_count++] = change;
    resolve(config);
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
    resolve(config);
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
    resolve_afresh(config);
}

int config_changes(const Config *config, const ConfigChange **changes)
{
    *changes = config->on_trial ? config->before_trial : config->layers.changes;
    return config->on_trial ? config->count_before_trial : config->layers.change_count;
}

const Pricing *config_good_pricing(const Config *config)
{
    return config->layers.has_good_pricing ? &config->layers.good_pricing : NULL;
}

void config_recall(Config *config, const ConfigChange *changes, int count,
                   const Pricing *good_pricing)
{
    Layers *layers = &config->layers;
    layers->change_count = 0;
    for (int i = 0; i < count && i < CONFIG_MAX_CHANGES; i++) {
        if (setting_find(&config->schema, changes[i].name) >= 0)
            layers->changes[layers->change_count++] = changes[i];
    }
    if (good_pricing) {
        layers->good_pricing = *good_pricing;
        layers->has_good_pricing = true;
    }
    resolve_afresh(config);
}
