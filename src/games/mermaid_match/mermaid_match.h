/* Mermaid Match: a gentle underwater match-3 for children. */
#pragma once

#include "game/game.h"

extern const GameDefinition mermaid_match_game;
