#include "gfx/gpu/mesh.h"

enum { MAX_CORNERS = 8 };

typedef struct {
    int count;
    Vec2 corners[2 * MAX_CORNERS]; /* rounding could make a cut add more than one */
} Polygon;

/* Keeps what lies where normal · point >= least. */
static Polygon cut(const Polygon *polygon, Vec2 normal, float least)
{
    Polygon kept = {0};
    for (int i = 0; i < polygon->count; i++) {
        Vec2 from = polygon->corners[i], to = polygon->corners[(i + 1) % polygon->count];
        float from_depth = from.x * normal.x + from.y * normal.y - least;
        float to_depth = to.x * normal.x + to.y * normal.y - least;
        if (from_depth >= 0)
            kept.corners[kept.count++] = from;
        if ((from_depth >= 0) != (to_depth >= 0))
            kept.corners[kept.count++] = vec2_mix(from, to, from_depth / (from_depth - to_depth));
    }
    kept.count = int_min(kept.count, MAX_CORNERS);
    return kept;
}

static void cut_to_bounds(Polygon *polygon, Box bounds)
{
    float left = bounds.left, top = bounds.top, right = bounds.right, bottom = bounds.bottom;
    bool inside = true;
    for (const Vec2 *corner = polygon->corners; corner < polygon->corners + polygon->count;
         corner++)
        inside = inside && corner->x >= left && corner->x <= right && corner->y >= top &&
                 corner->y <= bottom;
    if (inside)
        return;
    *polygon = cut(polygon, vec2(1, 0), left);
    *polygon = cut(polygon, vec2(-1, 0), -right);
    *polygon = cut(polygon, vec2(0, 1), top);
    *polygon = cut(polygon, vec2(0, -1), -bottom);
}

static void outline_item(Polygon *polygon, const DrawItem *item)
{
    Vec2 *out = polygon->corners;
    if (item->shape == SHAPE_ALIGNED || item->shape == SHAPE_FILL) {
        Box box = item->bounds;
        out[0] = vec2(box.left, box.top);
        out[1] = vec2(box.right, box.top);
        out[2] = vec2(box.right, box.bottom);
        out[3] = vec2(box.left, box.bottom);
        polygon->count = 4;
        return;
    }
    const Vec2 *corners = item->corners;
    out[0] = corners[2];
    out[1] = corners[0];
    out[2] = corners[1];
    out[3] = vec2_add(corners[1], vec2_subtract(corners[2], corners[0]));
    polygon->count = item->shape == SHAPE_TRIANGLE ? 3 : 4;
    cut_to_bounds(polygon, item->bounds);
}

void mesh_add(Mesh *mesh, const DrawItem *item)
{
    Polygon polygon = {0};
    outline_item(&polygon, item);
    /* The middle of the white square, wherever the point is. */
    Affine to_texels = {.origin = {1, 1}};
    if (item->page)
        to_texels = draw_item_to_texels(item);
    uint32_t color = draw_item_color(item);
    Vertex first = {0}, previous = {0};
    Vertex vertex = {.red = (uint8_t)(color >> 16),
                     .green = (uint8_t)(color >> 8),
                     .blue = (uint8_t)color,
                     .alpha = (uint8_t)pixel_alpha(color)};
    for (int i = 0; i < polygon.count; i++) {
        Vec2 texel = affine_point(&to_texels, polygon.corners[i]);
        vertex.x = polygon.corners[i].x;
        vertex.y = polygon.corners[i].y;
        vertex.u = texel.x * mesh->texel.x;
        vertex.v = texel.y * mesh->texel.y;
        if (i == 0)
            first = vertex;
        if (i >= 2) {
            *mesh->next++ = first;
            *mesh->next++ = previous;
            *mesh->next++ = vertex;
            Affine face =
                affine_through(polygon.corners[0], polygon.corners[i - 1], polygon.corners[i]);
            mesh->area += fabsf(affine_area(&face)) / 2;
        }
        previous = vertex;
    }
}
