/* Beams, shock waves, bolts and the wave of butter, drawn from the step in progress. */
#pragma once

#include "games/mash_match/rules/play.h"
#include "games/mash_match/view/arrangement.h"
#include "gfx/canvas.h"

/* What goes under the board, over all else. */
void mash_blasts_draw_behind(const MashPlay *play, Rect screen, Rect grid, Canvas *canvas,
                             float blend);

void mash_blasts_draw(const MashPlay *play, const MashArrangement *parts, Canvas *canvas,
                      float blend);

/* Whether so many specials are going off that each is drawn more simply. */
bool mash_blasts_are_crowded(const MashPlay *play);
