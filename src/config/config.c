#include "config/config.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/strings.h"
#include "config/config_private.h"
#include "config/places.h"
#include "config/pricing.h"

Config *config_load(const ConfigSchema *schema, const ConfigSources *sources)
{
    REQUIRE(schema->game_count <= SETTINGS_MAX_GAMES);
    Config *config = memory_zeroed(sizeof *config);
    for (int game = 0; game < schema->game_count; game++)
        config->game_ids[game] = schema->game_ids[game];
    config->preset_folder = path_of(schema->preset_folder);
    config->schema =
        (ConfigSchema){config->game_ids, schema->game_count, config->preset_folder.text,
                       .check_binding = schema->check_binding,
                       .languages = schema->languages ? schema->languages : &config->languages};
    config->sources = *sources;
    config->layers.schema = &config->schema;
    config_reload(config);
    return config;
}

static void add_problem(void *problems, const char *path, int line, const char *cause)
{
    problems_add(problems, path, line, "%s", cause);
}

static void find_languages(Config *config)
{
    enum { MOST_FOLDERS = 4 };
    Path folders[MOST_FOLDERS] = {0};
    config_folders(config, folders, MOST_FOLDERS);
    config->mistranslations = (Problems){0};
    languages_begin(&config->languages);
    for (int i = MOST_FOLDERS - 1; i >= 0; i--) {
        bool comes_again = false;
        for (int later = 0; later < i; later++)
            comes_again |= string_equal(folders[later].text, folders[i].text);
        if (!comes_again)
            languages_add_folder(&config->languages, folders[i].text,
                                 (PoListener){add_problem, &config->mistranslations});
    }
}

void config_reload(Config *config)
{
    if (config->schema.languages == &config->languages)
        find_languages(config);
    ConfigSchema before = config->schema;
    statements_free(&config->layers.statements);
    config->layers.statements = statements_read(&config->schema, &config->sources);
    config->schedules_in_files = config->schema.schedule_count;
    config_admit_adopted_schedules(config);
    pricing_renumber(&config->layers, &before);
    config_resolve_afresh(config);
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

const Problems *config_mistranslations(const Config *config)
{
    return &config->mistranslations;
}

const ConfigSchema *config_schema(const Config *config)
{
    return &config->schema;
}

int config_files(const Config *config, Path *paths, int capacity)
{
    const Statements *all = &config->layers.statements;
    int count = 0;
    for (int i = 0; i < all->count && count < capacity; i++) {
        const Statement *statement = &all->list[i];
        bool wanted = statement->layer == LAYER_FILE && statement->line > 0;
        for (int seen = 0; seen < count && wanted; seen++)
            wanted = !string_equal(paths[seen].text, statement->file);
        if (wanted)
            paths[count++] = path_of(statement->file);
    }
    return count;
}

void config_folders(const Config *config, Path *folders, int capacity)
{
    static const char *const usual[] = {"boot/firmware", "boot", "etc/spudcade"};
    const ConfigSources *sources = &config->sources;
    for (int i = 0; i < int_min(sources->file_count, capacity); i++)
        folders[i] = path_parent(sources->files[sources->file_count - 1 - i]);
    for (int i = 0; sources->file_count == 0 && i < int_min(COUNT_OF(usual), capacity); i++)
        folders[i] = path_join(sources->root ? sources->root : "", usual[i]);
}

int config_find_game(const ConfigSchema *schema, const char *id)
{
    for (int game = 0; game < schema->game_count; game++) {
        if (string_equal(schema->game_ids[game], id))
            return game;
    }
    return -1;
}

bool config_has_schedule(const Config *config, int slot)
{
    for (int i = 0; i < setting_count(&config->schema); i++) {
        if (setting_schedule(&config->schema, i) == slot && config->resolved.origins[i].place)
            return true;
    }
    return false;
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

const PricingMemory *config_pricing_memory(const Config *config)
{
    return &config->layers.memory;
}
