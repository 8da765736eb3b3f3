#include "games/mermaid_match/core.h"

#include "games/mermaid_match/rules/rules.h"

const GameCore mermaid_match_core = {
    .id = "mermaid-match",
    .name = MERMAID_NAME,
    .rules = &MERMAID_RULES,
};
