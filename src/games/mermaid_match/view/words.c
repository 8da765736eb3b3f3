#include "games/mermaid_match/view/words.h"

#include "lang/tr.h"

Label mermaid_objective_text(const MermaidState *game)
{
    MermaidGoal goal = mermaid_goal(game->level);
    const char *formats[MERMAID_KIND_COUNT] = {
        /* Translators: the goal, and then how many of it are collected. About 30 letters. */
        tr_n("Collect %d Starfish %d/%d", "Collect %d Starfish %d/%d", goal.amount),
        tr_n("Collect %d Seahorse %d/%d", "Collect %d Seahorses %d/%d", goal.amount),
        tr_n("Collect %d Turtle %d/%d", "Collect %d Turtles %d/%d", goal.amount),
        tr_n("Collect %d Octopus %d/%d", "Collect %d Octopuses %d/%d", goal.amount),
        tr_n("Collect %d Gem %d/%d", "Collect %d Gems %d/%d", goal.amount),
    };
    return label_format(formats[goal.kind], goal.amount, int_min(game->collected, goal.amount),
                        goal.amount);
}

Label mermaid_shortfall_text(const MermaidState *game)
{
    MermaidGoal goal = mermaid_goal(game->level);
    const char *formats[MERMAID_KIND_COUNT] = {
        /* Translators: the form goes by the second number. */
        tr_n("The moves ran out at %d of %d Starfish.", "The moves ran out at %d of %d Starfish.",
             goal.amount),
        tr_n("The moves ran out at %d of %d Seahorse.", "The moves ran out at %d of %d Seahorses.",
             goal.amount),
        tr_n("The moves ran out at %d of %d Turtle.", "The moves ran out at %d of %d Turtles.",
             goal.amount),
        tr_n("The moves ran out at %d of %d Octopus.", "The moves ran out at %d of %d Octopuses.",
             goal.amount),
        tr_n("The moves ran out at %d of %d Gem.", "The moves ran out at %d of %d Gems.",
             goal.amount),
    };
    return label_format(formats[goal.kind], game->collected, goal.amount);
}

Label mermaid_prospect_text(const MermaidState *game)
{
    const int coins = MERMAID_LEVEL_COINS;
    const char *formats[MERMAID_KIND_COUNT] = {
        /* Translators: "it" is the level, and the coins are the game's own, not money. */
        tr_n("Win it for %d coin, then dive for Starfish!",
             "Win it for %d coins, then dive for Starfish!", coins),
        tr_n("Win it for %d coin, then dive for Seahorses!",
             "Win it for %d coins, then dive for Seahorses!", coins),
        tr_n("Win it for %d coin, then dive for Turtles!",
             "Win it for %d coins, then dive for Turtles!", coins),
        tr_n("Win it for %d coin, then dive for Octopuses!",
             "Win it for %d coins, then dive for Octopuses!", coins),
        tr_n("Win it for %d coin, then dive for Gems!", "Win it for %d coins, then dive for Gems!",
             coins),
    };
    return label_format(formats[mermaid_goal(game->level + 1).kind], coins);
}
