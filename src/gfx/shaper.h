/* Text as glyphs. A string is shaped once, and then found in a cache of fixed size. */
#pragma once

#include "gfx/font_packages.h"
#include "gfx/passage.h"

enum {
    LETTER_STARTS_CLUSTER = 1, /* text may be cut before it */
    LETTER_STARTS_WORD = 2,    /* a line may break before it */
    LETTER_SPACE = 4,          /* it is dropped at the end of a line */
    LETTER_NEWLINE = 8,        /* a space too, where text does not wrap */
    LETTER_SOFT_HYPHEN = 16,
};

/* Lengths have EM to an em. */
typedef struct {
    int16_t advance, right, up; /* the last two are from the pen */
    uint16_t glyph;
    uint8_t face;
    uint8_t level; /* odd ones run from right to left */
    uint8_t flags;
} Letter;

typedef struct {
    uint64_t serial; /* no other shaping has it */
    int width;       /* on one line */
    int ascent, descent;
    bool was_cut;
    bool right_to_left;
    bool has_levels; /* some letter's is not zero */
    Letter ellipsis, hyphen;
    int count;
    Letter letters[]; /* in the order of reading */
} ShapedText;

typedef struct Shaper Shaper;

/* The fonts must outlive it. */
Shaper *shaper_create(Fonts *fonts);
void shaper_destroy(Shaper *shaper);

/* The result lasts until the next call. A character that no font has becomes a question mark, and
 * one whose font is awaited a space. */
const ShapedText *shaper_shape(Shaper *shaper, Font font, const char *text);

/* Of what has been shaped since it last forgot. */
const MissingLetters *shaper_missing(const Shaper *shaper);

void shaper_forget(Shaper *shaper);
