#include "testing.h"

#include "art/sample.h"
#include "gfx/easel.h"
#include "gfx/gpu/batcher.h"
#include "gfx/soft_gpu.h"
#include "gfx/text.h"

static int count_disagreements(Easel *easel)
{
    easel_paint(easel);
    Image screen = soft_gpu_paint(canvas_list(easel->canvas));
    int count = count_differences(&screen, painter_image(easel->painter), 6);
    image_destroy(&screen);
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

static void culling_leaves_the_picture_as_it_was(void **state)
{
    (void)state;
    for (int seed = 0; seed < 8; seed++) {
        Easel easel = easel_open(viewport_make(480 + 60 * seed, 320, seed % 4 * 90, 0));
        canvas_rotate(easel.canvas, vec2(240, 240), seed < 6 ? 0 : (float)seed / 9);
        easel_draw_frame(easel.canvas, (uint64_t)seed, 15 * seed);
        assert_true(culling_is_unseen(canvas_list(easel.canvas)));
        easel_close(&easel);
    }
}

static void culling_is_unseen_when_its_tables_are_full(void **state)
{
    Easel *easel = *state;
    Random random = random_seeded(1, RANDOM_COSMETIC);
    for (int i = 0; i < 12; i++)
        draw_rect(easel->canvas, (Rect){0, 0, 800, 480}, RGBA(0x102030 * i, i ? 40 : 255));
    for (int i = 0; i < 400; i++) {
        Rect area = {(float)(i % 25 * 32), (float)(i / 25 * 30 + random_below(&random, 8)), 22, 22};
        area.w = area.h = i % 200 == 199 ? 90 : 22;
        draw_rect(easel->canvas, area, random_next(&random) | UINT8_MAX);
    }
    assert_true(culling_is_unseen(canvas_list(easel->canvas)));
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

static void art_hides_what_is_beneath_however_it_is_turned(void **state)
{
    Easel *easel = *state;
    const float angles[] = {0, 0.05f, 1.6f, 3.1f};
    for (int i = 0; i < 2 * COUNT_OF(angles); i++) {
        Pose pose = pose_at(vec2(400, 240), 8);
        pose.angle = angles[i / 2];
        pose.scale.x *= i % 2 ? -1 : 1;
        easel_begin(easel);
        draw_posed(easel->canvas, ART_SHAPES_QUARTERS, pose);
        float alone = build_and_forget(easel).screens_shaded;
        easel_begin(easel);
        draw_rect(easel->canvas, rect_around(pose.at, 100, 100), COLOR_WHITE);
        draw_posed(easel->canvas, ART_SHAPES_QUARTERS, pose);
        assert_float_equal(build_and_forget(easel).screens_shaded, alone, 0.0001f);
    }
}

static void opaque_layers_are_not_blended(void **state)
{
    Easel *easel = *state;
    draw_sprite(easel->canvas, ART_BACKDROP_SKY, canvas_bounds(easel->canvas));
    draw_rect(easel->canvas, (Rect){80, 40, 400, 400}, COLOR_WHITE);
    draw_rect(easel->canvas, (Rect){0, 0, 200, 200}, RGBA(0xFF0000, 99));
    Batcher *batcher = batcher_create();
    Batches batches = batcher_build(batcher, canvas_list(easel->canvas));
    assert_int_equal(batches.count, 2);
    assert_true(batches.batches[0].solid);
    assert_false(batches.batches[1].solid);
    assert_int_equal(batches.batches[1].vertex_count, 6);
    batcher_destroy(batcher);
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
        cmocka_unit_test(culling_leaves_the_picture_as_it_was),
        easel_test(culling_is_unseen_when_its_tables_are_full),
        easel_test(labelled_buttons_share_two_batches),
        easel_test(overlapping_pages_keep_their_order),
        easel_test(endless_interleaving_takes_few_batches),
        easel_test(what_is_hidden_is_not_shaded),
        easel_test(art_hides_what_is_beneath_however_it_is_turned),
        easel_test(opaque_layers_are_not_blended),
        easel_test(only_what_is_on_the_panel_counts_as_shaded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
