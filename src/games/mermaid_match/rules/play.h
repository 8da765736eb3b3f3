/* The phase loop, and the moves that a player can make in it. */
#pragma once

#include "game/rules/rules.h"
#include "games/mermaid_match/rules/events.h"
#include "games/mermaid_match/rules/state.h"

/* Deals a fresh board for `state->level`. Coins and score are kept. */
void mermaid_begin_level(MermaidState *state);

/* Each is ignored unless the board is ready and allows it. */
void mermaid_swap(MermaidState *state, Match3Swap swap, GameEvents *events);
void mermaid_pick_booster(MermaidState *state, MermaidBooster booster, GameEvents *events);
void mermaid_strike(MermaidState *state, int cell, GameEvents *events);

/* Ends the phase now and begins the next. A bot calls it to look ahead without waiting. */
void mermaid_advance(MermaidState *state, GameEvents *events);
