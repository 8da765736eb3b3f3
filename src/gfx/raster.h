/* The two jobs for which pixman has no fast path that fits: it turns sprites in scalar code and
 * cannot keep to one part of a page, and its smooth triangles show seams where they meet.
 *
 * A pixel's result never depends on `area`, so a picture may be painted in parts. */
#pragma once

#include "gfx/draw_list.h"

/* Blends a sprite under any transform onto the pixels of `area` whose centres it covers. The
 * area's corner lands on (left, top) of the target. */
void raster_sprite(Image *target, int left, int top, const DrawItem *item, Box area);

/* Pixels whose centres are inside are covered wholly, as on a GPU, so triangles that share an edge
 * leave no gap. An opaque one also fades out over the pixel beyond its edges. */
void raster_triangle(Image *target, const DrawItem *item, Box area);
