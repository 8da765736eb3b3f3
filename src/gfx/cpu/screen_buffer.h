/* A copy of the painter's picture in memory that a display reads, and that is slow to read back.
 * With page flipping there are two, and each misses every other frame. */
#pragma once

#include "gfx/cell_mask.h"
#include "gfx/cpu/painter.h"

typedef struct {
    Image image;  /* its width is the pitch, which may be more than the picture's */
    bool current; /* it holds the picture but for `stale`. Clear it if the contents are lost */
    CellMask stale;
} ScreenBuffer;

/* Call it for every buffer, after each painting. */
void screen_buffer_note(ScreenBuffer *buffer, const Image *picture, const Damage *damage);

/* Copies what it lacks, each pixel once. */
void screen_buffer_update(ScreenBuffer *buffer, const Image *picture);
