/* The sentences that name a kind of tile, in the player's language. */
#pragma once

#include "base/strings.h"
#include "games/mermaid_match/rules/state.h"

/* "Collect 15 Starfish 3/15" */
Label mermaid_objective_text(const MermaidState *game);

/* After a loss: how near the goal was, and what winning would bring. */
Label mermaid_shortfall_text(const MermaidState *game);
Label mermaid_prospect_text(const MermaidState *game);
