#include "gfx/gpu/cover.h"

/* Filtering uses only half of a silhouette's margin. The hair more takes in a pixel that lies just
 * on the border, as at life size. */
#define REACH 0.501f

/* The first pixel whose centre lies past a position, kept within a range. */
static inline int16_t pixel_after(float position, int least, int most)
{
    return (int16_t)lesser(greater(position + 0.5f, (float)least), (float)most);
}

/* Takes boxes of the page to the upright boxes that fit inside their images on the panel. */
static int place_boxes(const DrawItem *item, const Box *texels, int least_area, Box *boxes)
{
    Box source = item->source, bounds = item->bounds;
    Vec2 size = {(float)box_width(source), (float)box_height(source)};
    Affine to_panel = affine_through(item->corners[0], item->corners[1], item->corners[2]);
    to_panel.across = vec2_scale(to_panel.across, 1 / size.x);
    to_panel.down = vec2_scale(to_panel.down, 1 / size.y);
    /* Multisampling blends the pixels along a slanted edge. */
    float margin = item->shape == SHAPE_FREE ? 1 : 0;
    float least_texels = (float)least_area / fabsf(affine_area(&to_panel));
    int count = 0;
    for (int i = 0; i < SILHOUETTE_BOXES && (float)box_area(texels[i]) >= least_texels; i++) {
        Vec2 first = {greater((float)(texels[i].left - source.left) - REACH, 0),
                      greater((float)(texels[i].top - source.top) - REACH, 0)};
        Vec2 last = {lesser((float)(texels[i].right - source.left) + REACH, size.x),
                     lesser((float)(texels[i].bottom - source.top) + REACH, size.y)};
        Vec2 half = vec2_scale(vec2_subtract(last, first), 0.5f);
        if (half.x <= 0 || half.y <= 0)
            continue;
        Vec2 centre = affine_point(&to_panel, vec2_add(first, half));
        float x = fabsf(to_panel.across.x) * half.x - fabsf(to_panel.down.x) * half.y;
        float y = fabsf(to_panel.down.y) * half.y - fabsf(to_panel.across.y) * half.x;
        if (x * y <= 0) /* both are negative nearer a quarter turn */
            continue;
        x = fabsf(x) - margin;
        y = fabsf(y) - margin;
        boxes[count] = (Box){pixel_after(centre.x - x, bounds.left, bounds.right),
                             pixel_after(centre.y - y, bounds.top, bounds.bottom),
                             pixel_after(centre.x + x, bounds.left, bounds.right),
                             pixel_after(centre.y + y, bounds.top, bounds.bottom)};
        count += box_area(boxes[count]) >= least_area;
    }
    return count;
}

static const Silhouette *silhouette_of(const DrawItem *item)
{
    return item->page && item->page->silhouettes && item->content != 0
               ? &item->page->silhouettes[item->content]
               : NULL;
}

int cover_solid(const DrawItem *item, int least_area, Box *boxes)
{
    const Silhouette *silhouette = silhouette_of(item);
    if (!silhouette) {
        boxes[0] = item->opaque;
        return box_area(item->opaque) >= least_area;
    }
    if (pixel_alpha(item->tint) != UINT8_MAX || item->additive)
        return 0;
    return place_boxes(item, silhouette->solid, least_area, boxes);
}

int cover_clear(const DrawItem *item, int least_area, Box *boxes)
{
    const Silhouette *silhouette = silhouette_of(item);
    if (!silhouette || box_is_empty(silhouette->clear[0]))
        return 0;
    return place_boxes(item, silhouette->clear, least_area, boxes);
}
