/* Mash Match's weekly tournament, tip jar and outfits for sale. */
#pragma once

#include "game/extras.h"

extern const GameExtras MASH_EXTRAS;
