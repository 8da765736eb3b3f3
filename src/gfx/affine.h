#pragma once

#include "base/geometry.h"

/* Unlike fminf() and fmaxf(), these compile to one instruction. */
static inline float lesser(float a, float b)
{
    return a < b ? a : b;
}

static inline float greater(float a, float b)
{
    return a > b ? a : b;
}

/* Takes (x, y) to origin + x * across + y * down. */
typedef struct {
    Vec2 across, down, origin;
} Affine;

static inline Vec2 affine_vector(const Affine *affine, Vec2 vector)
{
    return vec2_add(vec2_scale(affine->across, vector.x), vec2_scale(affine->down, vector.y));
}

static inline Vec2 affine_point(const Affine *affine, Vec2 point)
{
    return vec2_add(affine->origin, affine_vector(affine, point));
}

/* `inner` first, then `outer`. */
static inline Affine affine_compose(const Affine *outer, Affine inner)
{
    return (Affine){affine_vector(outer, inner.across), affine_vector(outer, inner.down),
                    affine_point(outer, inner.origin)};
}

/* Takes the unit square to the rectangle. */
static inline Affine affine_onto(Rect rect)
{
    return (Affine){{rect.w, 0}, {0, rect.h}, {rect.x, rect.y}};
}

/* Takes the unit square to the parallelogram. */
static inline Affine affine_through(Vec2 top_left, Vec2 top_right, Vec2 bottom_left)
{
    return (Affine){vec2_subtract(top_right, top_left), vec2_subtract(bottom_left, top_left),
                    top_left};
}

/* The factor by which areas grow; negative if it mirrors. */
static inline float affine_area(const Affine *affine)
{
    return affine->across.x * affine->down.y - affine->across.y * affine->down.x;
}

static inline Affine affine_inverse(const Affine *affine)
{
    float factor = 1 / affine_area(affine);
    Affine inverse = {vec2_scale(vec2(affine->down.y, -affine->across.y), factor),
                      vec2_scale(vec2(-affine->down.x, affine->across.x), factor),
                      {0, 0}};
    inverse.origin = vec2_scale(affine_vector(&inverse, affine->origin), -1);
    return inverse;
}

/* It neither turns nor shears, though it may mirror. */
static inline bool affine_is_upright(const Affine *affine)
{
    return affine->across.y == 0 && affine->down.x == 0;
}

/* The least rectangle that holds the image of the unit square. */
static inline Rect affine_extent(const Affine *affine)
{
    Vec2 across = affine->across, down = affine->down;
    return rect_around(affine_point(affine, vec2(0.5f, 0.5f)), fabsf(across.x) + fabsf(down.x),
                       fabsf(across.y) + fabsf(down.y));
}
