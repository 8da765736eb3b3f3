/* The body of Raster.sprite, to be compiled once for each width of vector. */
#pragma once

#include <string.h>

#include "gfx/cpu/pack.h"
#include "gfx/draw_list.h"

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

/* A texel and its right neighbour, for each of half the pixels of a pack. */
typedef uint64_t Pairs __attribute__((vector_size(PACK_BYTES)));

static inline uint64_t pair_at(const uint32_t *texel)
{
    uint64_t pair;
    memcpy(&pair, texel, sizeof pair);
    return pair;
}

/* One instruction shuffles two vectors only as floats, and only within each half. */
static inline void gather(const uint32_t *texels, const uint32_t at[PACK], Pack *left, Pack *right)
{
#define PAIR(i) pair_at(texels + at[i])
#ifdef __AVX2__
    Floats a = (Floats)(Pairs){PAIR(0), PAIR(1), PAIR(4), PAIR(5)};
    Floats b = (Floats)(Pairs){PAIR(2), PAIR(3), PAIR(6), PAIR(7)};
    *left = (Pack)__builtin_shufflevector(a, b, 0, 2, 8, 10, 4, 6, 12, 14);
    *right = (Pack)__builtin_shufflevector(a, b, 1, 3, 9, 11, 5, 7, 13, 15);
#else
    Floats a = (Floats)(Pairs){PAIR(0), PAIR(1)}, b = (Floats)(Pairs){PAIR(2), PAIR(3)};
    *left = (Pack)__builtin_shufflevector(a, b, 0, 2, 4, 6);
    *right = (Pack)__builtin_shufflevector(a, b, 1, 3, 5, 7);
#endif
#undef PAIR
}

static inline bool is_clear(Pack pixels)
{
#ifdef __AVX2__
    return _mm256_testz_si256((__m256i)pixels, (__m256i)pixels);
#else
    return (((Pairs)pixels)[0] | ((Pairs)pixels)[1]) == 0;
#endif
}

typedef struct {
    const uint32_t *texels;
    uint32_t stride;
    Channels color;
    bool tinted;
} Brush;

/* Pixels that are not wanted sample the page's corner, and lose what they find. */
static inline void blend_window(const Brush *brush, Window window, Pack u, Pack v)
{
    uint32_t at[PACK];
    *(Pack *)at = ((v >> FRACTION_BITS) * brush->stride + (u >> FRACTION_BITS)) & window.wanted;
    __asm__("" : "+m"(at)); /* loading the offsets back is quicker than picking them out */
    Pack a, b, c, d;
    gather(brush->texels, at, &a, &b);
    gather(brush->texels + brush->stride, at, &c, &d);
    if (is_clear((a | b | c | d) & window.wanted))
        return;
    Lanes across = lanes_spread(u >> 8 & UINT8_MAX), down = lanes_spread(v >> 8 & UINT8_MAX);
    Channels sample = channels_mix(channels_mix(pack_split(a), pack_split(b), across),
                                   channels_mix(pack_split(c), pack_split(d), across), down);
    if (brush->tinted)
        sample = channels_multiply(sample, brush->color);
    sample.blue_red &= (Lanes)window.wanted;
    sample.green_alpha &= (Lanes)window.wanted;
    *window.pixels = channels_over(sample, *window.pixels);
}

static inline void prefetch_texels(const DrawItem *item, const Affine *to_texels, Box area)
{
    Rect pixels = {area.left, area.top, (float)box_width(area), (float)box_height(area)};
    Affine place = affine_compose(to_texels, affine_onto(pixels));
    Rect seen = affine_extent(&place);
    Box source = item->source;
    image_prefetch(&item->page->image,
                   (Box){(int16_t)float_clamp(seen.x, source.left, source.right),
                         (int16_t)float_clamp(seen.y, source.top, source.bottom),
                         (int16_t)float_clamp(seen.x + seen.w + 1, source.left, source.right),
                         (int16_t)float_clamp(seen.y + seen.h + 1, source.top, source.bottom)});
}

static inline void sprite_loop(Image *target, int left, int top, const DrawItem *item, Box area)
{
    Affine map = draw_item_to_texels(item);
    Rect steps = affine_extent(&map);
    if (!(steps.w < STEEPEST_STEP && steps.h < STEEPEST_STEP))
        return;
    prefetch_texels(item, &map, area);
    Box bounds = item->bounds, source = item->source;
    Vec2 corner = affine_point(&map, vec2((float)bounds.left + 0.5f, (float)bounds.top + 0.5f));
    Axis u = make_axis(corner.x, map.across.x, map.down.x, source.left, source.right);
    Axis v = make_axis(corner.y, map.across.y, map.down.y, source.top, source.bottom);
    uint32_t color = draw_item_color(item);
    Brush brush = {item->page->image.pixels, (uint32_t)item->page->image.width, channels_of(color),
                   color != PIXEL_WHITE};
    int origin = left + bounds.left - area.left; /* the target's column for the bounds' first */
    for (int y = area.top; y < area.bottom; y++) {
        int64_t u_start = u.at_corner + (int64_t)(y - bounds.top) * u.down;
        int64_t v_start = v.at_corner + (int64_t)(y - bounds.top) * v.down;
        Run run = {area.left - bounds.left, area.right - bounds.left};
        run = narrow(narrow(run, &u, u_start), &v, v_start);
        for (int x = run.from; x < run.to; x += PACK) {
            Window window = window_at(target, top + y - area.top, origin + x, origin + run.to);
            Pack columns = (Pack)(window.columns - origin);
            blend_window(&brush, window, (uint32_t)(u_start - HALF) + columns * (uint32_t)u.across,
                         (uint32_t)(v_start - HALF) + columns * (uint32_t)v.across);
        }
    }
}
