/* What a profile remembers of Spud Brawl. */
#pragma once

#include "game/game.h"

typedef struct {
    int32_t best_round;
    WareSet wares; /* Chosen in the shop. */
} BrawlProgress;

extern const GameProgress BRAWL_PROGRESS;
