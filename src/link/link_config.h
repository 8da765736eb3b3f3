/* The cabinet's settings, as the link reads them. */
#pragma once

#include "base/cli.h"
#include "config/config.h"
#include "link/cabinet_feed.h"

/* The Config points into it, so it must stay where it was opened. */
typedef struct {
    Config *config;
    const char *game_ids[SETTINGS_MAX_GAMES];
    Path preset_folder;
    ConfigSchema schema;
    ConfigSources sources;
} LinkConfig;

/* Reads --config or the usual files, then --set, and logs what is wrong with them. `arguments`
 * must outlive it. */
void link_config_open(LinkConfig *link, const Arguments *arguments);
void link_config_reload(LinkConfig *link);
void link_config_close(LinkConfig *link);

/* Takes in the changes that were made in the cabinet's service menu. */
void link_config_follow(LinkConfig *link, const CabinetFeed *cabinet);
