/* The page of sprites that are made while running: letters, and strips for gradients. */
#pragma once

#include "gfx/fonts.h"
#include "gfx/patch.h"
#include "gfx/sheet.h"

/* Sized for a screen of this many pixels a unit. Returns whether the page needs a new id. */
bool glyphs_fit_scale(Page *glyphs, float scale);
void glyphs_destroy(Page *glyphs);

/* Letters are white, to be tinted, unless they shade from one colour to another. */
typedef struct {
    Color upper, lower;
} Shading;

typedef struct {
    Patch patch;   /* it has no page if the page was full, and an empty source if it has no ink */
    int left, top; /* from the pen */
    bool is_new;   /* it had to be rasterised */
} Glyph;

Glyph glyphs_letter(Page *glyphs, Fonts *fonts, const GlyphShape *shape, Shading shading);

Patch glyphs_gradient(Page *glyphs, Shading shading);
