#include "gfx/raster.h"

#include <string.h>

#include "gfx/quad.h"

enum { FRACTION_BITS = 16, ONE = 1 << FRACTION_BITS, HALF = ONE / 2 };

/* A sprite squeezed until a pixel spans more texels than this is too thin to see. */
#define STEEPEST_STEP 4096.0f

/* One of a texel's two coordinates, in fixed point, as a function of the pixel. Whole numbers
 * make it the same wherever painting starts. */
typedef struct {
    int64_t at_corner; /* of the item's bounds */
    int32_t across, down;
    int64_t least, limit; /* of the source */
} Axis;

typedef struct {
    int from, to;
} Run;

static Axis make_axis(float corner, float across, float down, int least, int limit)
{
    return (Axis){(int64_t)(corner * ONE), (int32_t)(across * ONE), (int32_t)(down * ONE),
                  (int64_t)least * ONE, (int64_t)limit * ONE};
}

/* The first x at which start + x * step >= level, for a positive step; within the run. */
static inline int first_reaching(int64_t start, int32_t step, int64_t level, Run run)
{
    if (start + (int64_t)run.from * step >= level)
        return run.from;
    if (start + (int64_t)run.to * step < level)
        return run.to;
    return (int)((level - start + step - 1) / step);
}

/* Narrows a run to where the coordinate is inside the source. */
static inline Run narrow(Run run, const Axis *axis, int64_t start)
{
    if (axis->across < 0)
        return (Run){first_reaching(-start, -axis->across, 1 - axis->limit, run),
                     first_reaching(-start, -axis->across, 1 - axis->least, run)};
    return (Run){first_reaching(start, axis->across, axis->least, run),
                 first_reaching(start, axis->across, axis->limit, run)};
}

typedef uint64_t Pairs __attribute__((vector_size(16)));

/* Reads a texel and its right neighbour at each of four places. */
static inline void gather(const uint32_t *const places[QUAD], int offset, Quad *left, Quad *right)
{
    uint64_t pairs[QUAD];
#pragma GCC unroll 4
    for (int i = 0; i < QUAD; i++)
        memcpy(&pairs[i], places[i] + offset, sizeof pairs[i]);
    Quad first = (Quad)(Pairs){pairs[0], pairs[1]}, second = (Quad)(Pairs){pairs[2], pairs[3]};
    *left = __builtin_shufflevector(first, second, 0, 2, 4, 6);
    *right = __builtin_shufflevector(first, second, 1, 3, 5, 7);
}

typedef struct {
    const uint32_t *texels;
    int stride;
    Lanes blue_red, green_alpha; /* the item's colour */
    bool tinted;
} Brush;

static inline __attribute__((always_inline)) Quad blend_quad(const Brush *brush, Quad u, Quad v,
                                                             Quad beneath)
{
    const uint32_t *places[QUAD];
#pragma GCC unroll 4
    for (int i = 0; i < QUAD; i++)
        places[i] =
            brush->texels + (v[i] >> FRACTION_BITS) * brush->stride + (u[i] >> FRACTION_BITS);
    Quad a, b, c, d;
    gather(places, 0, &a, &b);
    gather(places, brush->stride, &c, &d);
    Pairs any = (Pairs)(a | b | c | d);
    if ((any[0] | any[1]) == 0)
        return beneath;
    Lanes across = lanes_spread(u >> 8 & UINT8_MAX), down = lanes_spread(v >> 8 & UINT8_MAX);
    Lanes blue_red = lanes_mix(lanes_mix(quad_blue_red(a), quad_blue_red(b), across),
                               lanes_mix(quad_blue_red(c), quad_blue_red(d), across), down);
    Lanes green_alpha =
        lanes_mix(lanes_mix(quad_green_alpha(a), quad_green_alpha(b), across),
                  lanes_mix(quad_green_alpha(c), quad_green_alpha(d), across), down);
    if (brush->tinted) {
        blue_red = lanes_multiply(blue_red, brush->blue_red);
        green_alpha = lanes_multiply(green_alpha, brush->green_alpha);
    }
    return quad_over(blue_red, green_alpha, beneath);
}

static void blend_run(const Brush *brush, uint32_t *pixels, int count, uint32_t u, uint32_t v,
                      uint32_t u_step, uint32_t v_step)
{
    const Quad lane = {0, 1, 2, 3};
    Quad us = u + lane * u_step, vs = v + lane * v_step;
    for (; count >= QUAD; count -= QUAD, pixels += QUAD, us += QUAD * u_step, vs += QUAD * v_step)
        *(Quad *)pixels = blend_quad(brush, us, vs, *(Quad *)pixels);
    if (count == 0)
        return;
    /* Lanes past the end sample the page's corner, and are thrown away. */
    Quad wanted = (Quad)(lane < (uint32_t)count);
    Quad rest = {pixels[0], pixels[count > 1], pixels[count - 1], 0};
    rest = blend_quad(brush, us & wanted, vs & wanted, rest);
    pixels[count - 1] = count > 2 ? rest[2] : rest[1];
    pixels[count > 1] = rest[1];
    pixels[0] = rest[0];
}

void raster_sprite(Image *target, int left, int top, const DrawItem *item, Box area)
{
    Affine map = draw_item_to_texels(item);
    Rect steps = affine_extent(&map);
    if (!(steps.w < STEEPEST_STEP && steps.h < STEEPEST_STEP))
        return;
    Box bounds = item->bounds, source = item->source;
    Vec2 corner = affine_point(&map, vec2((float)bounds.left + 0.5f, (float)bounds.top + 0.5f));
    Axis u = make_axis(corner.x, map.across.x, map.down.x, source.left, source.right);
    Axis v = make_axis(corner.y, map.across.y, map.down.y, source.top, source.bottom);
    Quad color = quad_of(draw_item_color(item));
    Brush brush = {item->page->image.pixels, item->page->image.width, quad_blue_red(color),
                   quad_green_alpha(color), color[0] != PIXEL_WHITE};
    for (int y = area.top; y < area.bottom; y++) {
        int64_t u_start = u.at_corner + (int64_t)(y - bounds.top) * u.down;
        int64_t v_start = v.at_corner + (int64_t)(y - bounds.top) * v.down;
        Run run = {area.left - bounds.left, area.right - bounds.left};
        run = narrow(narrow(run, &u, u_start), &v, v_start);
        blend_run(&brush,
                  image_row(target, top + y - area.top) +
                      (left + bounds.left + run.from - area.left),
                  run.to - run.from, (uint32_t)(u_start + (int64_t)run.from * u.across - HALF),
                  (uint32_t)(v_start + (int64_t)run.from * v.across - HALF), (uint32_t)u.across,
                  (uint32_t)v.across);
    }
}
