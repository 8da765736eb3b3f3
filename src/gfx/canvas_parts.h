/* The inside of a canvas, for the files of this folder that draw on one. */
#pragma once

#include "gfx/affine.h"
#include "gfx/canvas_host.h"
#include "gfx/glyphs.h"
#include "gfx/text_layout.h"

enum {
    CANVAS_MAX_DEPTH = 32,
    CANVAS_MAX_RUNS = 128,
    CANVAS_MAX_TEXTS = 256,
    CANVAS_TEXT_BYTES = 16384,
    CANVAS_WRAPPINGS = 16,
};

/* Positions within this many pixels of the panel's corner fit a Box. */
#define PIXEL_REACH 16000.0f

/* What canvas_push() saves. */
typedef struct {
    Affine to_pixels; /* upright ones, as everywhere in this header */
    float text_scale; /* pixels a unit, leaving out what is animated */
    Color tint;
    Box clip;
    /* If not 0, what is drawn is given a half turn about the picture's centre as it is listed, and
     * the pixels of the pen are those before that. Not a bool, so that a pen has no padding. */
    int32_t turned;
} Pen;

typedef struct {
    ShownText texts[CANVAS_MAX_TEXTS];
    char bytes[CANVAS_TEXT_BYTES];
    size_t bytes_used;
} TextRecord;

typedef struct {
    uint64_t key;
    TextLayout layout;
} Wrapping;

/* Items that canvas_repeat() may copy. */
typedef struct {
    uint64_t key;
    int first, count;
} ItemRun;

typedef struct {
    int run_count;
    ItemRun runs[CANVAS_MAX_RUNS];
    DrawList list;
} Frame;

struct Canvas {
    ArtCache *art;
    Fonts *fonts;
    Shaper *shaper;
    Wrapping wrappings[CANVAS_WRAPPINGS];
    Page glyphs;
    int letters_to_spare; /* new ones, in this frame */
    Viewport viewport;
    Pen pen, saved[CANVAS_MAX_DEPTH];
    int depth;
    FrameReport report;
    TextRecord record;

    Frame frames[2], *frame; /* this one and the last take turns */
    uint64_t surroundings;   /* a digest of the viewport and the loaded art */
    ItemRun open_run;
    int reported_before_run;
};

typedef struct {
    Color tint;
    bool additive;
} Ink;

#define INK_PLAIN ((Ink){COLOR_WHITE, false})

/* The nearest whole pixel, halves up. Unlike roundf() it treats both signs alike. */
static inline int pixel_round(float position)
{
    const int offset = 1 << 14;
    if (!(fabsf(position) < PIXEL_REACH))
        return position > 0 ? (int)PIXEL_REACH : -(int)PIXEL_REACH;
    return (int)(position + ((float)offset + 0.5f)) - offset;
}

static inline bool within_reach(Vec2 position)
{
    return fabsf(position.x) < PIXEL_REACH && fabsf(position.y) < PIXEL_REACH;
}

static inline Vec2 point_turned(const Canvas *canvas, Vec2 point)
{
    Box picture = canvas->viewport.picture;
    return vec2_subtract(
        vec2((float)(picture.left + picture.right), (float)(picture.top + picture.bottom)), point);
}

static inline Box box_turned(const Canvas *canvas, Box box)
{
    Box picture = canvas->viewport.picture;
    return box_at(picture.left + picture.right - box.right,
                  picture.top + picture.bottom - box.bottom, box_width(box), box_height(box));
}

Color color_multiply(Color a, Color b);

/* These append an item, under the pen's tint and clip but not its transform. */

/* The patch's top left lands on place's (left, top), so a box that is inside out mirrors it. */
void emit_aligned(Canvas *canvas, const Patch *patch, Box place, Ink ink);

/* `place` takes the unit square to where the patch lands. */
void emit_free(Canvas *canvas, const Patch *patch, const Affine *place, Ink ink);

void emit_fill(Canvas *canvas, Box place, Color color);
void emit_triangle(Canvas *canvas, const Vec2 corners[3], Color color);

/* Stretches a patch over an area in units. Edges go to the nearest pixel if the pen is upright,
 * so that areas that meet leave no seam. */
void emit_stretched(Canvas *canvas, const Patch *patch, Rect area);

/* The whole pixels nearest to the extent of an area in units. */
Box canvas_pixels_of(const Canvas *canvas, Rect area);

/* Notes a string for canvas_report(). Returns false if none of it would show. */
bool record_text(Canvas *canvas, const char *text, Rect ink, bool was_cut);
