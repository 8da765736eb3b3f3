/* Merge It: merge numbered jellies to make the target before time runs out. */
#pragma once

#include "game/game.h"

extern const GameDefinition merge_it_game;
