/* The typefaces: the two house fonts, the rounded faces that come with them, and the system's.
 * Only the house fonts are opened before a letter needs them. */
#pragma once

#include "base/error.h"
#include "gfx/inker.h"
#include "gfx/text.h"

/* How far an outline reaches beyond its letter, in ems. */
#define OUTLINE_EMS 0.1f

/* Whole-number lengths have this many to an em. They are unhinted, so text is laid out alike on
 * every panel. */
enum { EM = 2000 };

/* A house font's is its Font. */
typedef int Face;

enum {
    HOUSE_FACES = FONT_CHALK + 1,
    FACE_NONE = -1,
    FACE_AWAITED = -2, /* the system's fonts are still being listed */
};

typedef struct {
    int16_t ascent, descent;
} GlyphInk;

/* One way of drawing a letter. */
typedef struct {
    Face face;
    uint32_t glyph;
    int pixels; /* the em */
    int shift;  /* to the right, in subpixels */
    bool outline;
} GlyphShape;

typedef struct Fonts Fonts;

/* If it `may_wait`, no face is ever FACE_AWAITED. */
Fonts *fonts_open(const char *data_dir, bool may_wait, Error *error);
void fonts_close(Fonts *fonts);

bool fonts_has(Fonts *fonts, Face face, const uint32_t *characters, int count);

/* The best face, chalk aside, that has all of these; or FACE_NONE, or FACE_AWAITED. */
Face fonts_find(Fonts *fonts, const uint32_t *characters, int count);

/* True once: when what was FACE_AWAITED should be looked for again. */
bool fonts_take_in_search(Fonts *fonts);

struct hb_font_t *fonts_shaper(const Fonts *fonts, Face face);
GlyphInk fonts_ink(Fonts *fonts, Face face, uint32_t glyph);

/* The result lasts until the next call. An outline comes filled in. */
Coverage fonts_render(Fonts *fonts, const GlyphShape *shape);
