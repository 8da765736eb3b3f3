/* Fitting shaped text in a box: its size, its lines and its ellipsis. */
#pragma once

#include "gfx/shaper.h"

enum { LAYOUT_MAX_LINES = 64 };

typedef enum { ENDS_PLAINLY, ENDS_IN_HYPHEN, ENDS_IN_ELLIPSIS } LineEnding;

typedef struct {
    int16_t first, count;
    LineEnding ending;
    int width; /* with its ending; EM to an em */
} TextLine;

/* Its other lengths are in ems. */
typedef struct {
    int pixels;            /* the em */
    float ascent, descent; /* of the ink, outline included */
    float margin;          /* the outline's reach */
    float pitch;           /* from line to line */
    bool was_cut;
    int line_count;
    TextLine lines[LAYOUT_MAX_LINES];
} TextLayout;

/* For a box in units and a panel of `scale` pixels a unit. */
void text_layout_fit(TextLayout *layout, const ShapedText *text, const TextStyle *style, Vec2 box,
                     float scale);

/* Of all the lines' ink. */
float text_layout_height(const TextLayout *layout);

/* A line's letters and its ending, from left to right. They may be put in `room`. */
const Letter *text_line_letters(const ShapedText *text, const TextLine *line,
                                Letter room[PASSAGE_MAX + 1], int *count);
