/* The settings that a command line asks for. */
#pragma once

#include "base/cli.h"
#include "base/files.h"
#include "config/config.h"
#include "store/rows.h"

/* Reads --config or the usual files, then --set. `arguments` must outlive the result. */
Config *cli_settings_load(const Arguments *arguments);

/* Adds the service-menu changes and the last good pricing that a cabinet has stored, for commands
 * that do not open its records. */
bool cli_settings_recall(Config *config, const char *state_dir, Error *error);

/* The same, and hands every row to `handler` from the one reading, before the settings change. */
bool cli_settings_recall_with(Config *config, const char *state_dir, StoreRowHandler handler,
                              void *user, Error *error);
