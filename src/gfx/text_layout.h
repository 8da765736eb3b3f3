/* Fitting text in a box: its size, its lines and its ellipsis. Lengths are in ems. */
#pragma once

#include "gfx/fonts.h"

enum { LAYOUT_MAX_LETTERS = 1024, LAYOUT_MAX_LINES = 64 };

#define LINE_EMS 1.15f

typedef enum { GAP_NONE, GAP_SPACE, GAP_NEWLINE } Gap;

typedef struct {
    uint32_t glyph;
    float advance;
    Gap gap;
} PlacedLetter;

typedef struct {
    int first, count;
    float width;
} TextLine;

typedef struct {
    PlacedLetter letters[LAYOUT_MAX_LETTERS + 1];
    int letter_count;
    float width;           /* on one line */
    float ascent, descent; /* of the ink, outline included */
    float margin;          /* the outline's reach */
    Letter ellipsis;
    bool was_cut;

    int pixels; /* the em */
    TextLine lines[LAYOUT_MAX_LINES];
    int line_count;
} TextLayout;

/* Bytes that are not UTF-8 become question marks, and control characters spaces. */
void text_layout_read(TextLayout *layout, Fonts *fonts, const TextStyle *style, const char *text);

/* Chooses the size and the lines, for a box in units and a panel of `scale` pixels a unit. */
void text_layout_fit(TextLayout *layout, const TextStyle *style, Vec2 box, float scale);

/* Of all the lines' ink. */
float text_layout_height(const TextLayout *layout);
