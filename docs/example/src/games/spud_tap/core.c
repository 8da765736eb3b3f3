#include "games/spud_tap/core.h"

#include "games/spud_tap/rules/rules.h"

const GameCore spud_tap_core = {
    .id = "spud-tap",
    .name = "Spud Tap",
    .rules = &TAP_RULES,
};
