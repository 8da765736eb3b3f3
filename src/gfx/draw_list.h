/* One frame, as sprites and flat triangles in panel pixels, back to front, over black. */
#pragma once

#include "gfx/affine.h"
#include "gfx/image.h"
#include "gfx/silhouette.h"

enum { DRAW_LIST_MAX_ITEMS = 16384, DRAW_LIST_MAX_PAGES = 64 };

/* A texture. Its top left two by two pixels are white. A sprite of loose art, which only the CPU
 * can paint, has a page to itself instead, which lacks those and is not among the list's. */
typedef struct {
    Image image;                   /* art that has been released keeps its size and has no pixels */
    uint32_t id;                   /* never zero, and never used again for another page */
    bool recalled;                 /* its art cache is to load it again, as a new page */
    bool loose;                    /* it only stands for such art, and has no pixels */
    struct Cutout *waiting;        /* what must be unpacked before it is drawn; usually NULL */
    struct Sheet *sheet;           /* what is cached on it; NULL for art */
    const Silhouette *silhouettes; /* of paged art, by an item's content; otherwise NULL */
} Page;

/* The first three are sprites, told apart because painters can take short cuts. */
typedef enum {
    SHAPE_FREE,    /* under any affine transform */
    SHAPE_ALIGNED, /* its sides run along the pixel grid, between whole pixels */
    SHAPE_FILL,    /* white, filling its bounds */
    SHAPE_TRIANGLE,
    /* Stands for the `content` triangles after it. `source` holds their digest, and its first two
     * corners are the least and the greatest of theirs. */
    SHAPE_GROUP,
} Shape;

/* It has no padding, so that items can be compared and hashed as bytes. */
typedef struct {
    const Page *page; /* NULL for a fill or a triangle */
    Vec2 corners[3];  /* a triangle's; or where a sprite's top left, top right, bottom left land */
    Box source;       /* on the page */
    Box bounds;       /* nothing is drawn outside it */
    Box opaque;       /* nothing beneath shows through it */
    uint32_t tint;    /* 0xAARRGGBB, not premultiplied */
    uint16_t content; /* on art, its silhouette; on a sheet, it differs once that part is redrawn */
    uint8_t shape;    /* a Shape */
    bool additive;
} DrawItem;

typedef struct {
    int width, height; /* of the panel */
    int count;
    DrawItem items[DRAW_LIST_MAX_ITEMS];
    int page_count;
    Page *pages[DRAW_LIST_MAX_PAGES]; /* all that are loaded; the first has a sheet */
} DrawList;

/* How far on the next item is, for whoever takes a group as one. */
static inline int draw_item_span(const DrawItem *item)
{
    return item->shape == SHAPE_GROUP ? 1 + item->content : 1;
}

uint64_t draw_item_digest(const DrawItem *item);

/* Lists with the same digest give the same picture, so the second need not be shown. */
uint64_t draw_list_digest(const DrawList *list);

/* Frees the pixels of its art, for a painter that has made copies of its own. */
void draw_list_release_art(const DrawList *list);

/* Whether a new painter can paint it. If not, this asks for the art that was released, which a
 * later list will have. */
bool draw_list_recall_art(const DrawList *list);

/* Whether a GPU can paint it. If not, this asks for its loose art as pages, likewise. */
bool draw_list_recall_loose_art(const DrawList *list);

/* The tint, premultiplied. Light that adds has no alpha, so one blend mode serves for all. */
static inline uint32_t draw_item_color(const DrawItem *item)
{
    uint32_t color = pixel_scale(item->tint | PIXEL_BLACK, pixel_alpha(item->tint));
    return item->additive ? color & ~PIXEL_BLACK : color;
}

/* Takes a point of the panel to the point of its page that a sprite shows there. */
static inline Affine draw_item_to_texels(const DrawItem *item)
{
    Box source = item->source;
    Affine onto = affine_onto(
        (Rect){source.left, source.top, (float)box_width(source), (float)box_height(source)});
    Affine place = affine_through(item->corners[0], item->corners[1], item->corners[2]);
    return affine_compose(&onto, affine_inverse(&place));
}
