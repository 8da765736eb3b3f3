#include "game/library.h"

#include <stdlib.h>
#include <string.h>

#include "base/files.h"

const GameDefinition *catalog_find(GameCatalog catalog, const char *id, Error *error)
{
    char ids[ERROR_TEXT_SIZE] = "";
    for (int i = 0; i < catalog.count; i++) {
        if (string_equal(catalog.games[i]->id, id))
            return catalog.games[i];
        size_t used = strlen(ids);
        string_format(ids + used, sizeof ids - used, "%s%s", i ? ", " : "", catalog.games[i]->id);
    }
    error_set(error, "no game is called \"%.40s\"; there are %s", id, ids);
    return NULL;
}

Config *catalog_load_settings(GameCatalog catalog, const Arguments *arguments,
                              BindingCheck *check_binding)
{
    const char *ids[SETTINGS_MAX_GAMES];
    REQUIRE(catalog.count <= SETTINGS_MAX_GAMES);
    for (int i = 0; i < catalog.count; i++)
        ids[i] = catalog.games[i]->id;
    Path presets = path_join(path_data_dir().text, "board-config");
    return config_load(&(ConfigSchema){ids, catalog.count, presets.text, check_binding},
                       &(ConfigSources){.files = arguments->config_files.items,
                                        .file_count = arguments->config_files.count,
                                        .sets = arguments->overrides.items,
                                        .set_count = arguments->overrides.count});
}

bool game_load(Game *game, const GameDefinition *definition, Problems *problems)
{
    *game = (Game){.definition = definition};
    if (!definition->load_levels)
        return true;
    Path assets = path_join(path_data_dir().text, definition->id);
    return definition->load_levels(path_join(assets.text, "levels").text, &game->levels, problems);
}

void game_unload(Game *game)
{
    free(game->levels.data);
    game->levels = (LevelSet){0};
}
