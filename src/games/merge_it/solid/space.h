/* Points and placements in three dimensions: x to the right, y up, z toward the viewer. */
#pragma once

#include "base/geometry.h"

typedef struct {
    float x, y, z;
} Vec3;

static inline Vec3 vec3(float x, float y, float z)
{
    return (Vec3){x, y, z};
}

static inline Vec3 vec3_add(Vec3 a, Vec3 b)
{
    return vec3(a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline Vec3 vec3_subtract(Vec3 a, Vec3 b)
{
    return vec3(a.x - b.x, a.y - b.y, a.z - b.z);
}

static inline Vec3 vec3_scale(Vec3 vector, float factor)
{
    return vec3(vector.x * factor, vector.y * factor, vector.z * factor);
}

static inline Vec3 vec3_mix(Vec3 from, Vec3 to, float amount)
{
    return vec3_add(from, vec3_scale(vec3_subtract(to, from), amount));
}

static inline float vec3_dot(Vec3 a, Vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Vec3 vec3_cross(Vec3 a, Vec3 b)
{
    return vec3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

/* `vector` must not be zero. */
static inline Vec3 vec3_unit(Vec3 vector)
{
    return vec3_scale(vector, 1 / sqrtf(vec3_dot(vector, vector)));
}

/* Where a shape's own axes and origin lie in the world. They need not be square or equally long,
 * which is how a shape squashes and leans. */
typedef struct {
    Vec3 x, y, z, origin;
} Placement;

static inline Placement placement_at(Vec3 origin, float size)
{
    return (Placement){{size, 0, 0}, {0, size, 0}, {0, 0, size}, origin};
}

static inline Vec3 placement_point(const Placement *placement, Vec3 local)
{
    Vec3 flat = vec3_add(vec3_scale(placement->x, local.x), vec3_scale(placement->y, local.y));
    return vec3_add(vec3_add(flat, vec3_scale(placement->z, local.z)), placement->origin);
}

/* Turns one of a placement's axes toward another, and that one onward. */
static inline void placement_turn(Vec3 *axis, Vec3 *toward, float radians)
{
    float along = cosf(radians), across = sinf(radians);
    Vec3 turned = vec3_add(vec3_scale(*axis, along), vec3_scale(*toward, across));
    *toward = vec3_subtract(vec3_scale(*toward, along), vec3_scale(*axis, across));
    *axis = turned;
}
