#include "gfx/raster.h"

#include "gfx/quad.h"

/* A level edge is given a slope so slight that it stays within its row across any panel. */
#define LEAST_RISE 1e-4f

typedef float Floats __attribute__((vector_size(16)));
typedef int32_t Ints __attribute__((vector_size(16)));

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

static void blend_sharp(Image *target, const Triangle *triangle, uint32_t color, Box area)
{
    for (int y = area.top; y < area.bottom; y++) {
        float centre = (float)y + 0.5f;
        if (centre < triangle->tall.top.y || centre >= triangle->bottom)
            continue;
        const Edge *other = centre < triangle->lower.top.y ? &triangle->upper : &triangle->lower;
        const Edge *left = triangle->tall_on_left ? &triangle->tall : other;
        const Edge *right = triangle->tall_on_left ? other : &triangle->tall;
        int from = column_from(crossing(left, centre), area);
        quad_blend_run(image_row(target, y) + from,
                       column_from(crossing(right, centre), area) - from, color);
    }
}

static inline Floats least(Floats a, Floats b)
{
    return (Floats){lesser(a[0], b[0]), lesser(a[1], b[1]), lesser(a[2], b[2]), lesser(a[3], b[3])};
}

/* 255 inside the triangle, falling to zero a pixel outside it. */
static inline Quad coverage(const Triangle *triangle, const float at[3], Ints columns)
{
    Floats x = __builtin_convertvector(columns, Floats) + 0.5f;
    Floats gain =
        least(least((x - at[0]) * triangle->tall.fading, (Floats){0}),
              least((x - at[1]) * triangle->upper.fading, (x - at[2]) * triangle->lower.fading));
    Floats loss = least(-gain, (Floats){0} + UINT8_MAX);
    return (Quad)(UINT8_MAX - __builtin_convertvector(loss, Ints));
}

static inline Quad mix_in(Quad beneath, Quad color, Quad amounts)
{
    Lanes amount = lanes_spread(amounts + (amounts >> 7));
    return quad_join(lanes_mix(quad_blue_red(beneath), quad_blue_red(color), amount),
                     lanes_mix(quad_green_alpha(beneath), quad_green_alpha(color), amount));
}

/* Most triangles are slivers, so a row is done four pixels at a time with no special middle. */
static void fill_smooth(Image *target, const Triangle *triangle, uint32_t color, Box area)
{
    int last_quad = target->width - QUAD;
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
        for (uint32_t *row = image_row(target, y); from < to; from += QUAD) {
            int x = int_min(from, last_quad);
            Ints columns = x + (Ints){0, 1, 2, 3};
            Quad wanted = (Quad)((columns >= from) & (columns < to));
            Quad *pixels = (Quad *)(row + x);
            *pixels = mix_in(*pixels, quad_of(color), coverage(triangle, at, columns) & wanted);
        }
    }
}

void raster_triangle(Image *target, const DrawItem *item, Box area)
{
    Triangle triangle = make_triangle(item);
    if (pixel_alpha(item->tint) == UINT8_MAX && target->width >= QUAD)
        fill_smooth(target, &triangle, item->tint, area);
    else
        blend_sharp(target, &triangle, draw_item_color(item), area);
}
