/* Convex meshes, lit and drawn as the canvas's flat triangles.
 *
 * There is no depth buffer. The faces of one convex mesh that turn toward the camera cannot hide
 * each other, so it is enough to cull those that turn away and to draw far meshes first. */
#pragma once

#include "games/merge_it/solid/space.h"
#include "gfx/canvas.h"

/* A perspective camera that looks at the world's origin: from world to screen, and back by rays. */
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

enum { SOLID_MAX_RINGS = 6, SOLID_MAX_SIDES = 16, SOLID_MOST_SORTED = 64 };

/* A chamfered box, as a lathe makes it: rings round the z axis, joined by quadrilaterals. */
typedef struct {
    int sides; /* A multiple of 4, and at least 8. */
    int ring_count;
    struct {
        float radius, z;
    } rings[SOLID_MAX_RINGS]; /* From the front. The first and last have no radius. */
    float spread;             /* Each ring's quarters move apart by this much each way. */
} SolidShape;

/* Faces run through the first three as they turn to the light. */
typedef struct {
    Color shade, body, light;
    Color glow; /* If not zero, light that has passed through and leaves by the underside. */
    float gloss;
} SolidPaint;

typedef struct {
    const SolidShape *shape;
    Placement placement;
    SolidPaint paint;
    Color outline;       /* Or zero. */
    float outline_width; /* In screen units. */
} Solid;

void solid_draw(Canvas *canvas, const Camera *camera, const Solid *solid);

/* Lays a sprite over the square at `z` that reaches `half` each way, if that faces the camera. */
void solid_draw_decal(Canvas *canvas, const Camera *camera, const Placement *placement, float z,
                      float half, SpriteId sprite);

/* Fills `order` with the indices of `centres`, the furthest from the eye first. */
void solid_sort(const Camera *camera, const Vec3 *centres, int count, int *order);
