#include "gfx/cpu/painter.h"

#include <limits.h>

#include "base/memory.h"
#include "gfx/cpu/blitter.h"
#include "gfx/cpu/changes.h"
#include "gfx/cpu/raster.h"

struct Painter {
    Surface frame, still;
    bool owns_frame;
    Changes *changes;
    Blitter *blitter;
    const Raster *raster;
    Damage damage;
};

/* One item on its way to one of the two surfaces. */
typedef struct {
    Painter *painter;
    Surface *target;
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
    if (!painter->owns_frame)
        painter->frame.image.pixels = NULL;
    surface_destroy(&painter->frame);
    surface_destroy(&painter->still);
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
    return &painter->frame.image;
}

void painter_start_on(Painter *painter, Image screen)
{
    REQUIRE(screen.width >= RASTER_LEAST_WIDTH);
    release(painter);
    painter->owns_frame = screen.pixels == NULL;
    painter->frame = painter->owns_frame ? surface_create(screen.width, screen.height)
                                         : (Surface){screen, surface_wrap(&screen)};
    painter->still = surface_create(screen.width, screen.height);
    painter->changes = changes_create(screen.width, screen.height);
    painter->blitter = blitter_create(painter->raster, screen.width, screen.height);
}

static void paint_part(void *context, Box area)
{
    const Stroke *stroke = context;
    const DrawItem *item = stroke->item;
    Blitter *blitter = stroke->painter->blitter;
    stroke->painter->damage.pixels_painted += box_area(area);
    switch ((Shape)item->shape) {
    case SHAPE_FREE:
        stroke->painter->raster->sprite(&stroke->target->image, area.left, area.top, item, area);
        break;
    case SHAPE_ALIGNED:
        blitter_sprite(blitter, stroke->target, item, area);
        break;
    case SHAPE_FILL:
        blitter_fill(blitter, stroke->target, draw_item_color(item), area);
        break;
    case SHAPE_TRIANGLE:
        stroke->painter->raster->triangle(&stroke->target->image, item, area);
        break;
    }
}

static void paint_item(Painter *painter, Step step, Surface *target, const DrawItem *item,
                       int index)
{
    Stroke stroke = {painter, target, item};
    changes_visit(painter->changes, step, index, item->bounds, paint_part, &stroke);
}

static void paint_items(Painter *painter, Step step, Surface *target, const DrawList *list)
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
    image_copy(&painter->frame.image, area.left, area.top, &painter->still.image, area);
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
    if (painter->frame.image.width != list->width || painter->frame.image.height != list->height)
        painter_start_on(painter, (Image){list->width, list->height, NULL});
    painter->damage = (Damage){0};
    changes_plan(painter->changes, list);
    if (!changes_need(painter->changes, STEP_DAMAGE))
        return &painter->damage;

    Box panel = image_box(&painter->frame.image);
    const DrawItem black = {.shape = SHAPE_FILL, .bounds = panel, .tint = PIXEL_BLACK};
    blitter_begin(painter->blitter, list);
    paint_item(painter, STEP_STILL_BLACK, &painter->still, &black, 0);
    paint_items(painter, STEP_STILL_ITEMS, &painter->still, list);
    changes_visit(painter->changes, STEP_COPY_STILL, 0, panel, copy_still, painter);
    paint_item(painter, STEP_FRAME_BLACK, &painter->frame, &black, 0);
    paint_items(painter, STEP_FRAME_ITEMS, &painter->frame, list);
    changes_visit(painter->changes, STEP_DAMAGE, 0, panel, add_damage, &painter->damage);
    return &painter->damage;
}
