/* Toppings, the truffle and power-ups: when they come, how they move and what they give. */
#pragma once

#include "games/fry_dodger/rules/state.h"

enum { FRY_TRUFFLE_TICKS = 3 * TICKS_PER_SECOND };

int32_t fry_pickup_points(FryPickupKind kind);

/* Draws the times of the first power-up and of the truffle, at the start of a run. */
void fry_pickups_schedule(FryState *state);

/* Moves them all by a tick, gives the potato those that it touches, and adds any that are due. */
void fry_pickups_step(FryState *state, GameEvents *events);
