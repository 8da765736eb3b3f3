/* UTF-8 text in any script, rasterised at the panel's own pixel size. It never leaves its box. */
#pragma once

#include "gfx/canvas.h"

typedef enum { FONT_ROUND, FONT_CHALK } Font; /* Dosis ExtraBold, Cabin Sketch Bold. */

typedef enum { ALIGN_CENTRE, ALIGN_LEFT, ALIGN_RIGHT } TextAlign;

/* The smallest size that reads on a 7-inch panel. */
#define TEXT_MIN_SIZE 14.0f

typedef struct {
    Font font;
    float size; /* The em, in units. Animate with canvas_scale(), not by changing this. */
    Color color;
    Color lower;   /* If not zero, letters shade from `color` at the top to this. */
    Color outline; /* If not zero, drawn around the letters, in proportion to their size. */
    TextAlign align;
    bool wrap;   /* Break at newlines, and where Unicode's rules allow. */
    bool secret; /* It is drawn, but the frame's report, which may be logged, has a dot for it. */
} TextStyle;

/* Draws text centred vertically in its box. Text that is too big shrinks, down to TEXT_MIN_SIZE,
 * and then ends in an ellipsis. A line needs a box about 1.15 times its size high. */
void draw_text(Canvas *canvas, const TextStyle *style, Rect box, const char *text);

/* The width of one line at the style's full size, in units. */
float text_width(Canvas *canvas, const TextStyle *style, const char *text);

/* Whether it is read from right to left, as its first letter decides. */
bool text_runs_leftward(Canvas *canvas, const TextStyle *style, const char *text);
