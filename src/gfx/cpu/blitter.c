#include "gfx/cpu/blitter.h"

#include "base/memory.h"
#include "gfx/cpu/raster.h"
#include "gfx/digest.h"
#include "gfx/sheet.h"

enum {
    STRIP_ROWS = 16,
    SMALL_STAMP = 160 * 160, /* pixels; one this small is always worth making */
    WORTHWHILE_SHARE = 3,    /* a larger one, if a third of it is wanted at once */
    SHEET_SCREENS = 3,       /* the height of the sheet of stamps, in short sides */
};

/* Setting and clearing a transform allocates, so a page is wrapped once with and once without. */
typedef struct {
    uint32_t id;
    Surface plain, scaled;
} WrappedPage;

/* Where the pixels for an area come from. */
typedef struct {
    const Surface *surface;
    int x, y;
} Source;

struct Blitter {
    const Raster *raster;
    Sheet *sheet;
    Surface stamps;
    Surface strip;       /* for a sprite that has no stamp */
    Surface solid, tint; /* one pixel, repeated; `tint` masks each channel apart */
    int page_count;
    WrappedPage pages[DRAW_LIST_MAX_PAGES];
};

Blitter *blitter_create(const Raster *raster, int panel_width, int panel_height)
{
    Blitter *blitter = memory_zeroed(sizeof *blitter);
    blitter->raster = raster;
    int long_side = int_max(panel_width, panel_height),
        short_side = int_min(panel_width, panel_height);
    blitter->stamps = surface_create(long_side + long_side / 4, SHEET_SCREENS * short_side);
    blitter->sheet = sheet_create(blitter->stamps.image.width, blitter->stamps.image.height);
    blitter->strip = surface_create(panel_width, STRIP_ROWS);
    blitter->solid = surface_create(1, 1);
    blitter->tint = surface_create(1, 1);
    pixman_image_set_repeat(blitter->solid.pixman, PIXMAN_REPEAT_NORMAL);
    pixman_image_set_repeat(blitter->tint.pixman, PIXMAN_REPEAT_NORMAL);
    pixman_image_set_component_alpha(blitter->tint.pixman, true);
    return blitter;
}

static void unwrap_pages(Blitter *blitter)
{
    for (; blitter->page_count > 0; blitter->page_count--) {
        pixman_image_unref(blitter->pages[blitter->page_count - 1].plain.pixman);
        pixman_image_unref(blitter->pages[blitter->page_count - 1].scaled.pixman);
    }
}

void blitter_destroy(Blitter *blitter)
{
    if (!blitter)
        return;
    unwrap_pages(blitter);
    sheet_destroy(blitter->sheet);
    surface_destroy(&blitter->stamps);
    surface_destroy(&blitter->strip);
    surface_destroy(&blitter->solid);
    surface_destroy(&blitter->tint);
    free(blitter);
}

static WrappedPage wrap_page(const Page *page)
{
    WrappedPage wrapped = {page->id,
                           {page->image, surface_wrap(&page->image)},
                           {page->image, surface_wrap(&page->image)}};
    pixman_transform_t any;
    pixman_transform_init_translate(&any, pixman_fixed_1, 0);
    pixman_image_set_transform(wrapped.scaled.pixman, &any);
    pixman_image_set_filter(wrapped.scaled.pixman, PIXMAN_FILTER_BILINEAR, NULL, 0);
    return wrapped;
}

void blitter_begin(Blitter *blitter, const DrawList *list)
{
    sheet_next_frame(blitter->sheet);
    bool same = blitter->page_count == list->page_count;
    for (int i = 0; same && i < list->page_count; i++)
        same = blitter->pages[i].id == list->pages[i]->id;
    if (same)
        return;
    unwrap_pages(blitter);
    for (int i = 0; i < list->page_count; i++)
        blitter->pages[blitter->page_count++] = wrap_page(list->pages[i]);
}

static const WrappedPage *find_page(const Blitter *blitter, const Page *page)
{
    int i = 0;
    while (i < blitter->page_count && blitter->pages[i].id != page->id)
        i++;
    REQUIRE(i < blitter->page_count);
    return &blitter->pages[i];
}

static const Surface *colored(Surface *pixel, uint32_t color)
{
    pixel->image.pixels[0] = color;
    return pixel;
}

static void composite(pixman_op_t operation, Source source, const Surface *mask, Surface *target,
                      Box area)
{
    pixman_image_composite32(operation, source.surface->pixman, mask ? mask->pixman : NULL,
                             target->pixman, source.x, source.y, 0, 0, area.left, area.top,
                             box_width(area), box_height(area));
}

void blitter_fill(Blitter *blitter, Surface *target, uint32_t color, Box area)
{
    if (pixel_alpha(color) == UINT8_MAX)
        image_fill(&target->image, area, color);
    else
        composite(PIXMAN_OP_OVER, (Source){colored(&blitter->solid, color), 0, 0}, NULL, target,
                  area);
}

/* An aligned sprite, before it is cut to its bounds. */
typedef struct {
    const DrawItem *item;
    Box place;
    bool upright; /* neither turned nor mirrored */
    uint32_t dye; /* the colour that its stamp is given, since pixman cannot tint as it blends */
} Blit;

static Blit describe(const Blitter *blitter, const DrawItem *item)
{
    Vec2 a = item->corners[1], b = item->corners[2];
    return (Blit){item,
                  {(int16_t)lesser(a.x, b.x), (int16_t)lesser(a.y, b.y), (int16_t)greater(a.x, b.x),
                   (int16_t)greater(a.y, b.y)},
                  a.x > item->corners[0].x && b.y > item->corners[0].y,
                  blitter->raster->blend ? PIXEL_WHITE : item->tint | PIXEL_BLACK};
}

static void scale_into(Blitter *blitter, const Blit *blit, Box part, Surface *target, Box area)
{
    Box source = blit->item->source;
    pixman_transform_t transform = {{
        {pixman_int_to_fixed(box_width(source)) / box_width(blit->place), 0,
         pixman_int_to_fixed(source.left)},
        {0, pixman_int_to_fixed(box_height(source)) / box_height(blit->place),
         pixman_int_to_fixed(source.top)},
        {0, 0, pixman_fixed_1},
    }};
    const Surface *page = &find_page(blitter, blit->item->page)->scaled;
    pixman_image_set_transform(page->pixman, &transform);
    if (box_area(part) == box_area(blit->place))
        image_prefetch(&page->image, source);
    composite(PIXMAN_OP_SRC,
              (Source){page, part.left - blit->place.left, part.top - blit->place.top}, NULL,
              target, area);
    if (blit->dye != PIXEL_WHITE)
        composite(PIXMAN_OP_IN_REVERSE, (Source){colored(&blitter->solid, PIXEL_WHITE), 0, 0},
                  colored(&blitter->tint, blit->dye), target, area);
}

/* The sprite is moved to the origin first, so that rounding is the same wherever it stands. */
static void turn_into(const Blitter *blitter, const Blit *blit, Box part, Surface *target, Box area)
{
    DrawItem local = *blit->item;
    for (int i = 0; i < COUNT_OF(local.corners); i++)
        local.corners[i] = vec2_subtract(local.corners[i], vec2(blit->place.left, blit->place.top));
    local.bounds = (Box){0};
    local.tint = blit->dye;
    local.additive = false;
    image_fill(&target->image, area, 0);
    part = box_at(part.left - blit->place.left, part.top - blit->place.top, box_width(part),
                  box_height(part));
    blitter->raster->sprite(&target->image, area.left, area.top, &local, part);
}

/* Draws a part of the sprite, at full opacity, over the whole of `area`. */
static void render(Blitter *blitter, const Blit *blit, Box part, Surface *target, Box area)
{
    if (blit->upright)
        scale_into(blitter, blit, part, target, area);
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
    key = digest_add(key, blit->dye);
    return digest_add(digest_add(key, pack(item->source)), pack(sides));
}

static const SheetEntry *find_stamp(Blitter *blitter, const Blit *blit, Box area)
{
    uint64_t key = stamp_key(blit);
    const SheetEntry *stamp = sheet_find(blitter->sheet, key);
    int size = box_area(blit->place);
    if (stamp || (size > SMALL_STAMP && size > WORTHWHILE_SHARE * box_area(area)))
        return stamp;
    stamp = sheet_add(blitter->sheet, key, box_width(blit->place), box_height(blit->place));
    if (stamp)
        render(blitter, blit, blit->place, &blitter->stamps, stamp->box);
    return stamp;
}

static void blend(Blitter *blitter, const DrawItem *item, Source source, Surface *target, Box area)
{
    const Image *image = &source.surface->image;
    Box part = box_at(source.x, source.y, box_width(area), box_height(area));
    if (item->tint == PIXEL_WHITE && box_contains(item->opaque, area)) {
        image_copy(&target->image, area.left, area.top, image, part);
    } else if (blitter->raster->blend) {
        blitter->raster->blend(&target->image, area, image, part,
                               (Blend){item->tint, item->additive});
    } else {
        image_prefetch(image, part);
        composite(item->additive ? PIXMAN_OP_ADD : PIXMAN_OP_OVER, source,
                  pixel_alpha(item->tint) < UINT8_MAX ? colored(&blitter->solid, item->tint) : NULL,
                  target, area);
    }
}

static void blend_by_strips(Blitter *blitter, const Blit *blit, Surface *target, Box area)
{
    for (int top = area.top; top < area.bottom; top += STRIP_ROWS) {
        Box part = box_intersect(area, box_at(area.left, top, box_width(area), STRIP_ROWS));
        render(blitter, blit, part, &blitter->strip,
               box_at(0, 0, box_width(part), box_height(part)));
        blend(blitter, blit->item, (Source){&blitter->strip, 0, 0}, target, part);
    }
}

void blitter_sprite(Blitter *blitter, Surface *target, const DrawItem *item, Box area)
{
    Blit blit = describe(blitter, item);
    int x = area.left - blit.place.left, y = area.top - blit.place.top;
    if (blit.upright && blit.dye == PIXEL_WHITE &&
        box_width(blit.place) == box_width(item->source) &&
        box_height(blit.place) == box_height(item->source)) {
        Source page = {&find_page(blitter, item->page)->plain, item->source.left + x,
                       item->source.top + y};
        blend(blitter, item, page, target, area);
        return;
    }
    const SheetEntry *stamp = find_stamp(blitter, &blit, area);
    if (stamp)
        blend(blitter, item, (Source){&blitter->stamps, stamp->box.left + x, stamp->box.top + y},
              target, area);
    else
        blend_by_strips(blitter, &blit, target, area);
}
