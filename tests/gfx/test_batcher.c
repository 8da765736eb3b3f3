#include "testing.h"

#include "art/sample.h"
#include "gfx/easel.h"
#include "gfx/gpu/batcher.h"
#include "gfx/text.h"

static float channel(uint32_t pixel, int index)
{
    return (float)(pixel >> 8 * index & UINT8_MAX);
}

static float sample(const Image *page, Vec2 at, int index)
{
    float x = at.x * (float)page->width - 0.5f, y = at.y * (float)page->height - 0.5f;
    const uint32_t *upper = image_row(page, (int)y) + (int)x, *lower = upper + page->width;
    float across = x - floorf(x);
    return float_mix(float_mix(channel(upper[0], index), channel(upper[1], index), across),
                     float_mix(channel(lower[0], index), channel(lower[1], index), across),
                     y - floorf(y));
}

static uint32_t shade(const Image *page, const Vertex *vertex, Vec2 at, uint32_t beneath)
{
    const uint8_t color[] = {vertex->blue, vertex->green, vertex->red};
    float clear = 1 - sample(page, at, 3) * (float)vertex->alpha / (255 * 255);
    uint32_t pixel = PIXEL_BLACK;
    for (int i = 0; i < COUNT_OF(color); i++) {
        float value = sample(page, at, i) * (float)color[i] / 255 + channel(beneath, i) * clear;
        pixel |= (uint32_t)lesser(value + 0.5f, 255) << 8 * i;
    }
    return pixel;
}

/* What a GPU does with a triangle. The point is nudged so that no centre lies on an edge. */
static void play_triangle(Image *screen, const Image *page, const Vertex v[3])
{
    Affine place = affine_through(vec2(v[0].x, v[0].y), vec2(v[1].x, v[1].y), vec2(v[2].x, v[2].y));
    Affine texture =
        affine_through(vec2(v[0].u, v[0].v), vec2(v[1].u, v[1].v), vec2(v[2].u, v[2].v));
    Affine inverse = affine_inverse(&place);
    Rect extent = affine_extent(&place);
    Box box =
        box_intersect(box_at((int)extent.x, (int)extent.y, (int)extent.w + 2, (int)extent.h + 2),
                      image_box(screen));
    for (int y = box.top; y < box.bottom; y++) {
        for (int x = box.left; x < box.right; x++) {
            Vec2 at = affine_point(&inverse, vec2((float)x + 0.5031f, (float)y + 0.5007f));
            uint32_t *pixel = &image_row(screen, y)[x];
            if (at.x > 0 && at.y > 0 && at.x + at.y < 1)
                *pixel = shade(page, v, affine_point(&texture, at), *pixel);
        }
    }
}

static int count_differences(const Image *a, const Image *b, float tolerance)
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

static int count_disagreements(Easel *easel)
{
    easel_paint(easel);
    Batcher *batcher = batcher_create();
    Batches batches = batcher_build(batcher, canvas_list(easel->canvas));
    Image *shared = &canvas_list(easel->canvas)->pages[0]->image;
    for (const SpriteCopy *copy = batches.copies; copy < batches.copies + batches.copy_count;
         copy++)
        image_copy(shared, copy->to.left, copy->to.top, &copy->page->image, copy->from);
    Image screen = image_create(easel->viewport.panel_width, easel->viewport.panel_height);
    for (const Batch *batch = batches.batches; batch < batches.batches + batches.count; batch++)
        for (int i = 0; i < batch->vertex_count; i += 3)
            play_triangle(&screen, &batch->page->image, batch->vertices + i);
    int count = count_differences(&screen, painter_image(easel->painter), 6);
    image_destroy(&screen);
    batcher_destroy(batcher);
    return count;
}

static void batches_give_the_painters_picture(void **state)
{
    (void)state;
    for (int rotation = 0; rotation < 180; rotation += 90) {
        Easel easel = easel_open(viewport_make(480, 320, rotation, 0));
        easel_draw_film(&easel, (uint64_t)rotation, 100);
        /* What differs is the smooth edges of the film's triangles. */
        assert_in_range(count_disagreements(&easel), 0, 700);
        easel_close(&easel);
    }
}

static Batches build_and_forget(const Easel *easel)
{
    Batcher *batcher = batcher_create();
    Batches batches = batcher_build(batcher, canvas_list(easel->canvas));
    batcher_destroy(batcher);
    batches.batches = NULL;
    return batches;
}

static void labelled_buttons_share_two_batches(void **state)
{
    Easel *easel = *state;
    TextStyle style = {.size = 20, .color = COLOR_WHITE, .outline = COLOR_BLACK};
    Pose light = pose_at(vec2(0, 200), 1);
    light.additive = true;
    for (int i = 0; i < 7; i++) {
        Rect button = {(float)i * 112, 0, 80, 60};
        draw_panel(easel->canvas, ART_SHAPES_FRAME, button, 16);
        draw_rect(easel->canvas, button, RGBA(0, 40));
        draw_text(easel->canvas, &style, button, "Go");
        draw_posed(easel->canvas, ART_SHAPES_BALL, light);
    }
    assert_int_equal(build_and_forget(easel).count, 2);
}

static void overlapping_pages_keep_their_order(void **state)
{
    Easel *easel = *state;
    Rect area = {0, 0, 100, 100};
    draw_sprite(easel->canvas, ART_SHAPES_BALL, area);
    draw_text(easel->canvas, &(TextStyle){.size = 40, .color = COLOR_WHITE}, area, "Go");
    draw_sprite(easel->canvas, ART_SHAPES_BALL, area);
    assert_int_equal(build_and_forget(easel).count, 3);
}

static void endless_interleaving_takes_few_batches(void **state)
{
    Easel *easel = *state;
    for (int i = 0; i < 40; i++) {
        Rect area = {(float)i * 5, 0, 60, 50};
        draw_sprite(easel->canvas, i % 2 ? ART_SHAPES_BALL : ART_SHAPES_FRAME, area);
        draw_text(easel->canvas, &(TextStyle){.size = 40, .color = COLOR_WHITE}, area, "Go");
    }
    assert_int_equal(build_and_forget(easel).count, 8);
    assert_int_equal(build_and_forget(easel).copy_count, 2);
    assert_int_equal(count_disagreements(easel), 0);
}

static void what_is_hidden_is_not_shaded(void **state)
{
    Easel *easel = *state;
    draw_sprite(easel->canvas, ART_BACKDROP_SKY, canvas_bounds(easel->canvas));
    draw_rect(easel->canvas, (Rect){100, 100, 99, 99}, RGBA(0xFF0000, 99));
    draw_rect(easel->canvas, (Rect){80, 40, 400, 400}, COLOR_WHITE);
    assert_float_equal(build_and_forget(easel).screens_shaded, 1, 0.001f);
    assert_int_equal(count_disagreements(easel), 0);
}

static void only_what_is_on_the_panel_counts_as_shaded(void **state)
{
    Easel *easel = *state;
    draw_sprite(easel->canvas, ART_BACKDROP_SKY, (Rect){-500, -500, 2000, 2000});
    draw_triangle(easel->canvas, vec2(-800, -480), vec2(1600, 960), vec2(-800, 960), COLOR_WHITE);
    assert_float_equal(build_and_forget(easel).screens_shaded, 1.5f, 0.001f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(batches_give_the_painters_picture),
        easel_test(labelled_buttons_share_two_batches),
        easel_test(overlapping_pages_keep_their_order),
        easel_test(endless_interleaving_takes_few_batches),
        easel_test(what_is_hidden_is_not_shaded),
        easel_test(only_what_is_on_the_panel_counts_as_shaded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
