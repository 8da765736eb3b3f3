/* Paints fills and aligned sprites on pixman's vectorised paths, or the Raster's where it has one.
 *
 * Those paths are quickest at life size. So a sprite is scaled and turned once, into a stamp, and
 * the stamp is what is blended from then on. */
#pragma once

#include "gfx/cpu/raster.h"
#include "gfx/surface.h"

typedef struct Blitter Blitter;

Blitter *blitter_create(const Raster *raster, int panel_width, int panel_height);
void blitter_destroy(Blitter *blitter);

/* Call it before painting any item of a list. */
void blitter_begin(Blitter *blitter, const DrawList *list);

/* A pixel's result never depends on `area`, nor on what is cached. */
void blitter_sprite(Blitter *blitter, Surface *target, const DrawItem *item, Box area);
void blitter_fill(Blitter *blitter, Surface *target, uint32_t color, Box area);
