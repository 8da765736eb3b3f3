/* The 3-2-1 with which a game of reflexes comes back from a pause. */
#pragma once

#include "game/match_view.h"

enum { TICKS_PER_COUNT = TICKS_PER_SECOND / 2, COUNT_IN_TICKS = 3 * TICKS_PER_COUNT };

/* Over the screen, or over each side unless `match` is NULL. */
void count_in_draw(Canvas *canvas, int ticks_left, Rect screen, const MatchScene *match);
