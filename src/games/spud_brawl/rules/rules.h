/* Spud Brawl's rules, as the cabinet plays them. The state is a BrawlState. */
#pragma once

#include "game/rules/rules.h"

extern const GameRules BRAWL_RULES;
