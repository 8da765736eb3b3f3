/* Merge It's play screen. */
#pragma once

#include "game/view.h"

extern const GameView MERGE_VIEW;
