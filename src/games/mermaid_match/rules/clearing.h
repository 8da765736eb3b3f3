/* One step of a chain, whether a match or a booster starts it. */
#pragma once

#include "game/rules/rules.h"
#include "games/mermaid_match/rules/state.h"

/* Begins to clear every match and the `struck` cells, with the rows of the pearls among them, and
 * pays for it. `swapped` is where a new pearl prefers to lie. False if there is nothing to clear.
 */
bool mermaid_begin_clearing(MermaidState *state, Match3Set struck, Match3Set swapped,
                            GameEvents *events);

void mermaid_add_coins(MermaidState *state, int32_t coins);
