#include "link/link_config.h"

#include "base/log.h"
#include "base/strings.h"
#include "games/catalog.h"

static void log_problems(const Config *config)
{
    const Problems *problems = config_problems(config);
    for (int i = 0; i < problems->count; i++)
        log_warning("%s", problems->lines[i]);
}

void link_config_open(LinkConfig *link, const Arguments *arguments)
{
    GameCatalog catalog = catalog_games();
    REQUIRE(catalog.count <= SETTINGS_MAX_GAMES);
    for (int i = 0; i < catalog.count; i++)
        link->game_ids[i] = catalog.games[i]->id;
    link->preset_folder = path_join(path_data_dir().text, "board-config");
    link->schema = (ConfigSchema){.game_ids = link->game_ids,
                                  .game_count = catalog.count,
                                  .preset_folder = link->preset_folder.text};
    link->sources = (ConfigSources){.files = arguments->config_files.items,
                                    .file_count = arguments->config_files.count,
                                    .sets = arguments->overrides.items,
                                    .set_count = arguments->overrides.count};
    link->config = config_load(&link->schema, &link->sources);
    log_problems(link->config);
}

void link_config_reload(LinkConfig *link)
{
    config_reload(link->config);
    log_problems(link->config);
}

void link_config_close(LinkConfig *link)
{
    config_free(link->config);
}

void link_config_follow(LinkConfig *link, const CabinetFeed *cabinet)
{
    ConfigChange changes[CONFIG_MAX_CHANGES] = {0};
    int count = 0;
    for (int i = 0; i < cabinet->count && count < CONFIG_MAX_CHANGES; i++) {
        const SettingRow *row = &cabinet->rows[i].setting;
        if (cabinet->rows[i].table != STORE_SETTINGS)
            continue;
        ConfigChange *change = &changes[count++];
        string_copy(change->name, sizeof change->name, row->name);
        string_copy(change->value, sizeof change->value, row->value);
        change->beneath = row->beneath;
    }
    config_recall(link->config, changes, count, NULL);
}
