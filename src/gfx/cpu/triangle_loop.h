/* The body of Raster.triangle. */
#pragma once

#include "gfx/cpu/pack.h"
#include "gfx/draw_list.h"

/* A level edge is given a slope so slight that it stays within its row across any panel. */
#define LEAST_RISE 1e-4f

/* Fixed point with room for a panel whose sides add up to FARTHEST pixels. */
enum { DEPTH_BITS = 17, FENCE_BITS = 12, FARTHEST = 8000, FLATTEST_FENCE = 48 };

/* An edge, taken from its upper end, so that the two triangles that share it compute it alike. */
typedef struct {
    Vec2 top;
    float slope; /* columns a row */
} Edge;

/* One long edge faces two short ones. */
typedef struct {
    Edge tall, upper, lower;
    bool tall_on_left;
    float bottom;
} Triangle;

static inline Edge make_edge(Vec2 top, Vec2 bottom)
{
    return (Edge){top, (bottom.x - top.x) / greater(bottom.y - top.y, LEAST_RISE)};
}

static inline void order(Vec2 *upper, Vec2 *lower)
{
    if (lower->y < upper->y) {
        Vec2 swapped = *upper;
        *upper = *lower;
        *lower = swapped;
    }
}

static inline Triangle make_triangle(const DrawItem *item)
{
    Vec2 a = item->corners[0], b = item->corners[1], c = item->corners[2];
    order(&a, &b);
    order(&b, &c);
    order(&a, &b);
    Affine face = affine_through(a, b, c);
    bool left = affine_area(&face) > 0;
    return (Triangle){make_edge(a, c), make_edge(a, b), make_edge(b, c), left, c.y};
}

static inline float crossing(const Edge *edge, float y)
{
    return edge->top.x + (y - edge->top.y) * edge->slope;
}

/* The first column of the area whose centre is not left of x. */
static inline int column_from(float x, Box area)
{
    float before = lesser(greater(x, area.left), area.right) - 0.5f;
    int column = (int)before;
    return column + ((float)column < before);
}

static inline void blend_sharp(Image *target, const Triangle *triangle, uint32_t color, Box area)
{
    for (int y = area.top; y < area.bottom; y++) {
        float centre = (float)y + 0.5f;
        if (centre < triangle->tall.top.y || centre >= triangle->bottom)
            continue;
        const Edge *other = centre < triangle->lower.top.y ? &triangle->upper : &triangle->lower;
        const Edge *left = triangle->tall_on_left ? &triangle->tall : other;
        const Edge *right = triangle->tall_on_left ? other : &triangle->tall;
        int to = column_from(crossing(right, centre), area);
        for (int x = column_from(crossing(left, centre), area); x < to; x += PACK) {
            Window window = window_at(image_row(target, y), target->width - PACK, x, to);
            *window.pixels = pack_over(color & window.wanted, *window.pixels);
        }
    }
}

/* A number in fixed point, which changes evenly over the rows. */
typedef struct {
    int32_t value, down;
} Slope;

/* One edge of an opaque triangle, from the corner of the item's bounds. */
typedef struct {
    Slope depth;    /* of a pixel's centre, inside a line that runs one pixel outside the edge */
    int32_t across; /* the depth gained in a column */
    Slope fence;    /* the column where the depth is zero, or else one far outside */
} Fringe;

static inline int32_t fixed(float value, int bits)
{
    return (int32_t)(value * (float)(1 << bits));
}

static inline Fringe make_fringe(const Edge *edge, bool on_left, Box bounds, int rows_down)
{
    float reach = greater(fabsf(edge->slope), 1) * (on_left ? -1.0f : 1.0f), gain = -1 / reach;
    float fence = crossing(edge, (float)bounds.top + 0.5f) + reach - (float)bounds.left;
    float depth = lesser(greater((0.5f - fence) * gain, -FARTHEST), FARTHEST);
    Fringe fringe = {
        {fixed(depth + 0.5f / WHOLE_SHARE, DEPTH_BITS), fixed(-edge->slope * gain, DEPTH_BITS)},
        fixed(gain, DEPTH_BITS),
        {fixed(on_left ? 0 : FARTHEST, FENCE_BITS), 0}};
    if (fabsf(reach) < FLATTEST_FENCE && fabsf(fence) < FARTHEST)
        fringe.fence = (Slope){fixed(fence + 0.5f, FENCE_BITS), fixed(edge->slope, FENCE_BITS)};
    fringe.depth.value += rows_down * fringe.depth.down;
    fringe.fence.value += rows_down * fringe.fence.down;
    return fringe;
}

/* Most triangles are slivers, so a row is done a pack at a time with no special middle. */
static ALWAYS_INLINE void fill_smooth(Image *target, const Triangle *triangle, const DrawItem *item,
                                      Box area, bool tall_on_left)
{
    const Box bounds = item->bounds;
    const int skipped = area.top - bounds.top, stride = target->width;
    const int left = area.left - bounds.left, right = area.right - bounds.left;
    Fringe a = make_fringe(&triangle->tall, tall_on_left, bounds, skipped);
    Fringe b = make_fringe(&triangle->upper, !tall_on_left, bounds, skipped);
    Fringe c = make_fringe(&triangle->lower, !tall_on_left, bounds, skipped);
    Ints in_a = ints_of(a.depth.value), in_b = ints_of(b.depth.value),
         in_c = ints_of(c.depth.value);
    const Pack ink = pack_of(item->tint);
    uint32_t *const corner = image_row(target, area.top) + bounds.left;
    for (ptrdiff_t row = 0, rows = box_height(area); row < rows; row++) {
        int start = tall_on_left ? a.fence.value : int_max(b.fence.value, c.fence.value);
        int end = tall_on_left ? int_min(b.fence.value, c.fence.value) : a.fence.value;
        int to = int_min(end >> FENCE_BITS, right);
        for (int x = int_max(start >> FENCE_BITS, left); x < to; x += PACK) {
            Window window = window_at(corner + row * stride, stride - PACK - bounds.left, x, to);
            Ints depth = ints_least(
                ints_least(in_a + window.columns * a.across, in_b + window.columns * b.across),
                ints_least(in_c + window.columns * c.across, ints_of(1 << DEPTH_BITS)));
            Pack covered = (Pack)ints_greatest(depth, ints_of(0)) >> (DEPTH_BITS - SHARE_BITS);
            *window.pixels = pack_mix(*window.pixels, ink, shares_of(covered & window.wanted));
        }
        in_a += a.depth.down, in_b += b.depth.down, in_c += c.depth.down;
        a.fence.value += a.fence.down, b.fence.value += b.fence.down, c.fence.value += c.fence.down;
    }
}

static inline void triangle_loop(Image *target, const DrawItem *item, Box area)
{
    Triangle triangle = make_triangle(item);
    if (pixel_alpha(item->tint) < UINT8_MAX)
        blend_sharp(target, &triangle, draw_item_color(item), area);
    else if (triangle.tall_on_left)
        fill_smooth(target, &triangle, item, area, true);
    else
        fill_smooth(target, &triangle, item, area, false);
}
