/* Hits and close calls. */
#pragma once

#include "games/fry_dodger/rules/state.h"

/* Settles what happened between the potato and each hazard along the paths that both took in this
 * tick. It may end the run. */
void fry_contacts_settle(FryState *state, GameEvents *events);
