#include "testing.h"

#include "art/sample.h"
#include "gfx/easel.h"
#include "gfx/trial.h"

static void copy_damage(Image *screen, const Easel *easel, const Damage *damage)
{
    for (const Box *box = damage->boxes; box < damage->boxes + damage->count; box++)
        image_copy(screen, box->left, box->top, painter_image(easel->painter), *box);
}

static void presenting_damage_equals_painting_everything(void **state)
{
    (void)state;
    Viewport viewports[] = {viewport_make(800, 480, 0, 0), viewport_make(330, 490, 90, 3)};
    for (int i = 0; i < COUNT_OF(viewports); i++) {
        Easel easel = easel_open(viewports[i]);
        Image screen = image_create(viewports[i].panel_width, viewports[i].panel_height);
        for (int frame = 0; frame < 150; frame++) {
            easel_draw_film(&easel, (uint64_t)i, frame);
            copy_damage(&screen, &easel, easel_paint(&easel));
            if (frame % 7 == 1)
                assert_true(equals_fresh_painting(&screen, canvas_list(easel.canvas)));
        }
        image_destroy(&screen);
        easel_close(&easel);
    }
}

static void an_unchanged_frame_paints_nothing(void **state)
{
    Easel *easel = *state;
    easel_draw_film(easel, 1, 0);
    uint64_t digest = draw_list_digest(canvas_list(easel->canvas));
    assert_box_equal(easel_paint(easel)->boxes[0], 0, 0, 800, 480);
    easel_draw_film(easel, 1, 0);
    assert_int_equal(draw_list_digest(canvas_list(easel->canvas)), digest);
    const Damage *damage = easel_paint(easel);
    assert_int_equal(damage->count, 0);
    assert_int_equal(damage->pixels_painted, 0);
    easel_draw_film(easel, 1, 50);
    assert_int_not_equal(draw_list_digest(canvas_list(easel->canvas)), digest);
}

static void a_change_of_order_is_damage(void **state)
{
    Easel *easel = *state;
    const Color colors[] = {RGBA(0xFF0000, 0x80), RGBA(0x0000FF, 0x80)};
    for (int first = 0; first < 2; first++) {
        easel_begin(easel);
        draw_rect(easel->canvas, (Rect){0, 0, 9, 9}, colors[first]);
        draw_rect(easel->canvas, (Rect){0, 0, 9, 9}, colors[!first]);
        easel_paint(easel);
        assert_int_equal(easel_pixel(easel, 4, 4), first ? 0x800040 : 0x400080);
    }
}

static void still_layers_cost_one_copy(void **state)
{
    Easel *easel = *state;
    const Damage *damage = NULL;
    for (int frame = 0; frame < 30; frame++) {
        easel_begin(easel);
        for (int layer = 0; layer < 5; layer++)
            draw_rect(easel->canvas, (Rect){0, 0, 200, 200}, RGBA(0xFFFFFF, 20 + layer));
        draw_rect(easel->canvas, (Rect){(float)(34 + frame % 2), 34, 4, 4}, COLOR_WHITE);
        damage = easel_paint(easel);
    }
    assert_int_equal(damage->count, 1);
    assert_box_equal(damage->boxes[0], 32, 32, 48, 48);
    assert_int_equal(damage->pixels_painted, 16 * 16 + 4 * 4);
}

static void hidden_layers_are_neither_painted_nor_damage(void **state)
{
    Easel *easel = *state;
    for (int frame = 0; frame < 2; frame++) {
        easel_begin(easel);
        draw_posed(easel->canvas, ART_SHAPES_BALL, pose_at(vec2((float)frame * 90, 99), 1));
        draw_sprite(easel->canvas, ART_BACKDROP_SKY, canvas_bounds(easel->canvas));
        assert_int_equal(easel_paint(easel)->pixels_painted, frame == 0 ? 800 * 480 : 0);
    }
}

static void draw_mesh(Canvas *canvas, Color color)
{
    enum { SIDE = 12 };
    Random random = random_seeded(2, RANDOM_COSMETIC);
    Vec2 points[SIDE][SIDE];
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            /* Half-pixel steps put many edges right through pixels' centres. */
            points[y][x].x = (float)(20 * x + random_below(&random, 8)) / 2;
            points[y][x].y = (float)(20 * y + random_below(&random, 8)) / 2;
        }
    }
    for (int y = 1; y < SIDE; y++) {
        for (int x = 1; x < SIDE; x++) {
            draw_triangle(canvas, points[y - 1][x - 1], points[y - 1][x], points[y][x], color);
            draw_triangle(canvas, points[y - 1][x - 1], points[y][x - 1], points[y][x], color);
        }
    }
}

static void triangles_meet_without_gap_or_overlap(void **state)
{
    Easel *easel = *state;
    for (unsigned alpha = 0x7F; alpha <= 0xFF; alpha += 0x80) {
        easel_begin(easel);
        draw_mesh(easel->canvas, RGBA(0x0000FF, alpha));
        easel_paint(easel);
        for (int y = 5; y < 110; y++)
            for (int x = 5; x < 110; x++)
                assert_int_equal(easel_pixel(easel, x, y), alpha);
    }
}

static void an_opaque_triangle_has_a_smooth_edge(void **state)
{
    Easel *easel = *state;
    draw_triangle(easel->canvas, vec2(0, 0), vec2(100.25f, 0), vec2(100.25f, 100), RGB(0x0000FF));
    easel_paint(easel);
    assert_int_equal(easel_pixel(easel, 99, 50), 255);
    assert_in_range(easel_pixel(easel, 100, 50), 190, 192);
    assert_int_equal(easel_pixel(easel, 101, 50), 0);
}

static void a_new_panel_size_repaints_everything(void **state)
{
    Easel *easel = *state;
    easel_draw_film(easel, 1, 0);
    easel_paint(easel);
    easel->viewport = viewport_make(1024, 600, 0, 0);
    easel_draw_film(easel, 1, 0);
    assert_box_equal(easel_paint(easel)->boxes[0], 0, 0, 1024, 600);
    assert_true(equals_fresh_painting(painter_image(easel->painter), canvas_list(easel->canvas)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(presenting_damage_equals_painting_everything),
        easel_test(an_unchanged_frame_paints_nothing),
        easel_test(a_change_of_order_is_damage),
        easel_test(still_layers_cost_one_copy),
        easel_test(hidden_layers_are_neither_painted_nor_damage),
        easel_test(triangles_meet_without_gap_or_overlap),
        easel_test(an_opaque_triangle_has_a_smooth_edge),
        easel_test(a_new_panel_size_repaints_everything),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
