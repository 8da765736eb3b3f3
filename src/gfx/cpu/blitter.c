#include "gfx/cpu/blitter.h"

#include "base/memory.h"
#include "gfx/cpu/stamps.h"
#include "gfx/digest.h"

enum {
    STRIP_ROWS = 16,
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

static Image find_stamp(Blitter *blitter, const Blit *blit, Box area)
{
    uint64_t key = stamp_key(blit);
    Box whole = box_at(0, 0, box_width(blit->place), box_height(blit->place));
    int size = box_area(whole), stride = int_max(whole.right, RASTER_LEAST_WIDTH);
    Image stamp = stamps_find(blitter->stamps, key, stride, whole.bottom);
    if (stamp.pixels || (size > SMALL_STAMP && size > WORTHWHILE_SHARE * box_area(area)))
        return stamp;
    stamp = stamps_add(blitter->stamps, key, stride, whole.bottom);
    if (stamp.pixels)
        render(blitter, blit, blit->place, &stamp, whole);
    return stamp;
}

/* The pixels for `area` start at x, y of the image. */
static void blend(const Blitter *blitter, const DrawItem *item, const Image *image, int x, int y,
                  Image *target, Box area)
{
    Box part = box_at(x, y, box_width(area), box_height(area));
    if (item->tint == PIXEL_WHITE && box_contains(item->opaque, area))
        blitter->raster->copy(target, area, image, part);
    else
        blitter->raster->blend(target, area, image, part, draw_item_color(item));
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
    Image stamp = find_stamp(blitter, &blit, area);
    if (stamp.pixels)
        blend(blitter, item, &stamp, x, y, target, area);
    else
        blend_by_strips(blitter, &blit, target, area);
}
