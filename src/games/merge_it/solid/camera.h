/* A perspective camera that looks at the world's origin: from world to screen, and back by rays. */
#pragma once

#include "games/merge_it/solid/space.h"

typedef struct {
    Vec3 eye, up, back;
    Vec2 centre;        /* Where the origin is on the screen. */
    float focal_length; /* In screen units. */
} Camera;

/* It looks down by `tilt` radians from `distance` away, and a length of 1 at the origin covers
 * `scale` units of the screen. */
Camera camera_make(Vec2 centre, float scale, float tilt, float distance);

/* How far in front of the eye a point is. */
static inline float camera_depth(const Camera *camera, Vec3 point)
{
    return vec3_dot(vec3_subtract(camera->eye, point), camera->back);
}

/* The point must be in front of the eye. */
static inline Vec2 camera_project(const Camera *camera, Vec3 point)
{
    float scale = camera->focal_length / camera_depth(camera, point);
    return vec2(camera->centre.x + point.x * scale,
                camera->centre.y - vec3_dot(point, camera->up) * scale);
}

/* Casts a ray through a point of the screen at a box, which reaches `half_size` each way from its
 * placement's origin. Returns the depth at which it enters, or INFINITY if it misses. */
float camera_cast(const Camera *camera, Vec2 through, const Placement *box, Vec3 half_size);
