#include "games/merge_it/solid/solid.h"

#include "gfx/group.h"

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

enum {
    QUARTERS = 4,
    MAX_CORNERS = SOLID_MAX_RINGS * SOLID_MAX_SIDES,
};

/* Which ways the faces at a corner turn. One with both lies on the silhouette. */
enum { TOWARD = 1, AWAY = 2 };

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

/* The line round a convex mesh, drawn before its faces so that they cover the inner part. */

enum { OUTLINE_MAX_POINTS = 64 };

/* A corner of the silhouette, and a point well inside it. The line is filled as far as those hubs:
 * a thin strip would be all slivers, whose smoothing leaves burrs. Neighbours that share a hub need
 * one triangle rather than two. */
typedef struct {
    Vec2 at, hub;
} OutlinePoint;

/* In screen units. A shorter edge cannot be seen, and its direction is mostly rounding. */
#define SHORTEST_EDGE 0.75f
/* A sharp tip reaches out by about twice the line's width at most. */
#define LEAST_MITRE 0.5f

typedef struct {
    int count;
    const OutlinePoint *points[OUTLINE_MAX_POINTS];
} Loop;

/* Grows with the angle, clockwise on the screen, and needs no arctangent. */
static float bearing(Vec2 offset)
{
    float reach = fabsf(offset.x) + fabsf(offset.y);
    float across = reach > 0 ? offset.x / reach : 0;
    return offset.y < 0 ? across - 1 : 1 - across;
}

static void sort_clockwise(Loop *loop, const OutlinePoint *points, int count)
{
    Vec2 middle = {0};
    for (int i = 0; i < count; i++)
        middle = vec2_add(middle, points[i].at);
    middle = vec2_scale(middle, 1 / (float)count);
    float bearings[OUTLINE_MAX_POINTS];
    for (int i = 0; i < count; i++) {
        float own = bearing(vec2_subtract(points[i].at, middle));
        int place = i;
        for (; place > 0 && bearings[place - 1] > own; place--) {
            bearings[place] = bearings[place - 1];
            loop->points[place] = loop->points[place - 1];
        }
        bearings[place] = own;
        loop->points[place] = &points[i];
    }
    loop->count = count;
}

static bool are_apart(const OutlinePoint *a, const OutlinePoint *b)
{
    return fabsf(a->at.x - b->at.x) + fabsf(a->at.y - b->at.y) >= SHORTEST_EDGE;
}

static void drop_short_edges(Loop *loop)
{
    int kept = 1;
    for (int i = 1; i < loop->count; i++) {
        if (are_apart(loop->points[i], loop->points[kept - 1]) &&
            are_apart(loop->points[i], loop->points[0]))
            loop->points[kept++] = loop->points[i];
    }
    loop->count = kept;
}

static Vec2 outward(const OutlinePoint *from, const OutlinePoint *to)
{
    Vec2 normal = vec2(to->at.y - from->at.y, from->at.x - to->at.x);
    return vec2_scale(normal, 1 / sqrtf(normal.x * normal.x + normal.y * normal.y));
}

/* Moves each corner so that both its edges move out by `width`. */
static void widen(const Loop *loop, float width, Vec2 *rim)
{
    Vec2 before = outward(loop->points[loop->count - 1], loop->points[0]);
    for (int i = 0; i < loop->count; i++) {
        Vec2 after = outward(loop->points[i], loop->points[(i + 1) % loop->count]);
        float mitre = float_clamp(1 + before.x * after.x + before.y * after.y, LEAST_MITRE, 2);
        rim[i] = vec2_add(loop->points[i]->at, vec2_scale(vec2_add(before, after), width / mitre));
        before = after;
    }
}

/* The points come in any order and may repeat. */
static void outline_draw(Canvas *canvas, const OutlinePoint *points, int count, float width,
                         Color color)
{
    const int least_corners = 3;
    REQUIRE(count <= OUTLINE_MAX_POINTS);
    if (count < least_corners)
        return;
    Loop loop;
    sort_clockwise(&loop, points, count);
    drop_short_edges(&loop);
    if (loop.count < least_corners)
        return;
    Vec2 rim[OUTLINE_MAX_POINTS];
    widen(&loop, width, rim);
    for (int from = loop.count - 1, to = 0; to < loop.count; from = to++) {
        Vec2 hub = loop.points[from]->hub, next_hub = loop.points[to]->hub;
        draw_triangle(canvas, hub, rim[from], rim[to], color);
        if (hub.x != next_hub.x || hub.y != next_hub.y)
            draw_triangle(canvas, hub, rim[to], next_hub, color);
    }
}

/* Building, lighting and drawing the mesh. */

typedef struct {
    Vec3 world;
    Vec2 screen;
    int facings;
} Corner;

/* Its corners run anticlockwise as seen from outside. Two coincide where it meets a pole. */
typedef struct {
    Corner *corners[4];
} Face;

/* A solid, placed and projected. */
typedef struct {
    Corner corners[MAX_CORNERS]; /* Ring after ring. */
    Vec2 hubs[QUARTERS];         /* The axis that each quarter curves round, half way along. */
    int face_count;
    Face faces[MAX_CORNERS]; /* Those that turn toward the camera. */
} Mesh;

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

static Vec2 turned(Vec2 heading, Vec2 by)
{
    return vec2(heading.x * by.x - heading.y * by.y, heading.x * by.y + heading.y * by.x);
}

static void place_side(Mesh *mesh, const Camera *camera, const Solid *solid, int side, Vec2 hub,
                       Vec2 heading)
{
    const SolidShape *shape = solid->shape;
    for (int ring = 0; ring < shape->ring_count; ring++) {
        Vec2 at = vec2_add(hub, vec2_scale(heading, shape->rings[ring].radius));
        Vec3 world = placement_point(&solid->placement, vec3(at.x, at.y, shape->rings[ring].z));
        mesh->corners[ring * shape->sides + side] =
            (Corner){world, camera_project(camera, world), 0};
    }
}

static void place_corners(Mesh *mesh, const Camera *camera, const Solid *solid)
{
    static const Vec2 QUARTER_SIGNS[QUARTERS] = {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    const SolidShape *shape = solid->shape;
    /* A quarter has both its ends, so the gap to the next is a flat side. */
    int per_quarter = shape->sides / QUARTERS;
    Vec2 step = vec2_polar(TURN / (float)(shape->sides - QUARTERS), 1);
    Vec2 heading = vec2(1, 0);
    float middle = (shape->rings[0].z + shape->rings[shape->ring_count - 1].z) / 2;
    for (int quarter = 0; quarter < QUARTERS; quarter++) {
        Vec2 hub = vec2_scale(QUARTER_SIGNS[quarter], shape->spread);
        mesh->hubs[quarter] =
            camera_project(camera, placement_point(&solid->placement, vec3(hub.x, hub.y, middle)));
        for (int i = 0; i < per_quarter; i++) {
            place_side(mesh, camera, solid, quarter * per_quarter + i, hub, heading);
            if (i < per_quarter - 1)
                heading = turned(heading, step);
        }
    }
}

/* Keeps the face if it turns toward the camera, which is when it also runs anticlockwise on the
 * screen. */
static inline void add_face(Mesh *mesh, Face face)
{
    Corner *const *at = face.corners;
    Vec2 one = vec2_subtract(at[2]->screen, at[0]->screen);
    Vec2 other = vec2_subtract(at[3]->screen, at[1]->screen);
    int facing = one.x * other.y < one.y * other.x ? TOWARD : AWAY;
    at[0]->facings |= facing;
    at[1]->facings |= facing;
    at[2]->facings |= facing;
    at[3]->facings |= facing;
    if (facing == TOWARD)
        mesh->faces[mesh->face_count++] = face;
}

static bool coincide(const Corner *a, const Corner *b)
{
    return a->world.x == b->world.x && a->world.y == b->world.y && a->world.z == b->world.z;
}

/* The faces between a ring and the one behind it. */
static void add_band(Mesh *mesh, const Solid *solid, int ring)
{
    int sides = solid->shape->sides, first = ring * sides;
    Corner *near = &mesh->corners[first], *far = near + sides;
    for (int side = sides - 1, next = 0; next < sides; side = next++)
        add_face(mesh, (Face){{&near[side], &far[side], &far[next], &near[next]}});
}

/* The first and last rings are squares, which need a face each. */
static void add_ends(Mesh *mesh, const Solid *solid)
{
    const SolidShape *shape = solid->shape;
    Face front, back;
    for (int quarter = 0; quarter < QUARTERS; quarter++) {
        int side = quarter * shape->sides / QUARTERS;
        front.corners[quarter] = &mesh->corners[side];
        back.corners[quarter] = &mesh->corners[shape->ring_count * shape->sides - 1 - side];
    }
    add_face(mesh, back);
    add_face(mesh, front);
}

static void draw_outline(Canvas *canvas, const Solid *solid, const Mesh *mesh)
{
    OutlinePoint points[OUTLINE_MAX_POINTS];
    int count = 0, sides = solid->shape->sides;
    for (int i = 0; i < solid->shape->ring_count * sides && count < OUTLINE_MAX_POINTS; i++) {
        if (mesh->corners[i].facings == (TOWARD | AWAY))
            points[count++] =
                (OutlinePoint){mesh->corners[i].screen, mesh->hubs[i % sides * QUARTERS / sides]};
    }
    if (count > 0)
        outline_draw(canvas, points, count, solid->outline_width, solid->outline);
}

static void draw_face(Canvas *canvas, const SolidPaint *paint, const Face *face)
{
    Corner *const *at = face->corners;
    Vec3 normal = vec3_cross(vec3_subtract(at[2]->world, at[0]->world),
                             vec3_subtract(at[3]->world, at[1]->world));
    Color color = light_face(paint, vec3_unit(normal));
    if (!coincide(at[1], at[2]))
        draw_triangle(canvas, at[0]->screen, at[1]->screen, at[2]->screen, color);
    if (!coincide(at[3], at[0]))
        draw_triangle(canvas, at[0]->screen, at[2]->screen, at[3]->screen, color);
}

void solid_draw(Canvas *canvas, const Camera *camera, const Solid *solid)
{
    const SolidShape *shape = solid->shape;
    REQUIRE(shape->sides <= SOLID_MAX_SIDES && shape->sides % QUARTERS == 0);
    REQUIRE(shape->ring_count <= SOLID_MAX_RINGS);
    Mesh mesh;
    mesh.face_count = 0;
    place_corners(&mesh, camera, solid);
    for (int ring = shape->ring_count - 2; ring >= 0; ring--)
        add_band(&mesh, solid, ring);
    add_ends(&mesh, solid);
    int group = group_begin(canvas);
    if (solid->outline)
        draw_outline(canvas, solid, &mesh);
    for (int i = 0; i < mesh.face_count; i++)
        draw_face(canvas, &solid->paint, &mesh.faces[i]);
    group_end(canvas, group);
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

void solid_sort(const Camera *camera, const Vec3 *centres, int count, int *order)
{
    REQUIRE(count <= SOLID_MOST_SORTED);
    float distances[SOLID_MOST_SORTED];
    /* By insertion, because qsort may allocate. */
    for (int i = 0; i < count; i++) {
        Vec3 offset = vec3_subtract(centres[i], camera->eye);
        distances[i] = vec3_dot(offset, offset);
        int place = i;
        for (; place > 0 && distances[order[place - 1]] < distances[i]; place--)
            order[place] = order[place - 1];
        order[place] = i;
    }
}
