#include "gfx/inker.h"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H
#include <math.h>
#include <string.h>

#include "base/common.h"
#include "base/memory.h"

enum {
    BITMAP_SIDE = 2 * FONT_MAX_PIXELS,
    RUN = 8, /* numbers in a vector */
    NIB_SIDE = 2 * INKER_MAX_RADIUS + RUN,
};

struct Inker {
    FT_Library library;
    uint8_t bitmap[BITMAP_SIDE * BITMAP_SIDE];

    /* A round nib: how far each pixel is inside it, in 255ths of a pixel. */
    long nib_radius;
    int16_t nib[NIB_SIDE * NIB_SIDE];
    int16_t depths[BITMAP_SIDE * BITMAP_SIDE + RUN];
};

Inker *inker_create(FT_Library library)
{
    Inker *inker = memory_zeroed(sizeof *inker);
    inker->library = library;
    return inker;
}

void inker_destroy(Inker *inker)
{
    free(inker);
}

static int pixels_covering(FT_Pos subpixels)
{
    return (int)ceilf((float)subpixels / SUBPIXELS);
}

/* The bitmap covers `box`. FreeType's y grows upward. */
static void fill(Inker *inker, FT_Outline *outline, Box box)
{
    memset(inker->bitmap, 0, (size_t)box_area(box));
    FT_Outline_Translate(outline, -box.left * SUBPIXELS, box.bottom * SUBPIXELS);
    FT_Bitmap bitmap = {.rows = (unsigned)box_height(box),
                        .width = (unsigned)box_width(box),
                        .pitch = box_width(box),
                        .buffer = inker->bitmap,
                        .num_grays = UINT8_MAX + 1,
                        .pixel_mode = FT_PIXEL_MODE_GRAY};
    FT_Outline_Get_Bitmap(inker->library, outline, &bitmap);
    FT_Outline_Translate(outline, box.left * SUBPIXELS, -box.bottom * SUBPIXELS);
}

static int runs_across(int reach)
{
    return (2 * reach + RUN) / RUN;
}

static void shape_nib(Inker *inker, long radius, int reach)
{
    if (inker->nib_radius == radius)
        return;
    inker->nib_radius = radius;
    int16_t *depth = inker->nib;
    for (int y = -reach; y <= reach; y++)
        for (int x = -reach; x < runs_across(reach) * RUN - reach; x++)
            *depth++ =
                (int16_t)(((float)radius / SUBPIXELS - sqrtf((float)(x * x + y * y))) * UINT8_MAX);
}

/* The more of a pixel is inked, the farther beyond its centre the letter's edge lies. */
static void press_nib(int16_t *restrict depths, int stride, const int16_t *restrict nib, int reach,
                      int16_t coverage)
{
    for (int run = 0, runs = runs_across(reach); run < runs; run++) {
        int16_t *to = depths + run * RUN;
        const int16_t *from = nib + run * RUN;
        for (int rows = 2 * reach + 1; rows > 0; rows--, to += stride, from += runs * RUN) {
            for (int i = 0; i < RUN; i++) {
                int16_t depth = (int16_t)(from[i] + coverage);
                to[i] = depth > to[i] ? depth : to[i];
            }
        }
    }
}

static void take_depths(uint8_t *restrict coverage, const int16_t *restrict depths)
{
    for (int i = 0; i < 2 * RUN; i++)
        coverage[i] = (uint8_t)(depths[i] < UINT8_MAX ? depths[i] : UINT8_MAX);
}

/* Runs the nib round the inked pixels that are not hemmed in. FreeType's stroker would cost more
 * than all the rest of a letter. */
static void add_border(Inker *inker, long radius, int width, int height)
{
    int reach = pixels_covering(radius), size = width * height;
    shape_nib(inker, radius, reach);
    uint8_t *bitmap = inker->bitmap;
    int16_t *depths = inker->depths;
    memset(depths, 0, (size_t)size * sizeof *depths);
    for (int y = reach; y < height - reach; y++) {
        for (int at = y * width + reach, end = (y + 1) * width - reach; at < end; at++) {
            if (bitmap[at] == 0)
                continue;
            if ((bitmap[at - 1] & bitmap[at + 1] & bitmap[at - width] & bitmap[at + width]) ==
                UINT8_MAX)
                depths[at] = UINT8_MAX;
            else
                press_nib(depths + at - reach * (width + 1), width, inker->nib, reach, bitmap[at]);
        }
    }
    for (int at = 0; at < size; at += 2 * RUN)
        take_depths(bitmap + at, depths + at);
}

Coverage inker_fill(Inker *inker, FT_Outline *outline, long radius)
{
    REQUIRE(radius <= INKER_MAX_RADIUS * SUBPIXELS);
    FT_BBox ink;
    FT_Outline_Get_CBox(outline, &ink);
    int reach = pixels_covering(radius);
    int left = -pixels_covering(-ink.xMin) - reach, top = -pixels_covering(ink.yMax) - reach;
    Box box = box_at(left, top, int_min(pixels_covering(ink.xMax) + reach - left, BITMAP_SIDE),
                     int_min(pixels_covering(-ink.yMin) + reach - top, BITMAP_SIDE));
    fill(inker, outline, box);
    if (radius > 0)
        add_border(inker, radius, box_width(box), box_height(box));
    return (Coverage){box, inker->bitmap, box_width(box)};
}
