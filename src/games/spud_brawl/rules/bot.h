/* Three players made of code. `random` does anything legal. `casual` counters elements and buys
 * big numbers. `expert` rehearses every placement and shops to combine. */
#pragma once

#include "games/spud_brawl/rules/bot_search.h"

typedef struct {
    BotSkill skill;
    Random random;
    int32_t rest; /* Ticks until the next move, so that a demo can be followed. */
    BrawlSearch search;
} BrawlBot;

void brawl_bot_start(void *record, BotSkill skill, Random random);
GameCommand brawl_bot_think(void *record, const void *run, const void *levels);
