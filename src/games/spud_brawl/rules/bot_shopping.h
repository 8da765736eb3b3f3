/* What each bot takes as loot, and its next move in the shop. */
#pragma once

#include "games/spud_brawl/rules/state.h"

GameCommand brawl_bot_loot(BotSkill skill, const BrawlState *state, Random *random);
GameCommand brawl_bot_shop(BotSkill skill, const BrawlState *state, Random *random);
