/* Turning an SVG file into pixels, with rsvg-convert. */
#pragma once

#include "gfx/atlas.h"

typedef struct {
    SpriteId id;
    float width, height; /* in units */
    Image image;         /* at the largest scale */
    /* The shares of its size at which it is stored, largest first; the rest are zero. */
    float sizes[SPRITE_MAX_LEVELS];
} Drawing;

/* How many pixels stand for a length; at least one. */
int svg_pixels(float units, float scale);

/* Renders the file, unless the folder `cache` holds a rendering of the same text. */
Drawing svg_render(const char *path, const char *cache);
