#include "cli/settings.h"

#include "base/memory.h"
#include "cabinet/records/settings_memory.h"
#include "games/catalog.h"
#include "platform/input/bindings.h"
#include "store/archive.h"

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

typedef struct {
    const Config *config;
    SettingsMemory memory;
} Recollection;

static void recall_row(void *user, const StoreRow *row)
{
    Recollection *recollection = user;
    settings_memory_load(&recollection->memory, recollection->config, row);
}

bool cli_settings_recall(CliSettings *settings, const char *state_dir, Error *error)
{
    Recollection *recollection = memory_zeroed(sizeof *recollection);
    recollection->config = settings->config;
    bool read = archive_read(state_dir, false, recall_row, recollection, error);
    if (read)
        settings_memory_recall(&recollection->memory, settings->config);
    free(recollection);
    return read;
}

void cli_settings_close(CliSettings *settings)
{
    config_free(settings->config);
}
