#include "games/mermaid_match/rules/state.h"

MermaidGoal mermaid_goal(int32_t level)
{
    static const MermaidGoal goals[] = {
        {.moves = 17, .amount = 15, .kind = MERMAID_STARFISH},
        {.moves = 13, .amount = 18, .kind = MERMAID_GEM},
        {.moves = 15, .amount = 20, .kind = MERMAID_TURTLE},
    };
    return goals[(level - 1) % COUNT_OF(goals)];
}

int32_t mermaid_booster_cost(MermaidBooster booster)
{
    static const int32_t costs[MERMAID_BOOSTER_COUNT] = {
        [MERMAID_ANCHOR] = 30,
        [MERMAID_BOMB] = 45,
        [MERMAID_WHEEL] = 25,
    };
    return costs[booster];
}

Match3Set mermaid_booster_cells(MermaidBooster booster, int target)
{
    return booster == MERMAID_ANCHOR ? match3_column_through(target)
                                     : match3_widen(match3_only(target), MERMAID_BOMB_REACH);
}

const char *mermaid_kind_name(MermaidKind kind)
{
    static const char *const names[MERMAID_KIND_COUNT] = {"starfish", "seahorse", "turtle",
                                                          "octopus", "gem"};
    return names[kind];
}
