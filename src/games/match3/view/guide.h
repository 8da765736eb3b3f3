/* Acts out a swap for someone who cannot read how: with a hand, or with the stick's next step. */
#pragma once

#include "games/match3/view/picker.h"
#include "ui/gesture.h"

/* Zeroed, it shows nothing. */
typedef struct {
    int ticks; /* for which it has been shown */
    Match3Swap swap;
    Match3Set matched;
} Match3Guide;

/* Call it at each tick that `swap` is to be shown. The hand takes the tile that makes the line. */
void match3_guide_show(Match3Guide *guide, const Match3Board *board, Match3Swap swap);

/* The two tiles, or none. */
Match3Set match3_guide_cells(const Match3Guide *guide);

/* The stick is led from wherever the picker's cursor is. */
Gesture match3_guide_gesture(const Match3Guide *guide, const Match3Picker *picker, Rect area,
                             InputMethod method);
float match3_guide_seconds(const Match3Guide *guide, float blend);

/* Draws that gesture for the input in use, if a swap is being shown. */
void match3_guide_draw(const Match3Guide *guide, const Match3Picker *picker, Rect area,
                       const Scene *scene, Canvas *canvas);

/* The cells that would match after a swap. */
Match3Set match3_matched_by(const Match3Board *board, Match3Swap swap);
