/* The jobs for which pixman has no fast path that fits: it turns sprites in scalar code and
 * cannot keep to one part of a page, and its smooth triangles show seams where they meet.
 *
 * A pixel's result depends neither on `area`, so a picture may be painted in parts, nor on which
 * Raster paints it. */
#pragma once

#include "gfx/draw_list.h"

enum { RASTER_LEAST_WIDTH = 8 }; /* of a target */

typedef struct {
    uint32_t tint; /* as an item's: its colour is applied first, and then its opacity */
    bool additive;
} Blend;

typedef struct {
    /* Blends a sprite under any transform onto the pixels of `area` whose centres it covers. The
     * area's corner lands on (left, top) of the target. */
    void (*sprite)(Image *target, int left, int top, const DrawItem *item, Box area);

    /* Pixels whose centres are inside are covered wholly, as on a GPU, so triangles that share an
     * edge leave no gap. An opaque one also fades out over the pixel beyond its edges. */
    void (*triangle)(Image *target, const DrawItem *item, Box area);

    /* Blends part of an image onto an area of the same size. NULL where pixman is as fast. */
    void (*blend)(Image *target, Box area, const Image *image, Box source, Blend blend);
} Raster;

/* Four pixels at a time, on any processor. */
extern const Raster RASTER_PORTABLE;

/* The fastest that this processor can run. */
const Raster *raster_best(void);
