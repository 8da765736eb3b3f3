/* What `simulate` and `replay` share: loading one game, and the JSON line for a run of it. */
#pragma once

#include "game/run.h"

/* Prints any problems with its level files. On success, the caller unloads it. */
bool load_game_named(Game *game, const char *id);

void print_run_line(const Run *run);
