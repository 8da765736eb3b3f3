/* Mash Match: a match-3 in a potato garden. */
#pragma once

#include "game/game.h"

extern const GameDefinition mash_match_game;
