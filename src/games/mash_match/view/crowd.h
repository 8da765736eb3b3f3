/* A row of potatoes who look on and cheer. */
#pragma once

#include "games/mash_match/view/potato.h"

typedef struct {
    MashKind first, last;
    int outfit;
    float cheered; /* They hop in turn as these seconds pass zero. */
} MashCrowd;

void mash_draw_crowd(Canvas *canvas, Rect row, MashCrowd crowd, float seconds);
