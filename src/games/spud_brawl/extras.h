/* Spud Brawl's daily tournament and its wares. */
#pragma once

#include "game/extras.h"

extern const GameExtras BRAWL_EXTRAS;
