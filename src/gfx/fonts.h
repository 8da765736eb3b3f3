/* The two typefaces, through FreeType. */
#pragma once

#include "base/error.h"
#include "gfx/box.h"
#include "gfx/text.h"

/* How far an outline reaches beyond its letter, in ems. */
#define OUTLINE_EMS 0.1f

/* Lengths are in ems and unhinted, so text is laid out alike on every panel. */
typedef struct {
    uint32_t glyph;
    float advance, ascent, descent;
} Letter;

/* One way of drawing a letter. */
typedef struct {
    Font font;
    uint32_t glyph;
    int pixels; /* the em */
    int shift;  /* to the right, in 64ths of a pixel */
    bool outline;
} GlyphShape;

/* How much of each pixel is inked. */
typedef struct {
    Box box; /* from the pen, on the baseline */
    const uint8_t *values;
    int stride;
} Coverage;

enum { FONT_MAX_PIXELS = 320 };

typedef struct Fonts Fonts;

Fonts *fonts_open(const char *data_dir, Error *error);
void fonts_close(Fonts *fonts);

/* A character that the font lacks becomes a question mark. */
Letter fonts_letter(Fonts *fonts, Font font, uint32_t character);

/* The result lasts until the next call. An outline comes filled in. */
Coverage fonts_render(Fonts *fonts, const GlyphShape *shape);
