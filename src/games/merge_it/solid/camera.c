#include "games/merge_it/solid/camera.h"

/* A box with less volume has no inside to find. */
#define LEAST_VOLUME 1e-6f

typedef struct {
    Vec3 from, direction;
} Ray;

/* The depths between which a ray is inside something. */
typedef struct {
    float enters, leaves;
} Passage;

Camera camera_make(Vec2 centre, float scale, float tilt, float distance)
{
    Vec3 back = vec3(0, sinf(tilt), cosf(tilt));
    return (Camera){vec3_scale(back, distance), vec3(0, back.z, -back.y), back, centre,
                    scale * distance};
}

/* Narrows the passage to the slab that lies within `half` of the plane through the origin. */
static void cross_slab(Passage *passage, Ray ray, Vec3 normal, float half)
{
    float start = vec3_dot(ray.from, normal), rate = vec3_dot(ray.direction, normal);
    if (rate == 0) {
        passage->enters = fabsf(start) > half ? INFINITY : passage->enters;
        return;
    }
    float one = (-half - start) / rate, other = (half - start) / rate;
    passage->enters = fmaxf(passage->enters, fminf(one, other));
    passage->leaves = fminf(passage->leaves, fmaxf(one, other));
}

float camera_cast(const Camera *camera, Vec2 through, const Placement *box, Vec3 half_size)
{
    float volume = vec3_dot(box->x, vec3_cross(box->y, box->z));
    if (volume < LEAST_VOLUME)
        return INFINITY;
    Vec2 slope = vec2_scale(vec2_subtract(through, camera->centre), 1 / camera->focal_length);
    Vec3 aside = vec3_add(vec3(slope.x, 0, 0), vec3_scale(camera->up, -slope.y));
    Ray ray = {vec3_subtract(camera->eye, box->origin), vec3_subtract(aside, camera->back)};
    Passage passage = {0, INFINITY};
    cross_slab(&passage, ray, vec3_cross(box->y, box->z), half_size.x * volume);
    cross_slab(&passage, ray, vec3_cross(box->z, box->x), half_size.y * volume);
    cross_slab(&passage, ray, vec3_cross(box->x, box->y), half_size.z * volume);
    return passage.enters <= passage.leaves ? passage.enters : INFINITY;
}
