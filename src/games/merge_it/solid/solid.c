#include "games/merge_it/solid/solid.h"

#include <string.h>

#define TO_LIGHT vec3(-0.33f, 0.8f, 0.5f)
/* Half way between the light and a viewer in front: a face that points here mirrors the light. */
#define TO_GLINT vec3(-0.19f, 0.46f, 0.87f)
#define TO_GLOW vec3(0.35f, -0.6f, 0.72f)
/* Cosines, to those three, at which each effect sets in. */
#define SHADE_ENDS (-0.45f)
#define BODY_AT 0.5f
#define GLINT_FROM 0.88f
#define GLOW_FROM 0.55f
#define GLOW_STRENGTH 0.6f

enum { QUARTERS = 4, STRIPE_SIDES = 2 };

/* Only a mesh that is larger than this many units needs the finer outline. */
enum { COARSE_OUTLINE_POINTS = 16, FINE_OUTLINE_POINTS = 32 };
#define FINE_OUTLINE_FROM 90.0f

typedef struct {
    Vec3 world;
    Vec2 screen;
} Corner;

/* A shape's mesh, placed and projected. */
typedef struct {
    int count;
    Corner corners[SOLID_MAX_RINGS * SOLID_MAX_SIDES]; /* Ring after ring. */
} Corners;

static float ramp(float value, float from, float to)
{
    return (value - from) / (to - from);
}

static Color light_face(const SolidPaint *paint, Vec3 normal)
{
    float lit = vec3_dot(normal, TO_LIGHT);
    Color color = lit < BODY_AT
                      ? color_mix(paint->shade, paint->body, ramp(lit, SHADE_ENDS, BODY_AT))
                      : color_mix(paint->body, paint->light, ramp(lit, BODY_AT, 1));
    float glow = ramp(vec3_dot(normal, TO_GLOW), GLOW_FROM, 1);
    if (paint->glow && glow > 0)
        color = color_mix(color, paint->glow, GLOW_STRENGTH * glow * glow);
    float glint = ramp(vec3_dot(normal, TO_GLINT), GLINT_FROM, 1);
    return glint > 0 ? color_mix(color, COLOR_WHITE, paint->gloss * glint) : color;
}

static float side_angle(const SolidShape *shape, int side)
{
    if (shape->spread == 0)
        return TURN * (float)side / (float)shape->sides;
    /* A quarter has both its ends, so the gap to the next is a flat side of the box. */
    int per_quarter = shape->sides / QUARTERS, quarter = side / per_quarter;
    float along = (float)(side % per_quarter) / (float)(per_quarter - 1);
    return TURN / QUARTERS * ((float)quarter + along);
}

static void place_corners(Corners *out, const Camera *camera, const Solid *solid)
{
    static const Vec2 QUARTER_SIGNS[QUARTERS] = {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    const SolidShape *shape = solid->shape;
    Vec2 twist = vec2_polar(shape->twist, 1);
    out->count = shape->ring_count * shape->sides;
    for (int side = 0; side < shape->sides; side++) {
        Vec2 heading = vec2_polar(side_angle(shape, side), 1);
        Vec2 hub = vec2_scale(QUARTER_SIGNS[side * QUARTERS / shape->sides], shape->spread);
        for (int ring = 0; ring < shape->ring_count; ring++) {
            Vec2 at = vec2_add(hub, vec2_scale(heading, shape->rings[ring].radius));
            Vec3 world = placement_point(&solid->placement, vec3(at.x, at.y, shape->rings[ring].z));
            out->corners[ring * shape->sides + side] =
                (Corner){world, camera_project(camera, world)};
            heading = vec2(heading.x * twist.x - heading.y * twist.y,
                           heading.x * twist.y + heading.y * twist.x);
        }
    }
}

/* The corners run anticlockwise as seen from outside. Two may coincide. */
static void draw_face(Canvas *canvas, const Camera *camera, const SolidPaint *paint,
                      const Corner *const face[4])
{
    Vec3 normal = vec3_cross(vec3_subtract(face[2]->world, face[0]->world),
                             vec3_subtract(face[3]->world, face[1]->world));
    if (vec3_dot(normal, vec3_subtract(camera->eye, face[0]->world)) <= 0)
        return;
    Color color = light_face(paint, vec3_unit(normal));
    draw_triangle(canvas, face[0]->screen, face[1]->screen, face[2]->screen, color);
    draw_triangle(canvas, face[0]->screen, face[2]->screen, face[3]->screen, color);
}

/* A box's first and last rings are squares, which need a face each. */
static void draw_ends(Canvas *canvas, const Camera *camera, const Solid *solid, const Corners *mesh)
{
    const Corner *front[QUARTERS], *back[QUARTERS];
    for (int quarter = 0; quarter < QUARTERS; quarter++) {
        int side = quarter * solid->shape->sides / QUARTERS;
        front[quarter] = &mesh->corners[side];
        back[quarter] = &mesh->corners[mesh->count - 1 - side];
    }
    draw_face(canvas, camera, &solid->paint, back);
    draw_face(canvas, camera, &solid->paint, front);
}

static Vec2 furthest_along(const Corners *mesh, Vec2 direction)
{
    Vec2 furthest = {0};
    float most = -INFINITY;
    for (int i = 0; i < mesh->count; i++) {
        Vec2 at = mesh->corners[i].screen;
        float reach = at.x * direction.x + at.y * direction.y;
        if (reach > most) {
            most = reach;
            furthest = at;
        }
    }
    return furthest;
}

/* The mesh's silhouette, a little larger, to lie behind it. */
static void draw_outline(Canvas *canvas, const Solid *solid, const Corners *mesh)
{
    float width = furthest_along(mesh, vec2(1, 0)).x - furthest_along(mesh, vec2(-1, 0)).x;
    int count = width > FINE_OUTLINE_FROM ? FINE_OUTLINE_POINTS : COARSE_OUTLINE_POINTS;
    Vec2 points[FINE_OUTLINE_POINTS];
    for (int i = 0; i < count; i++) {
        Vec2 direction = vec2_polar(TURN * ((float)i + 0.5f) / (float)count, 1);
        points[i] =
            vec2_add(furthest_along(mesh, direction), vec2_scale(direction, solid->outline_width));
    }
    /* A fan from the middle has no slivers along the rim, whose smoothing would leave burrs. */
    Vec2 middle = vec2_mix(points[0], points[count / 2], 0.5f);
    for (int i = 0; i < count; i++)
        draw_triangle(canvas, middle, points[i], points[(i + 1) % count], solid->outline);
}

static void draw_mesh(Canvas *canvas, const Camera *camera, const Solid *solid)
{
    const SolidShape *shape = solid->shape;
    REQUIRE(shape->sides <= SOLID_MAX_SIDES && shape->ring_count <= SOLID_MAX_RINGS);
    Corners mesh = {0};
    place_corners(&mesh, camera, solid);
    if (solid->outline)
        draw_outline(canvas, solid, &mesh);
    for (int ring = shape->ring_count - 2; ring >= 0; ring--) {
        int first = ring * shape->sides;
        const Corner *near = &mesh.corners[first], *far = near + shape->sides;
        for (int side = 0; side < shape->sides; side++) {
            int next = (side + 1) % shape->sides;
            bool striped = solid->stripe && side / STRIPE_SIDES % 2;
            draw_face(canvas, camera, striped ? solid->stripe : &solid->paint,
                      (const Corner *[]){&near[side], &far[side], &far[next], &near[next]});
        }
    }
    if (shape->spread > 0)
        draw_ends(canvas, camera, solid, &mesh);
}

void solid_draw(Canvas *canvas, const Camera *camera, const Solid *solid)
{
    struct {
        Camera camera;
        Solid solid;
    } inputs;
    memset(&inputs, 0, sizeof inputs); /* for the padding */
    inputs.camera = *camera;
    inputs.solid = *solid;
    if (canvas_repeat(canvas, &inputs, sizeof inputs))
        return;
    draw_mesh(canvas, camera, solid);
    canvas_keep(canvas);
}

void solid_draw_decal(Canvas *canvas, const Camera *camera, const Placement *placement, float z,
                      float half, SpriteId sprite)
{
    Vec2 middle = camera_project(camera, placement_point(placement, vec3(0, 0, z)));
    Vec2 right = camera_project(camera, placement_point(placement, vec3(half, 0, z)));
    Vec2 bottom = camera_project(camera, placement_point(placement, vec3(0, -half, z)));
    /* A sprite is a parallelogram. Fitting it at the middle shares the error between corners. */
    Vec2 across = vec2_subtract(right, middle), down = vec2_subtract(bottom, middle);
    if (across.x * down.y > across.y * down.x)
        draw_sprite_mapped(canvas, sprite, vec2_subtract(middle, vec2_add(across, down)),
                           vec2_subtract(right, down), vec2_subtract(bottom, across));
}

static float squared_distance(const Camera *camera, Vec3 point)
{
    Vec3 offset = vec3_subtract(point, camera->eye);
    return vec3_dot(offset, offset);
}

void solid_sort(const Camera *camera, const Vec3 *centres, int count, int *order)
{
    /* By insertion, because qsort may allocate. */
    for (int i = 0; i < count; i++) {
        float distance = squared_distance(camera, centres[i]);
        int place = i;
        for (; place > 0 && squared_distance(camera, centres[order[place - 1]]) < distance; place--)
            order[place] = order[place - 1];
        order[place] = i;
    }
}
