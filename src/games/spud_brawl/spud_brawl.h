/* Spud Brawl: a card auto-battler on a tavern table. */
#pragma once

#include "game/game.h"

extern const GameDefinition spud_brawl_game;
