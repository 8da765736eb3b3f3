/* Paints aligned sprites. Blending is quickest at life size, so a sprite is scaled and turned once,
 * into a stamp, and the stamp is what is blended from then on. */
#pragma once

#include "gfx/cpu/raster.h"

typedef struct Blitter Blitter;

Blitter *blitter_create(const Raster *raster, int panel_width, int panel_height);
void blitter_destroy(Blitter *blitter);

/* A pixel's result never depends on `area`, nor on what is cached. */
void blitter_sprite(Blitter *blitter, Image *target, const DrawItem *item, Box area);
