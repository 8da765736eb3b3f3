/* What the cabinet says of a game's levels, waves or rounds, in the language that is spoken now. */
#pragma once

#include "game/core.h"

const char *stage_name(const GameCore *core);               /* "Level" */
Label stage_numbered(const GameCore *core, int number);     /* "Level 5" */
Label stage_reached(const GameCore *core, int number);      /* "You reached Level 5" */
Label stage_restarts(const GameCore *core, int number);     /* "Level 5 starts again..." */
Label stage_for_everyone(const GameCore *core, int number); /* "Level 5, the same for all." */
