#include "gfx/cpu/blitter.h"

#include <string.h>

#include "base/memory.h"
#include "gfx/cpu/stamps.h"
#include "gfx/digest.h"

enum {
    STRIP_ROWS = 16,
    LEAST_STRIPED = 48 * 48, /* pixels; a smaller sprite is not searched for stripes */
    SMALL_STAMP = 160 * 160, /* pixels; one this small is always worth making */
    WORTHWHILE_SHARE = 3,    /* a larger one, if a third of it is wanted at once */
    RING_QUARTERS = 5, /* of a screen: a scrolling backdrop must fit, with all that is before it */
};

struct Blitter {
    const Raster *raster;
    Stamps *stamps;
    Image strip; /* for a sprite that has no stamp */
};

Blitter *blitter_create(const Raster *raster, int panel_width, int panel_height)
{
    Blitter *blitter = memory_zeroed(sizeof *blitter);
    blitter->raster = raster;
    blitter->stamps = stamps_create(panel_width * panel_height * RING_QUARTERS / 4);
    blitter->strip = image_create(panel_width, STRIP_ROWS);
    return blitter;
}

void blitter_destroy(Blitter *blitter)
{
    if (!blitter)
        return;
    stamps_destroy(blitter->stamps);
    image_destroy(&blitter->strip);
    free(blitter);
}

/* An aligned sprite, before it is cut to its bounds. */
typedef struct {
    const DrawItem *item;
    Box place;
    bool upright; /* neither turned nor mirrored */
} Blit;

static Blit describe(const DrawItem *item)
{
    Vec2 a = item->corners[1], b = item->corners[2];
    return (Blit){item,
                  {(int16_t)lesser(a.x, b.x), (int16_t)lesser(a.y, b.y), (int16_t)greater(a.x, b.x),
                   (int16_t)greater(a.y, b.y)},
                  a.x > item->corners[0].x && b.y > item->corners[0].y};
}

/* The sprite is moved to the origin first, so that rounding is the same wherever it stands. */
static void turn_into(const Blitter *blitter, const Blit *blit, Box part, Image *target, Box area)
{
    DrawItem local = *blit->item;
    for (int i = 0; i < COUNT_OF(local.corners); i++)
        local.corners[i] = vec2_subtract(local.corners[i], vec2(blit->place.left, blit->place.top));
    local.bounds = (Box){0};
    local.tint = PIXEL_WHITE;
    local.additive = false;
    image_fill(target, area, 0);
    blitter->raster->sprite(target, area.left, area.top, &local, part);
}

/* Draws a part of the sprite, untinted, over the whole of `area`. */
static void render(const Blitter *blitter, const Blit *blit, Box part, Image *target, Box area)
{
    Box place = blit->place;
    part = box_at(part.left - place.left, part.top - place.top, box_width(part), box_height(part));
    Scaling scaling = {&blit->item->page->image, blit->item->source, box_width(place),
                       box_height(place)};
    if (blit->upright)
        blitter->raster->scale(target, area, &scaling, part);
    else
        turn_into(blitter, blit, part, target, area);
}

static uint64_t pack(Box box)
{
    return (uint64_t)(uint16_t)box.left << 48 | (uint64_t)(uint16_t)box.top << 32 |
           (uint32_t)(uint16_t)box.right << 16 | (uint16_t)box.bottom;
}

static uint64_t stamp_key(const Blit *blit)
{
    const DrawItem *item = blit->item;
    Affine place = affine_through(item->corners[0], item->corners[1], item->corners[2]);
    Box sides = {(int16_t)place.across.x, (int16_t)place.across.y, (int16_t)place.down.x,
                 (int16_t)place.down.y};
    uint64_t key = digest_add(DIGEST_START, (uint64_t)item->page->id << 32 | item->content);
    return digest_add(digest_add(key, pack(item->source)), pack(sides));
}

/* A sprite that is the same all along the panel's rows, or its columns, as a gradient or a beam is,
 * needs a stamp of only one line. */
typedef enum { STRIPES_NONE, STRIPES_LEVEL, STRIPES_UPRIGHT, STRIPES_COUNT } Stripes;

typedef struct {
    Image image;
    Stripes stripes;
} Stamp;

/* Whether each texel that filtering reads equals the one that is `across` and `down` from it. */
static bool repeats(const DrawItem *item, int across, int down)
{
    const Image *page = &item->page->image;
    Box read = box_intersect(box_inset(item->source, -1), image_box(page));
    for (int y = read.top; y < read.bottom - down; y++)
        if (memcmp(image_row(page, y) + read.left, image_row(page, y + down) + read.left + across,
                   (size_t)(box_width(read) - across) * sizeof *page->pixels) != 0)
            return false;
    return true;
}

static Stripes find_stripes(const Blit *blit)
{
    const DrawItem *item = blit->item;
    if (box_area(blit->place) < LEAST_STRIPED)
        return STRIPES_NONE;
    bool sideways = item->corners[1].x == item->corners[0].x;
    if (repeats(item, !sideways, sideways))
        return STRIPES_LEVEL;
    return repeats(item, sideways, !sideways) ? STRIPES_UPRIGHT : STRIPES_NONE;
}

/* The part of the sprite that its stamp holds. */
static Box stamped_part(Box place, Stripes stripes)
{
    return box_at(place.left, place.top, stripes == STRIPES_LEVEL ? 1 : box_width(place),
                  stripes == STRIPES_UPRIGHT ? 1 : box_height(place));
}

static int stride_of(Box part)
{
    return int_max(box_width(part), RASTER_LEAST_WIDTH);
}

static Stamp find_stamp(Blitter *blitter, const Blit *blit, Box area)
{
    uint64_t key = stamp_key(blit);
    for (Stripes stripes = STRIPES_NONE; stripes < STRIPES_COUNT; stripes++) {
        Box part = stamped_part(blit->place, stripes);
        Image image =
            stamps_find(blitter->stamps, key + stripes, stride_of(part), box_height(part));
        if (image.pixels)
            return (Stamp){image, stripes};
    }
    Stripes stripes = find_stripes(blit);
    Box part = stamped_part(blit->place, stripes);
    if (box_area(part) > SMALL_STAMP && box_area(part) > WORTHWHILE_SHARE * box_area(area))
        return (Stamp){0};
    Image image = stamps_add(blitter->stamps, key + stripes, stride_of(part), box_height(part));
    if (image.pixels)
        render(blitter, blit, part, &image, box_at(0, 0, box_width(part), box_height(part)));
    return (Stamp){image, stripes};
}

static bool replaces(const DrawItem *item, Box area)
{
    return item->tint == PIXEL_WHITE && box_contains(item->opaque, area);
}

/* The pixels for `area` start at x, y of the image. */
static void blend(const Blitter *blitter, const DrawItem *item, const Image *image, int x, int y,
                  Image *target, Box area)
{
    Box part = box_at(x, y, box_width(area), box_height(area));
    if (replaces(item, area))
        blitter->raster->copy(target, area, image, part);
    else
        blitter->raster->blend(target, area, image, part, draw_item_color(item));
}

static uint32_t tinted(uint32_t pixel, uint32_t color)
{
    uint32_t product = 0;
    for (int shift = 0; shift < 32; shift += 8)
        product |= pixel_scale(pixel >> shift & UINT8_MAX, color >> shift & UINT8_MAX) << shift;
    return product;
}

static void fill_rows(const Blitter *blitter, const DrawItem *item, const Image *column, int y,
                      Image *target, Box area)
{
    uint32_t color = draw_item_color(item);
    for (int top = area.top; top < area.bottom; top++)
        blitter->raster->fill(target, box_at(area.left, top, box_width(area), 1),
                              tinted(*image_row(column, y++), color));
}

static void repeat_row(Blitter *blitter, const DrawItem *item, const Image *row, int x,
                       Image *target, Box area)
{
    Box line = box_at(0, 0, box_width(area), 1);
    image_fill(&blitter->strip, line, 0);
    blitter->raster->blend(&blitter->strip, line, row, box_at(x, 0, line.right, 1),
                           draw_item_color(item));
    /* With a width of zero, all its rows are that one. */
    Image endless = {0, box_height(area), blitter->strip.pixels};
    blitter->raster->blend(target, area, &endless, box_at(0, 0, line.right, endless.height),
                           PIXEL_WHITE);
}

static void blend_by_strips(Blitter *blitter, const Blit *blit, Image *target, Box area)
{
    for (int top = area.top; top < area.bottom; top += STRIP_ROWS) {
        Box part = box_intersect(area, box_at(area.left, top, box_width(area), STRIP_ROWS));
        render(blitter, blit, part, &blitter->strip,
               box_at(0, 0, box_width(part), box_height(part)));
        blend(blitter, blit->item, &blitter->strip, 0, 0, target, part);
    }
}

void blitter_sprite(Blitter *blitter, Image *target, const DrawItem *item, Box area)
{
    Blit blit = describe(item);
    Box source = item->source;
    int x = area.left - blit.place.left, y = area.top - blit.place.top;
    if (blit.upright && box_width(blit.place) == box_width(source) &&
        box_height(blit.place) == box_height(source)) {
        blend(blitter, item, &item->page->image, source.left + x, source.top + y, target, area);
        return;
    }
    Stamp stamp = find_stamp(blitter, &blit, area);
    if (!stamp.image.pixels && replaces(item, area))
        render(blitter, &blit, area, target, area);
    else if (!stamp.image.pixels)
        blend_by_strips(blitter, &blit, target, area);
    else if (stamp.stripes == STRIPES_LEVEL)
        fill_rows(blitter, item, &stamp.image, y, target, area);
    else if (stamp.stripes == STRIPES_UPRIGHT)
        repeat_row(blitter, item, &stamp.image, x, target, area);
    else
        blend(blitter, item, &stamp.image, x, y, target, area);
}
