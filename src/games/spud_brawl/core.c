#include "games/spud_brawl/core.h"

#include "games/spud_brawl/rules/rules.h"
#include "games/spud_brawl/versus/rules/rules.h"

const GameCore spud_brawl_core = {
    .id = "spud-brawl",
    .name = "Spud Brawl",
    .stage = STAGE_ROUND,
    .rules = &BRAWL_RULES,
    .match = &DUEL_RULES,
};
