/* What a profile remembers of Spud Brawl. */
#pragma once

#include "game/game.h"

typedef struct {
    int32_t best_round;
} BrawlProgress;

extern const GameProgress BRAWL_PROGRESS;
