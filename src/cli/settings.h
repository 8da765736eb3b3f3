/* The settings that a command line asks for. */
#pragma once

#include "base/files.h"
#include "cli/cli.h"
#include "config/config.h"

/* The Config points into it, so it must stay where it was opened. */
typedef struct {
    Config *config;
    const char *game_ids[SETTINGS_MAX_GAMES];
    Path preset_folder;
    ConfigSchema schema;
    ConfigSources sources;
} CliSettings;

/* Reads --config or the usual files, then --set. `arguments` must outlive it. */
void cli_settings_open(CliSettings *settings, const Arguments *arguments);
void cli_settings_close(CliSettings *settings);
