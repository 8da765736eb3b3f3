/* The loops that touch pixels. Colours are premultiplied, and no area is empty.
 *
 * A pixel's result depends neither on `area`, so a picture may be painted in parts, nor on which
 * Raster paints it. */
#pragma once

#include "gfx/draw_list.h"

enum { RASTER_LEAST_WIDTH = 8 }; /* of a target */

/* Part of an image, at another size. */
typedef struct {
    const Image *image;
    Box source;
    int width, height;
} Scaling;

typedef struct {
    /* In these two, `source` and `area` are of one size. The image is multiplied by `color`. */
    void (*copy)(Image *target, Box area, const Image *image, Box source);
    void (*blend)(Image *target, Box area, const Image *image, Box source, uint32_t color);

    /* Blends a colour. */
    void (*fill)(Image *target, Box area, uint32_t color);

    /* Replaces `area` with a part of the scaled picture, filtered. */
    void (*scale)(Image *target, Box area, const Scaling *scaling, Box part);

    /* Blends a sprite under any transform onto the pixels of `area` whose centres it covers. The
     * area's corner lands on (left, top) of the target. */
    void (*sprite)(Image *target, int left, int top, const DrawItem *item, Box area);

    /* Pixels whose centres are inside are covered wholly, as on a GPU, so triangles that share an
     * edge leave no gap. An opaque one also fades out over the pixel beyond its edges. */
    void (*triangle)(Image *target, const DrawItem *item, Box area);
} Raster;

/* In whatever vectors every processor of this architecture has. */
extern const Raster RASTER_PORTABLE;

/* The fastest that this processor can run. */
const Raster *raster_best(void);
