#include "gfx/raster.h"

#include "gfx/quad.h"

/* An edge, taken from its upper end, so that the two triangles that share it compute it alike. */
typedef struct {
    Vec2 top;
    float slope;  /* columns a row */
    float reach;  /* columns to a pixel's distance from the edge */
    float fading; /* opacity gained a column to the right: positive on a left edge */
} Edge;

/* A level edge is given a slope so slight that it stays within its row across any panel. */
#define LEAST_RISE 1e-4f

static Edge make_edge(Vec2 top, Vec2 bottom, bool on_left)
{
    float slope = (bottom.x - top.x) / greater(bottom.y - top.y, LEAST_RISE);
    float reach = greater(1, fabsf(slope));
    return (Edge){top, slope, reach, (on_left ? UINT8_MAX : -UINT8_MAX) / reach};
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

static inline void blend(uint32_t *pixel, uint32_t color)
{
    *pixel = color + pixel_scale(*pixel, UINT8_MAX - pixel_alpha(color));
}

/* One long edge faces two short ones. */
typedef struct {
    Edge edges[3];
    bool long_on_left;
    float top, middle, bottom;
    uint32_t color;
} Triangle;

static void order(Vec2 *upper, Vec2 *lower)
{
    if (lower->y < upper->y) {
        Vec2 swapped = *upper;
        *upper = *lower;
        *lower = swapped;
    }
}

static Triangle make_triangle(const DrawItem *item)
{
    Vec2 a = item->corners[0], b = item->corners[1], c = item->corners[2];
    order(&a, &b);
    order(&b, &c);
    order(&a, &b);
    Affine face = affine_through(a, b, c);
    bool left = affine_area(&face) > 0;
    return (Triangle){{make_edge(a, c, left), make_edge(a, b, !left), make_edge(b, c, !left)},
                      left,
                      a.y,
                      b.y,
                      c.y,
                      draw_item_color(item)};
}

static inline void fade(uint32_t *row, int from, int to, const Triangle *triangle,
                        const float at[3])
{
    const Edge *edges = triangle->edges;
    for (int x = from; x < to; x++) {
        float centre = (float)x + 0.5f;
        float loss =
            lesser(lesser((centre - at[0]) * edges[0].fading, 0),
                   lesser((centre - at[1]) * edges[1].fading, (centre - at[2]) * edges[2].fading));
        if (loss > -UINT8_MAX)
            blend(&row[x], pixel_scale(triangle->color, (unsigned)(UINT8_MAX + loss)));
    }
}

static inline void fade_around(uint32_t *row, int from, int to, const Triangle *triangle,
                               const float at[3], Box area)
{
    const Edge *edges = triangle->edges;
    bool left = triangle->long_on_left;
    float start =
        left ? at[0] - edges[0].reach : greater(at[1] - edges[1].reach, at[2] - edges[2].reach);
    float end =
        left ? lesser(at[1] + edges[1].reach, at[2] + edges[2].reach) : at[0] + edges[0].reach;
    int first = column_from(start, area), last = column_from(end, area);
    if (from >= to)
        from = to = last;
    fade(row, first, from, triangle, at);
    fade(row, to, last, triangle, at);
}

void raster_triangle(Image *target, const DrawItem *item, Box area)
{
    Triangle triangle = make_triangle(item);
    const Edge *edges = triangle.edges;
    uint32_t color = triangle.color;
    for (int y = area.top; y < area.bottom; y++) {
        uint32_t *row = image_row(target, y);
        float centre = (float)y + 0.5f;
        float at[] = {crossing(&edges[0], centre), crossing(&edges[1], centre),
                      crossing(&edges[2], centre)};
        int from = 0, to = 0;
        if (centre >= triangle.top && centre < triangle.bottom) {
            float short_at = centre < triangle.middle ? at[1] : at[2];
            from = column_from(triangle.long_on_left ? at[0] : short_at, area);
            to = column_from(triangle.long_on_left ? short_at : at[0], area);
        }
        if (pixel_alpha(color) < UINT8_MAX) {
            quad_blend_run(row + from, to - from, color);
            continue;
        }
        quad_fill_run(row + from, to - from, color);
        fade_around(row, from, to, &triangle, at, area);
    }
}
