/* The settings that a command line asks for. */
#pragma once

#include "base/cli.h"
#include "base/files.h"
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

/* Adds the service-menu changes and the last good pricing that a cabinet has stored, for commands
 * that do not open its records. */
bool cli_settings_recall(CliSettings *settings, const char *state_dir, Error *error);
void cli_settings_close(CliSettings *settings);
