#include "gfx/gpu/mesh.h"

enum { MAX_CORNERS = 8 };

typedef struct {
    int count;
    Vec2 corners[2 * MAX_CORNERS]; /* rounding could make a cut add more than one */
} Polygon;

/* Keeps what lies where normal · point >= least. */
static inline void cut(Polygon *kept, const Polygon *polygon, Vec2 normal, float least)
{
    int count = 0;
    for (int i = 0, last = polygon->count - 1; i < polygon->count; last = i++) {
        Vec2 from = polygon->corners[last], to = polygon->corners[i];
        float from_depth = from.x * normal.x + from.y * normal.y - least;
        float to_depth = to.x * normal.x + to.y * normal.y - least;
        if ((from_depth >= 0) != (to_depth >= 0))
            kept->corners[count++] = vec2_mix(from, to, from_depth / (from_depth - to_depth));
        if (to_depth >= 0)
            kept->corners[count++] = to;
    }
    kept->count = int_min(count, MAX_CORNERS);
}

static inline bool holds(Box box, Vec2 point)
{
    return point.x >= (float)box.left && point.x <= (float)box.right && point.y >= (float)box.top &&
           point.y <= (float)box.bottom;
}

static void cut_to_box(Polygon *polygon, Box box)
{
    float left = box.left, top = box.top, right = box.right, bottom = box.bottom;
    Polygon other;
    cut(&other, polygon, vec2(1, 0), left);
    cut(polygon, &other, vec2(-1, 0), -right);
    cut(&other, polygon, vec2(0, 1), top);
    cut(polygon, &other, vec2(0, -1), -bottom);
}

/* What all of an item's vertices are made from. */
typedef struct {
    Vertex colored;
    Affine to_texture;
} Mould;

static inline Vertex vertex_at(const Mould *mould, Vec2 at)
{
    Vertex vertex = mould->colored;
    Vec2 texture = affine_point(&mould->to_texture, at);
    vertex.x = at.x;
    vertex.y = at.y;
    vertex.u = texture.x;
    vertex.v = texture.y;
    return vertex;
}

static inline void add_box(Mesh *mesh, const Mould *mould, Box box)
{
    Vertex *out = mesh->next;
    out[0] = out[3] = vertex_at(mould, vec2(box.left, box.top));
    out[1] = vertex_at(mould, vec2(box.right, box.top));
    out[2] = out[4] = vertex_at(mould, vec2(box.right, box.bottom));
    out[5] = vertex_at(mould, vec2(box.left, box.bottom));
    mesh->next += 6;
    mesh->area += (float)box_area(box);
}

static void add_cut(Mesh *mesh, const Mould *mould, const DrawItem *item, Box box)
{
    const Vec2 *corners = item->corners;
    Polygon polygon;
    polygon.count = item->shape == SHAPE_TRIANGLE ? 3 : 4;
    polygon.corners[0] = corners[2];
    polygon.corners[1] = corners[0];
    polygon.corners[2] = corners[1];
    polygon.corners[3] = vec2_add(corners[1], vec2_subtract(corners[2], corners[0]));
    cut_to_box(&polygon, box);
    if (polygon.count < 3)
        return;
    Vertex first = vertex_at(mould, polygon.corners[0]);
    Vertex previous = vertex_at(mould, polygon.corners[1]);
    for (int i = 2; i < polygon.count; i++) {
        *mesh->next++ = first;
        *mesh->next++ = previous;
        previous = vertex_at(mould, polygon.corners[i]);
        *mesh->next++ = previous;
        Affine face =
            affine_through(polygon.corners[0], polygon.corners[i - 1], polygon.corners[i]);
        mesh->area += fabsf(affine_area(&face)) / 2;
    }
}

/* False if the box would cut it. */
static inline bool add_uncut(Mesh *mesh, const Mould *mould, const DrawItem *item, Box box)
{
    const Vec2 *corners = item->corners;
    Affine place = affine_through(corners[0], corners[1], corners[2]);
    Vec2 fourth = vec2_add(corners[1], place.down);
    bool triangle = item->shape == SHAPE_TRIANGLE;
    if (!holds(box, corners[0]) || !holds(box, corners[1]) || !holds(box, corners[2]) ||
        !(triangle || holds(box, fourth)))
        return false;
    Vertex *out = mesh->next;
    out[0] = vertex_at(mould, corners[0]);
    out[1] = vertex_at(mould, corners[1]);
    out[2] = vertex_at(mould, corners[2]);
    if (!triangle) {
        out[3] = out[2];
        out[4] = out[1];
        out[5] = vertex_at(mould, fourth);
    }
    mesh->next += triangle ? 3 : 6;
    mesh->area += fabsf(affine_area(&place)) * (triangle ? 0.5f : 1);
    return true;
}

static inline Affine to_texture(const Mesh *mesh, const DrawItem *item, Box source)
{
    Vec2 texel = mesh->texel;
    /* The middle of the white square, wherever the point is. */
    if (!item->page)
        return (Affine){.origin = texel};
    Affine onto = affine_onto((Rect){(float)source.left * texel.x, (float)source.top * texel.y,
                                     (float)box_width(source) * texel.x,
                                     (float)box_height(source) * texel.y});
    Affine place = affine_through(item->corners[0], item->corners[1], item->corners[2]);
    return affine_compose(&onto, affine_inverse(&place));
}

static inline Vertex colored_like(const DrawItem *item)
{
    uint32_t color = draw_item_color(item);
    return (Vertex){.red = (uint8_t)(color >> 16),
                    .green = (uint8_t)(color >> 8),
                    .blue = (uint8_t)color,
                    .alpha = (uint8_t)pixel_alpha(color)};
}

void mesh_add(Mesh *mesh, const DrawItem *item, Box source, const Box *boxes, int count)
{
    Mould mould = {colored_like(item), to_texture(mesh, item, source)};
    for (const Box *box = boxes; box < boxes + count; box++) {
        if (item->shape == SHAPE_ALIGNED || item->shape == SHAPE_FILL)
            add_box(mesh, &mould, *box);
        else if (!add_uncut(mesh, &mould, item, *box))
            add_cut(mesh, &mould, item, *box);
    }
}

void mesh_add_group(Mesh *mesh, const DrawItem *group)
{
    bool uncut = holds(group->bounds, group->corners[0]) && holds(group->bounds, group->corners[1]);
    for (const DrawItem *item = group + 1, *end = item + group->content; item < end; item++) {
        if (!uncut) {
            mesh_add(mesh, item, item->source, &item->bounds, 1);
            continue;
        }
        const Vec2 *corners = item->corners;
        Affine face = affine_through(corners[0], corners[1], corners[2]);
        Vertex vertex = colored_like(item), *out = mesh->next;
        vertex.u = mesh->texel.x;
        vertex.v = mesh->texel.y;
#pragma GCC unroll 3
        for (int i = 0; i < 3; i++) {
            out[i] = vertex;
            out[i].x = corners[i].x;
            out[i].y = corners[i].y;
        }
        mesh->next = out + 3;
        mesh->area += fabsf(affine_area(&face)) / 2;
    }
}
