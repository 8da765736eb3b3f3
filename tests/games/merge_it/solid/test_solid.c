#include "testing.h"

#include "games/merge_it/solid/solid.h"
#include "gfx/easel.h"

#define HALF_CUBE vec3(0.5f, 0.5f, 0.5f)

/* A cube of side 1 with chamfers of 0.1. */
static const SolidShape CUBE = {
    8, 4, {{0, 0.5f}, {0.1f, 0.4f}, {0.1f, -0.4f}, {0, -0.5f}}, .spread = 0.4f};

static Camera head_on(void)
{
    return camera_make(vec2(400, 240), 100, 0, 10);
}

static void nearer_things_are_larger(void **state)
{
    (void)state;
    Camera camera = head_on();
    assert_float_equal(camera_project(&camera, vec3(1, 1, 0)).x, 500, 0.01f);
    assert_float_equal(camera_project(&camera, vec3(1, 1, 0)).y, 140, 0.01f);
    assert_float_equal(camera_project(&camera, vec3(1, 1, 5)).x, 600, 0.01f);
}

static void a_ray_meets_the_near_side_of_a_box_or_misses(void **state)
{
    (void)state;
    Camera camera = head_on();
    Placement box = placement_at(vec3(0, 0, 0), 2);
    /* Its front is 9 away, so it reaches 111 units each way. */
    assert_float_equal(camera_cast(&camera, vec2(400, 240), &box, HALF_CUBE), 9, 0.001f);
    assert_float_equal(camera_cast(&camera, vec2(510, 130), &box, HALF_CUBE), 9, 0.001f);
    assert_true(isinf(camera_cast(&camera, vec2(513, 240), &box, HALF_CUBE)));
    box.origin.x = 3;
    assert_true(isinf(camera_cast(&camera, vec2(400, 240), &box, HALF_CUBE)));
    box = placement_at(vec3(0, 0, 0), 0);
    assert_true(isinf(camera_cast(&camera, vec2(400, 240), &box, HALF_CUBE)));
}

static void a_ray_follows_a_box_that_leans(void **state)
{
    (void)state;
    Camera camera = head_on();
    Placement box = placement_at(vec3(0, 0, 0), 1);
    box.y.x = 1;
    assert_false(isinf(camera_cast(&camera, vec2(485, 195), &box, HALF_CUBE)));
    assert_true(isinf(camera_cast(&camera, vec2(360, 195), &box, HALF_CUBE)));
}

static Easel *blank_easel(Easel *easel)
{
    Error error;
    ArtCache *no_art = art_cache_create(path_data_dir().text, 1, LOAD_AT_ONCE);
    *easel = (Easel){viewport_make(800, 480, 0, 0), no_art,
                     canvas_create(no_art, path_data_dir().text, &error), painter_create()};
    easel_begin(easel);
    return easel;
}

static void only_faces_toward_the_camera_are_drawn_and_upper_ones_are_lighter(void **state)
{
    (void)state;
    Easel *easel = blank_easel(&(Easel){0});
    Camera camera = head_on();
    SolidPaint grey = {RGB(0x202020), RGB(0x808080), RGB(0xF0F0F0), 0, 0};
    solid_draw(easel->canvas, &camera,
               &(Solid){&CUBE, placement_at(vec3(0, 0, 0), 2), .paint = grey});
    /* The front and its four chamfers are two triangles each, and its four corners one. */
    assert_int_equal(canvas_list(easel->canvas)->items[0].content, 14);
    easel_paint(easel);
    assert_int_equal(easel_pixel(easel, 400, 240), 0x808080);
    assert_true(easel_pixel(easel, 400, 140) > 0xC0C0C0);
    assert_in_range(easel_pixel(easel, 400, 340), 0x202020, 0x505050);
    assert_int_equal(easel_pixel(easel, 400, 125), 0);
    easel_close(easel);
}

/* Going out from the middle: the white body, then the red line, then nothing. */
static void assert_outlined_along(Easel *easel, float angle)
{
    int line = 0, inside = 0;
    for (int reach = 0; reach < 230; reach++) {
        Vec2 at = vec2_add(vec2(400, 240), vec2_polar(angle, (float)reach));
        uint32_t pixel = easel_pixel(easel, (int)at.x, (int)at.y);
        if (pixel >> 16 > 0xF0)
            assert_int_equal(inside++, reach);
        line += pixel == 0xFF0000;
    }
    assert_in_range(line, 4, 11);
}

static void an_outline_goes_all_round_without_a_gap_however_the_solid_turns(void **state)
{
    (void)state;
    Easel *easel = blank_easel(&(Easel){0});
    Camera camera = head_on();
    Solid solid = {&CUBE, placement_at(vec3(0, 0, 0), 2),
                   .paint = {COLOR_WHITE, COLOR_WHITE, COLOR_WHITE, 0, 0}, .outline = RGB(0xFF0000),
                   .outline_width = 6};
    for (int turn = 0; turn < 24; turn++) {
        easel_begin(easel);
        solid_draw(easel->canvas, &camera, &solid);
        easel_paint(easel);
        for (int degrees = 0; degrees < 360; degrees += 3)
            assert_outlined_along(easel, TURN * (float)degrees / 360);
        placement_turn(&solid.placement.z, &solid.placement.x, TURN / 24);
        if (turn >= 12)
            placement_turn(&solid.placement.y, &solid.placement.z, 0.2f);
    }
    easel_close(easel);
}

static void the_furthest_is_sorted_first(void **state)
{
    (void)state;
    Camera camera = head_on();
    const Vec3 centres[] = {{0, 0, 0}, {0, 0, 2}, {3, 0, 0}, {0, 0, -4}};
    const int wanted[] = {3, 2, 0, 1};
    int order[COUNT_OF(centres)];
    solid_sort(&camera, centres, COUNT_OF(centres), order);
    assert_memory_equal(order, wanted, sizeof wanted);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nearer_things_are_larger),
        cmocka_unit_test(a_ray_meets_the_near_side_of_a_box_or_misses),
        cmocka_unit_test(a_ray_follows_a_box_that_leans),
        cmocka_unit_test(only_faces_toward_the_camera_are_drawn_and_upper_ones_are_lighter),
        cmocka_unit_test(an_outline_goes_all_round_without_a_gap_however_the_solid_turns),
        cmocka_unit_test(the_furthest_is_sorted_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
