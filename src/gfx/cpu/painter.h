/* Paints draw lists on the CPU, repainting only what differs from the list before. */
#pragma once

#include "gfx/cpu/raster.h"

enum { DAMAGE_MAX_BOXES = 64 };

typedef struct {
    int count; /* zero if the picture is as it was */
    Box boxes[DAMAGE_MAX_BOXES];
    int64_t pixels_painted; /* each layer counts */
} Damage;

typedef struct Painter Painter;

/* It takes its size from the lists, which are at least RASTER_LEAST_WIDTH wide, and allocates only
 * when that changes. */
Painter *painter_create(void);
Painter *painter_create_with(const Raster *raster);
void painter_destroy(Painter *painter);

/* Forgets what was painted, and from now on paints lists of its size straight onto `screen`, which
 * is ordinary memory that nothing else writes. Without pixels, it stands for the painter's own. */
void painter_start_on(Painter *painter, Image screen);

/* The result lasts until the next call. */
const Damage *painter_paint(Painter *painter, const DrawList *list);

/* The whole picture, opaque, so it also serves as XRGB8888. If it is the painter's own, copy the
 * damage from it to the screen, or all of it to a screen that has lost its contents. */
const Image *painter_image(const Painter *painter);
