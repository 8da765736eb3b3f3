#include "cli/settings.h"

#include "games/catalog.h"
#include "platform/input/bindings.h"

void cli_settings_open(CliSettings *settings, const Arguments *arguments)
{
    GameCatalog catalog = catalog_games();
    REQUIRE(catalog.count <= SETTINGS_MAX_GAMES);
    for (int i = 0; i < catalog.count; i++)
        settings->game_ids[i] = catalog.games[i]->id;
    settings->preset_folder = path_join(path_data_dir().text, "board-config");
    settings->schema = (ConfigSchema){.game_ids = settings->game_ids,
                                      .game_count = catalog.count,
                                      .preset_folder = settings->preset_folder.text,
                                      .check_binding = bindings_check};
    settings->sources = (ConfigSources){.files = arguments->config_files.items,
                                        .file_count = arguments->config_files.count,
                                        .sets = arguments->overrides.items,
                                        .set_count = arguments->overrides.count};
    settings->config = config_load(&settings->schema, &settings->sources);
}

void cli_settings_close(CliSettings *settings)
{
    config_free(settings->config);
}
