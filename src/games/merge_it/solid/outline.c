#include "games/merge_it/solid/outline.h"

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

void outline_draw(Canvas *canvas, const OutlinePoint *points, int count, float width, Color color)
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
