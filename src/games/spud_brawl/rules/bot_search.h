/* The expert's way to deploy: rehearse the battle with every placement that it can pay for. */
#pragma once

#include "games/spud_brawl/rules/state.h"

typedef struct {
    int32_t tried; /* Zero starts a new search. */
    int32_t best_value;
    int32_t best[BRAWL_SLOTS]; /* As BrawlPlacement.from_hand. */
} BrawlSearch;

/* Does a tick's worth of rehearsing, with dice of its own. Returns whether `best` is final. */
bool brawl_search_advance(BrawlSearch *search, const BrawlState *state, Random *random);
