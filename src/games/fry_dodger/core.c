#include "games/fry_dodger/core.h"

#include "games/fry_dodger/rules/rules.h"
#include "games/fry_dodger/versus/rules/rules.h"

const GameCore fry_dodger_core = {
    .id = "fry-dodger",
    .name = "Fry Dodger",
    .stage = STAGE_WAVE,
    .rules = &FRY_RULES,
    .match = &FRY_MATCH_RULES,
    .token_skins = 3,
};
