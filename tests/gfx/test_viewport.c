#include "testing.h"

#include "art/sample.h"
#include "gfx/easel.h"

static void panels_get_their_size_in_units(void **state)
{
    (void)state;
    static const int cases[][4] = {{800, 480, 800, 480},  {1920, 1080, 853, 480},
                                   {720, 1280, 480, 853}, {480, 320, 720, 480},
                                   {1024, 768, 720, 540}, {400, 1280, 480, 1536}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Viewport viewport = viewport_make(cases[i][0], cases[i][1], 0, 0);
        assert_int_equal(lroundf(viewport.size.x), cases[i][2]);
        assert_int_equal(lroundf(viewport.size.y), cases[i][3]);
    }
}

static void picture_and_touch_turn_together(void **state)
{
    (void)state;
    /* The panel's pixel for the upright picture's top left, by quarter turns. */
    static const int corners[][2] = {{0, 0}, {799, 0}, {799, 479}, {0, 479}};
    for (int turn = 0; turn < COUNT_OF(corners); turn++) {
        Easel easel = easel_open(viewport_make(800, 480, 90 * turn, 0));
        draw_sprite(easel.canvas, ART_SHAPES_QUARTERS, (Rect){0, 0, 40, 40});
        easel_paint(&easel);
        assert_int_equal(easel_pixel(&easel, corners[turn][0], corners[turn][1]), 0xFF0000);
        Vec2 green = viewport_upright_to_panel(&easel.viewport, vec2(30.5f, 9.5f));
        assert_int_equal(easel_pixel(&easel, (int)green.x, (int)green.y), 0x00FF00);
        Vec2 touched = viewport_panel_to_upright(&easel.viewport, green);
        assert_float_equal(touched.x, 30.5f, 0);
        assert_float_equal(touched.y, 9.5f, 0);
        easel_close(&easel);
    }
}

static void the_margin_stays_black(void **state)
{
    (void)state;
    Easel easel = easel_open(viewport_make(800, 480, 90, 5));
    draw_rect(easel.canvas, rect_inset(canvas_bounds(easel.canvas), -99, -99), COLOR_WHITE);
    easel_paint(&easel);
    assert_box_equal(easel_inked(&easel), 40, 24, 760, 456);
    Vec2 units = viewport_upright_to_units(&easel.viewport, vec2(456, 40));
    assert_float_equal(units.x, 480, 0.01f);
    assert_float_equal(units.y, 0, 0.01f);
    easel_close(&easel);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(panels_get_their_size_in_units),
        cmocka_unit_test(picture_and_touch_turn_together),
        cmocka_unit_test(the_margin_stays_black),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
