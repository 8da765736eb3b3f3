/* Turning a step into points, butter and progress, and announcing it. */
#pragma once

#include "games/mash_match/rules/play.h"

/* Accounts for `play->step`. `before` is the board as that step found it. */
void mash_tally(MashPlay *play, const Match3Board *before, GameEvents *events);
