/* Fry Dodger's daily tournament, tip jar and limited skins. */
#pragma once

#include "game/extras.h"

extern const GameExtras FRY_EXTRAS;
