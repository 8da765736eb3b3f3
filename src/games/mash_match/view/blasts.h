/* Beams, shock waves, bolts and the wave of butter, drawn from the step in progress. */
#pragma once

#include "games/mash_match/rules/play.h"
#include "gfx/canvas.h"

void mash_blasts_draw(const MashPlay *play, Rect screen, Rect grid, Canvas *canvas, float blend);
