#include "gfx/cpu/painter.h"

#include <limits.h>

#include "base/memory.h"
#include "gfx/cpu/blitter.h"
#include "gfx/cpu/changes.h"
#include "gfx/cpu/raster.h"

enum { CACHE_LINE_BYTES = 64, SPARE_ROWS = 2 };

struct Painter {
    Image frame, still;
    Image storage; /* of the still layers, and of the frame unless that is borrowed */
    Changes *changes;
    Blitter *blitter;
    const Raster *raster;
    Damage damage;
};

/* One item on its way to one of the two images. */
typedef struct {
    Painter *painter;
    Image *target;
    const DrawItem *item;
} Stroke;

Painter *painter_create(void)
{
    return painter_create_with(raster_best());
}

Painter *painter_create_with(const Raster *raster)
{
    Painter *painter = memory_zeroed(sizeof *painter);
    painter->raster = raster;
    return painter;
}

static void release(Painter *painter)
{
    image_destroy(&painter->storage);
    changes_destroy(painter->changes);
    blitter_destroy(painter->blitter);
}

void painter_destroy(Painter *painter)
{
    if (painter)
        release(painter);
    free(painter);
}

const Image *painter_image(const Painter *painter)
{
    return &painter->frame;
}

/* A cell's row is then one line of the processor's cache, and not parts of two. */
static uint32_t *on_cache_line(uint32_t *pixels)
{
    return pixels + (-(uintptr_t)pixels % CACHE_LINE_BYTES) / sizeof *pixels;
}

void painter_start_on(Painter *painter, Image screen)
{
    REQUIRE(screen.width >= RASTER_LEAST_WIDTH);
    release(painter);
    size_t size = (size_t)screen.width * (size_t)screen.height;
    painter->storage =
        image_create(screen.width, screen.height * (screen.pixels ? 1 : 2) + SPARE_ROWS);
    painter->still = (Image){screen.width, screen.height, on_cache_line(painter->storage.pixels)};
    painter->frame = screen;
    if (!screen.pixels)
        painter->frame.pixels = painter->still.pixels + size;
    painter->changes = changes_create(screen.width, screen.height);
    painter->blitter = blitter_create(painter->raster, screen.width, screen.height);
}

static void paint_group(const Stroke *stroke, Box area)
{
    for (int i = 1; i < draw_item_span(stroke->item); i++) {
        Box part = box_intersect(area, stroke->item[i].bounds);
        if (box_is_empty(part))
            continue;
        stroke->painter->damage.pixels_painted += box_area(part);
        stroke->painter->raster->triangle(stroke->target, &stroke->item[i], part);
    }
}

static void paint_part(void *context, Box area)
{
    const Stroke *stroke = context;
    const DrawItem *item = stroke->item;
    const Raster *raster = stroke->painter->raster;
    stroke->painter->damage.pixels_painted += item->shape == SHAPE_GROUP ? 0 : box_area(area);
    switch ((Shape)item->shape) {
    case SHAPE_FREE:
        raster->sprite(stroke->target, area.left, area.top, item, area);
        break;
    case SHAPE_ALIGNED:
        blitter_sprite(stroke->painter->blitter, stroke->target, item, area);
        break;
    case SHAPE_FILL:
        raster->fill(stroke->target, area, draw_item_color(item));
        break;
    case SHAPE_TRIANGLE:
        raster->triangle(stroke->target, item, area);
        break;
    case SHAPE_GROUP:
        paint_group(stroke, area);
        break;
    }
}

static void paint_item(Painter *painter, Step step, Image *target, const DrawItem *item, int index)
{
    Stroke stroke = {painter, target, item};
    changes_visit(painter->changes, step, index, item->bounds, paint_part, &stroke);
}

static void paint_items(Painter *painter, Step step, Image *target, const DrawList *list)
{
    if (!changes_need(painter->changes, step))
        return;
    ItemIndices involved = changes_involve(painter->changes);
    for (const uint16_t *index = involved.indices; index < involved.indices + involved.count;
         index++)
        paint_item(painter, step, target, &list->items[*index], *index);
}

static void copy_still(void *context, Box area)
{
    Painter *painter = context;
    painter->damage.pixels_painted += box_area(area);
    painter->raster->copy(&painter->frame, area, &painter->still, area);
}

/* Joins the box to the one that it wastes least with, if that wastes nothing or none is free. */
static void add_damage(void *context, Box box)
{
    Damage *damage = context;
    int best = 0, least_waste = INT_MAX;
    for (int i = damage->count - 1; i >= 0 && least_waste > 0; i--) {
        Box other = damage->boxes[i];
        int waste = box_area(box_union(other, box)) - box_area(other) - box_area(box);
        if (waste < least_waste) {
            best = i;
            least_waste = waste;
        }
    }
    if (least_waste > 0 && damage->count < DAMAGE_MAX_BOXES)
        damage->boxes[damage->count++] = box;
    else
        damage->boxes[best] = box_union(damage->boxes[best], box);
}

const Damage *painter_paint(Painter *painter, const DrawList *list)
{
    if (painter->frame.width != list->width || painter->frame.height != list->height)
        painter_start_on(painter, (Image){list->width, list->height, NULL});
    painter->damage = (Damage){0};
    changes_plan(painter->changes, list);
    if (!changes_need(painter->changes, STEP_DAMAGE))
        return &painter->damage;

    Box panel = image_box(&painter->frame);
    const DrawItem black = {.shape = SHAPE_FILL, .bounds = panel, .tint = PIXEL_BLACK};
    paint_item(painter, STEP_STILL_BLACK, &painter->still, &black, 0);
    paint_items(painter, STEP_STILL_ITEMS, &painter->still, list);
    changes_visit(painter->changes, STEP_COPY_STILL, 0, panel, copy_still, painter);
    paint_item(painter, STEP_FRAME_BLACK, &painter->frame, &black, 0);
    paint_items(painter, STEP_FRAME_ITEMS, &painter->frame, list);
    changes_visit(painter->changes, STEP_DAMAGE, 0, panel, add_damage, &painter->damage);
    return &painter->damage;
}
