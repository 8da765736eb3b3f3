#include "gfx/inker.h"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H
#include FT_STROKER_H
#include <math.h>
#include <string.h>

#include "base/common.h"
#include "base/memory.h"

enum { BITMAP_SIDE = 2 * FONT_MAX_PIXELS, MAX_POINTS = 30000, MAX_CONTOURS = 2000 };

struct Inker {
    FT_Library library;
    FT_Stroker stroker;
    int bitmap_width;
    uint8_t bitmap[BITMAP_SIDE * BITMAP_SIDE];
    /* For a stroked letter. FT_Outline_New() would touch them all, and few letters need many. */
    FT_Vector points[MAX_POINTS];
    FT_Byte tags[MAX_POINTS];
    FT_UShort contours[MAX_CONTOURS];
};

Inker *inker_create(FT_Library library)
{
    Inker *inker = memory_zeroed(sizeof *inker);
    inker->library = library;
    REQUIRE(FT_Stroker_New(library, &inker->stroker) == 0);
    return inker;
}

void inker_destroy(Inker *inker)
{
    FT_Stroker_Done(inker->stroker);
    free(inker);
}

static void add_spans(int y, int count, const FT_Span *spans, void *user)
{
    Inker *inker = user;
    uint8_t *row = inker->bitmap + (-1 - y) * inker->bitmap_width;
    for (const FT_Span *span = spans; span < spans + count; span++)
        for (int x = span->x; x < span->x + span->len; x++)
            row[x] = (uint8_t)int_min(UINT8_MAX, row[x] + span->coverage);
}

/* Adds an outline's ink to the bitmap, which covers `box`. FreeType's y grows upward. */
static void add_ink(Inker *inker, FT_Outline *outline, Box box)
{
    FT_Outline_Translate(outline, -box.left * SUBPIXELS, box.top * SUBPIXELS);
    FT_Raster_Params parameters = {
        .flags = FT_RASTER_FLAG_AA | FT_RASTER_FLAG_DIRECT | FT_RASTER_FLAG_CLIP,
        .gray_spans = add_spans,
        .user = inker,
        .clip_box = {0, -box_height(box), box_width(box), 0},
    };
    FT_Outline_Render(inker->library, outline, &parameters);
}

static void add_border(Inker *inker, FT_Outline *outline, FT_Pos radius, Box box)
{
    FT_UInt points = 0, contours = 0;
    FT_Stroker_Set(inker->stroker, radius, FT_STROKER_LINECAP_ROUND, FT_STROKER_LINEJOIN_ROUND, 0);
    if (FT_Stroker_ParseOutline(inker->stroker, outline, false) != 0 ||
        FT_Stroker_GetCounts(inker->stroker, &points, &contours) != 0 || points > MAX_POINTS ||
        contours > MAX_CONTOURS)
        return;
    /* The signedness of these two differs between versions of FreeType. */
    FT_Outline border = {
        .points = inker->points, .tags = (void *)inker->tags, .contours = (void *)inker->contours};
    FT_Stroker_Export(inker->stroker, &border);
    add_ink(inker, &border, box);
}

static int pixels_covering(FT_Pos subpixels)
{
    return (int)ceilf((float)subpixels / SUBPIXELS);
}

Coverage inker_fill(Inker *inker, FT_Outline *outline, long radius)
{
    FT_BBox ink;
    FT_Outline_Get_CBox(outline, &ink);
    int left = -pixels_covering(radius - ink.xMin), top = -pixels_covering(ink.yMax + radius);
    Box box = box_at(left, top, int_min(pixels_covering(ink.xMax + radius) - left, BITMAP_SIDE),
                     int_min(pixels_covering(radius - ink.yMin) - top, BITMAP_SIDE));
    inker->bitmap_width = box_width(box);
    memset(inker->bitmap, 0, (size_t)box_area(box));
    if (radius > 0)
        add_border(inker, outline, radius, box);
    add_ink(inker, outline, box);
    return (Coverage){box, inker->bitmap, box_width(box)};
}
