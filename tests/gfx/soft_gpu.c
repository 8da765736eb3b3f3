#include "gfx/soft_gpu.h"

#include "gfx/gpu/mesh.h"

static float channel(uint32_t pixel, int index)
{
    return (float)(pixel >> 8 * index & UINT8_MAX);
}

static uint32_t shade(const Image *page, const Vertex *vertex, Vec2 at, uint32_t beneath)
{
    float x = at.x * (float)page->width - 0.5f, y = at.y * (float)page->height - 0.5f;
    const uint32_t *upper = image_row(page, (int)y) + (int)x, *lower = upper + page->width;
    const uint32_t texels[] = {upper[0], upper[1], lower[0], lower[1]};
    const uint8_t color[] = {vertex->blue, vertex->green, vertex->red, vertex->alpha};
    float across = x - floorf(x), down = y - floorf(y), clear = 0;
    uint32_t pixel = PIXEL_BLACK;
    for (int i = 3; i >= 0; i--) {
        float value =
            float_mix(float_mix(channel(texels[0], i), channel(texels[1], i), across),
                      float_mix(channel(texels[2], i), channel(texels[3], i), across), down) *
            (float)color[i] / 255;
        if (i == 3)
            clear = 1 - value / 255;
        else
            pixel |= (uint32_t)lesser(value + channel(beneath, i) * clear + 0.5f, 255) << 8 * i;
    }
    return pixel;
}

/* What a GPU does with a triangle. The point is nudged so that no centre lies on an edge. */
static void play_triangle(Image *screen, const Batch *batch, const Vertex v[3])
{
    Affine place = affine_through(vec2(v[0].x, v[0].y), vec2(v[1].x, v[1].y), vec2(v[2].x, v[2].y));
    Affine texture =
        affine_through(vec2(v[0].u, v[0].v), vec2(v[1].u, v[1].v), vec2(v[2].u, v[2].v));
    Affine inverse = affine_inverse(&place);
    Box box = {0};
    for (int i = 0; i < 3; i++)
        box = box_union(box, box_at((int)v[i].x, (int)v[i].y, 1, 1));
    box = box_intersect(box, image_box(screen));
    for (int y = box.top; y < box.bottom; y++) {
        for (int x = box.left; x < box.right; x++) {
            Vec2 at = affine_point(&inverse, vec2((float)x + 0.5031f, (float)y + 0.5007f));
            uint32_t *pixel = &image_row(screen, y)[x];
            if (at.x > 0 && at.y > 0 && at.x + at.y < 1)
                *pixel = shade(&batch->page->image, v, affine_point(&texture, at),
                               batch->solid ? 0 : *pixel);
        }
    }
}

int count_differences(const Image *a, const Image *b, float tolerance)
{
    int count = 0;
    for (int i = 0; i < a->width * a->height; i++) {
        bool differs = false;
        for (int c = 0; c < 3; c++)
            differs |= fabsf(channel(a->pixels[i], c) - channel(b->pixels[i], c)) > tolerance;
        count += differs;
    }
    return count;
}

static void play_batch(Image *screen, const Batch *batch)
{
    for (int i = 0; i < batch->vertex_count; i += 3)
        play_triangle(screen, batch, batch->vertices + i);
}

Image soft_gpu_paint(const DrawList *list)
{
    Batcher *batcher = batcher_create();
    Batches batches = batcher_build(batcher, list);
    for (const SpriteCopy *copy = batches.copies; copy < batches.copies + batches.copy_count;
         copy++)
        image_copy(&list->pages[0]->image, copy->to.left, copy->to.top, &copy->page->image,
                   copy->from);
    Image screen = image_create(list->width, list->height);
    for (int i = 0; i < batches.count; i++)
        play_batch(&screen, &batches.batches[i]);
    batcher_destroy(batcher);
    return screen;
}

static Image paint_all_in_order(const DrawList *list)
{
    Image screen = image_create(list->width, list->height);
    for (const DrawItem *item = list->items; item < list->items + list->count; item++) {
        const Page *page = item->page ? item->page : list->pages[0];
        Vertex vertices[MESH_MAX_VERTICES];
        Mesh mesh = {vertices, {1 / (float)page->image.width, 1 / (float)page->image.height}, 0};
        mesh_add(&mesh, item, item->source, &item->bounds, 1);
        play_batch(&screen, &(Batch){page, vertices, (int)(mesh.next - vertices), false});
    }
    return screen;
}

bool culling_is_unseen(const DrawList *list)
{
    /* Rounding moves a channel a little, and can put a pixel on the other side of a slanted edge.
     */
    const int most_pixels = 2;
    const float rounding = 2;
    Image culled = soft_gpu_paint(list), whole = paint_all_in_order(list);
    bool same = count_differences(&culled, &whole, rounding) <= most_pixels;
    image_destroy(&culled);
    image_destroy(&whole);
    return same;
}
