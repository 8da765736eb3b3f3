/* The body of Raster.sprite. */
#pragma once

#include "gfx/cpu/pack.h"
#include "gfx/draw_list.h"

enum { FRACTION_BITS = 16, ONE = 1 << FRACTION_BITS, HALF = ONE / 2 };

/* A sprite squeezed until a pixel spans more texels than this is too thin to see. */
#define STEEPEST_STEP 4096.0f
/* Stands for one over a step of zero: a row is then wholly inside or outside. */
#define ENDLESS 1e9

/* One of a texel's two coordinates, in fixed point, as a function of the pixel. Whole numbers
 * make it the same wherever painting starts. */
typedef struct {
    uint32_t sample; /* at the corner of the item's bounds, less half a texel */
    int32_t across, down;
    double enters, leaves; /* the columns where the top row does so, rounded down */
    double drift;          /* of those, in a row */
} Axis;

/* The limits lie half a step of the fixed point outside the source, where no pixel can fall. */
static inline Axis make_axis(float corner, float across, float down, int least, int limit)
{
    int64_t start = (int64_t)(corner * ONE);
    Axis axis = {.sample = (uint32_t)(start - HALF),
                 .across = (int32_t)(across * ONE),
                 .down = (int32_t)(down * ONE)};
    double columns = axis.across != 0 ? 1.0 / axis.across : ENDLESS;
    double low = (double)least * ONE - 0.5 - (double)start;
    double high = (double)limit * ONE - 0.5 - (double)start;
    axis.enters = (columns > 0 ? low : high) * columns + 1;
    axis.leaves = (columns > 0 ? high : low) * columns + 1;
    axis.drift = -axis.down * columns;
    return axis;
}

static inline double latest(double a, double b, double c)
{
    a = a > b ? a : b;
    return a > c ? a : c;
}

static inline double earliest(double a, double b, double c)
{
    a = a < b ? a : b;
    return a < c ? a : c;
}

typedef struct {
    const uint32_t *texels;
    uint32_t stride;
    uint32_t color;
} Brush;

static inline Shares fraction_of(Pack place)
{
    return shares_of(place >> (FRACTION_BITS - SHARE_BITS) & (WHOLE_SHARE - 1));
}

/* Pixels that are not wanted sample the page's corner, and lose what they find. */
static ALWAYS_INLINE void blend_pack(Brush brush, Pack *pixels, Pack wanted, Pack u, Pack v)
{
    uint32_t at[PACK];
    *(Pack *)at = ((v >> FRACTION_BITS) * brush.stride + (u >> FRACTION_BITS)) & wanted;
    __asm__("" : "+m"(at)); /* loading the offsets back is quicker than picking them out */
    Pack a, b, c, d;
    pack_gather(brush.texels, at, &a, &b);
    pack_gather(brush.texels + brush.stride, at, &c, &d);
    if (pack_is_clear((a | b | c | d) & wanted))
        return;
    Shares across = fraction_of(u);
    Pack sample = pack_mix(pack_mix(a, b, across), pack_mix(c, d, across), fraction_of(v));
    if (brush.color != PIXEL_WHITE)
        sample = pack_multiply(sample, pack_of(brush.color));
    *pixels = pack_over(sample & wanted, *pixels);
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
    const Image *page = &item->page->image;
    Brush brush = {page->pixels, (uint32_t)page->width, draw_item_color(item)};
    const int origin =
        left + bounds.left - area.left; /* the target's column for the bounds' first */
    const int last = target->width - PACK;
    for (int y = area.top; y < area.bottom; y++) {
        int down = y - bounds.top;
        double u_drift = down * u.drift, v_drift = down * v.drift;
        double from = latest(u.enters + u_drift, v.enters + v_drift, area.left - bounds.left);
        double to = earliest(u.leaves + u_drift, v.leaves + v_drift, area.right - bounds.left);
        if (from >= to)
            continue;
        uint32_t *row = image_row(target, top + y - area.top);
        uint32_t u_start = u.sample + (uint32_t)down * u.down - (uint32_t)origin * u.across;
        uint32_t v_start = v.sample + (uint32_t)down * v.down - (uint32_t)origin * v.across;
        int x = origin + (int)from, end = origin + (int)to;
        Pack us = u_start + (Pack)(x + PACK_PLACES) * (uint32_t)u.across;
        Pack vs = v_start + (Pack)(x + PACK_PLACES) * (uint32_t)v.across;
        for (; x + PACK <= end; x += PACK) {
            blend_pack(brush, (Pack *)(row + x), pack_of(UINT32_MAX), us, vs);
            us += PACK * (uint32_t)u.across;
            vs += PACK * (uint32_t)v.across;
        }
        if (x == end)
            continue;
        Window rest = window_at(row, last, x, end);
        blend_pack(brush, rest.pixels, rest.wanted,
                   u_start + (Pack)rest.columns * (uint32_t)u.across,
                   v_start + (Pack)rest.columns * (uint32_t)v.across);
    }
}
