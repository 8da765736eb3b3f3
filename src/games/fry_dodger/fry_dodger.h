/* Fry Dodger: a raw potato dodges a kitchen. */
#pragma once

#include "game/game.h"

extern const GameDefinition fry_dodger_game;
