/* Wobble, the strawberry jelly who hosts the game. */
#pragma once

#include "gfx/canvas.h"

/* From hand to hand, as a multiple of its square. */
#define MERGE_MASCOT_SPAN 1.45f

typedef enum {
    MERGE_MOOD_CALM,
    MERGE_MOOD_WORRIED,
    MERGE_MOOD_CHEERING,
    MERGE_MOOD_CROWNED,
    MERGE_MOOD_SAD,
} MergeMood;

/* It stands on the bottom of a square. Its hat, and its jumps, rise above that. */
void merge_draw_mascot(Canvas *canvas, Rect area, MergeMood mood, float seconds);
