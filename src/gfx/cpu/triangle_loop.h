/* The body of Raster.triangle, to be compiled once for each width of vector. */
#pragma once

#include "gfx/cpu/pack.h"
#include "gfx/draw_list.h"

/* A level edge is given a slope so slight that it stays within its row across any panel. */
#define LEAST_RISE 1e-4f

/* An edge, taken from its upper end, so that the two triangles that share it compute it alike. */
typedef struct {
    Vec2 top;
    float slope;  /* columns a row */
    float reach;  /* columns from the edge to a pixel outside it: negative on a left edge */
    float fading; /* opacity gained a column to the right */
} Edge;

/* One long edge faces two short ones. */
typedef struct {
    Edge tall, upper, lower;
    bool tall_on_left;
    float bottom;
} Triangle;

static inline Edge make_edge(Vec2 top, Vec2 bottom, bool on_left)
{
    float slope = (bottom.x - top.x) / greater(bottom.y - top.y, LEAST_RISE);
    float reach = greater(fabsf(slope), 1) * (on_left ? -1.0f : 1.0f);
    return (Edge){top, slope, reach, -UINT8_MAX / reach};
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
    return (Triangle){make_edge(a, c, left), make_edge(a, b, !left), make_edge(b, c, !left), left,
                      c.y};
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
            Window window = window_at(target, y, x, to);
            *window.pixels = channels_over(pack_split(color & window.wanted), *window.pixels);
        }
    }
}

static inline Floats least(Floats a, Floats b)
{
    Floats result = {0};
    for (int i = 0; i < PACK; i++)
        result[i] = lesser(a[i], b[i]);
    return result;
}

/* 255 inside the triangle, falling to zero a pixel outside it. */
static inline Pack coverage(const Triangle *triangle, const float at[3], Ints columns)
{
    Floats x = __builtin_convertvector(columns, Floats) + 0.5f;
    Floats gain =
        least(least((x - at[0]) * triangle->tall.fading, (Floats){0}),
              least((x - at[1]) * triangle->upper.fading, (x - at[2]) * triangle->lower.fading));
    Floats loss = least(-gain, (Floats){0} + UINT8_MAX);
    return (Pack)(UINT8_MAX - __builtin_convertvector(loss, Ints));
}

/* Most triangles are slivers, so a row is done a pack at a time with no special middle. */
static inline void fill_smooth(Image *target, const Triangle *triangle, uint32_t color, Box area)
{
    Channels ink = channels_of(color);
    for (int y = area.top; y < area.bottom; y++) {
        float centre = (float)y + 0.5f;
        float at[] = {crossing(&triangle->tall, centre), crossing(&triangle->upper, centre),
                      crossing(&triangle->lower, centre)};
        float tall = at[0] + triangle->tall.reach;
        float upper = at[1] + triangle->upper.reach, lower = at[2] + triangle->lower.reach;
        float start = triangle->tall_on_left ? tall : greater(upper, lower);
        float end = triangle->tall_on_left ? lesser(upper, lower) : tall;
        int from = (int)(lesser(greater(start, area.left), area.right) + 0.5f);
        int to = (int)(lesser(greater(end, area.left), area.right) + 0.5f);
        for (; from < to; from += PACK) {
            Window window = window_at(target, y, from, to);
            Pack covered = coverage(triangle, at, window.columns) & window.wanted;
            *window.pixels = channels_join(channels_mix(pack_split(*window.pixels), ink,
                                                        lanes_spread(covered + (covered >> 7))));
        }
    }
}

static inline void triangle_loop(Image *target, const DrawItem *item, Box area)
{
    Triangle triangle = make_triangle(item);
    if (pixel_alpha(item->tint) == UINT8_MAX)
        fill_smooth(target, &triangle, item->tint, area);
    else
        blend_sharp(target, &triangle, draw_item_color(item), area);
}
