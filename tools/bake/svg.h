/* Turning an SVG file into pixels, with rsvg-convert. */
#pragma once

#include "gfx/image.h"
#include "gfx/sprite_id.h"

typedef struct {
    SpriteId id;
    float width, height; /* in units */
    Image image;         /* at the largest scale */
} Drawing;

/* How many pixels stand for a length; at least one. */
int svg_pixels(float units, float scale);

/* Renders the file, unless the folder `cache` holds a rendering of the same text. */
Drawing svg_render(const char *path, const char *cache);
