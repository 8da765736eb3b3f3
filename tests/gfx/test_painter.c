#include "testing.h"

#include "art/sample.h"
#include "gfx/cpu/screen_buffer.h"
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

static void each_of_two_flipped_buffers_gets_the_whole_picture(void **state)
{
    (void)state;
    enum { WIDTH = 330, HEIGHT = 490, PITCH = 336, LOST_AT = 21 };
    Easel easel = easel_open(viewport_make(WIDTH, HEIGHT, 90, 0));
    ScreenBuffer buffers[] = {{.image = image_create(PITCH, HEIGHT)},
                              {.image = image_create(PITCH, HEIGHT)}};
    for (int frame = 0; frame < 40; frame++) {
        easel_draw_film(&easel, 2, frame);
        const Damage *damage = easel_paint(&easel);
        const Image *picture = painter_image(easel.painter);
        ScreenBuffer *back = &buffers[frame % 2];
        if (frame == LOST_AT) {
            image_fill(&back->image, image_box(&back->image), 0);
            back->current = false;
        }
        screen_buffer_note(&buffers[0], picture, damage);
        screen_buffer_note(&buffers[1], picture, damage);
        screen_buffer_update(back, picture);
        for (int y = 0; y < HEIGHT; y++)
            assert_memory_equal(image_row(&back->image, y), image_row(picture, y),
                                WIDTH * sizeof(uint32_t));
    }
    image_destroy(&buffers[0].image);
    image_destroy(&buffers[1].image);
    easel_close(&easel);
}

/* Both painters are given the same list, so what holds for a rotated panel holds for this. */
static void a_half_turn_is_drawn_as_on_a_panel_that_is_upside_down(void **state)
{
    Easel *turned = *state, hung = easel_open(viewport_make(800, 480, 180, 0));
    const Rect clip = {40, 20, 600, 300}, same_clip = {160, 160, 600, 300};
    for (int frame = 0; frame < 90; frame += 3) {
        easel_begin(turned);
        canvas_push(turned->canvas);
        canvas_clip(turned->canvas, clip);
        canvas_turn(turned->canvas, vec2(400, 240));
        easel_draw_frame(turned->canvas, 1, frame);
        canvas_pop(turned->canvas);
        easel_paint(turned);

        easel_begin(&hung);
        canvas_clip(hung.canvas, same_clip);
        easel_draw_frame(hung.canvas, 1, frame);
        assert_true(
            equals_fresh_painting(painter_image(turned->painter), canvas_list(hung.canvas)));
        FrameReport seen = canvas_report(turned->canvas), upright = canvas_report(hung.canvas);
        assert_true(seen.text_count > 0 && seen.text_count == upright.text_count);
        Rect text = upright.texts[0].rect;
        assert_float_equal(seen.texts[0].rect.x, 800 - text.x - text.w, 0);
        assert_float_equal(seen.texts[0].rect.y, 480 - text.y - text.h, 0);
    }
    easel_close(&hung);
}

static void a_second_half_turn_undoes_the_first(void **state)
{
    Easel *easel = *state;
    canvas_translate(easel->canvas, vec2(5, 7));
    canvas_turn(easel->canvas, vec2(100, 50));
    draw_rect(easel->canvas, (Rect){0, 0, 10, 20}, COLOR_WHITE);
    canvas_turn(easel->canvas, vec2(100, 50));
    draw_rect(easel->canvas, (Rect){0, 0, 10, 20}, COLOR_WHITE);
    assert_box_equal(canvas_list(easel->canvas)->items[0].bounds, 195, 87, 205, 107);
    assert_box_equal(canvas_list(easel->canvas)->items[1].bounds, 5, 7, 15, 27);
}

static void every_processor_paints_the_same_bytes(void **state)
{
    (void)state;
    /* A width that is no multiple of a vector's leaves a rest at the end of each row. */
    Easel easel = easel_open(viewport_make(731, 480, 0, 0));
    Painter *portable = painter_create_with(&RASTER_PORTABLE);
    for (int frame = 0; frame < 120; frame += 9) {
        easel_draw_film(&easel, (uint64_t)frame, frame);
        easel_paint(&easel);
        painter_paint(portable, canvas_list(easel.canvas));
        assert_memory_equal(painter_image(portable)->pixels, painter_image(easel.painter)->pixels,
                            image_bytes(painter_image(portable)));
    }
    painter_destroy(portable);
    easel_close(&easel);
}

static void a_borrowed_screen_is_painted_whole_and_then_kept_up(void **state)
{
    Easel *easel = *state;
    Image screen = image_create(800, 480);
    for (int frame = 0; frame < 40; frame++) {
        if (frame == 20)
            painter_start_on(easel->painter, screen);
        easel_draw_film(easel, 3, frame);
        easel_paint(easel);
    }
    assert_true(equals_fresh_painting(&screen, canvas_list(easel->canvas)));
    image_destroy(&screen);
}

/* Lists that lose, gain, repeat and reorder items, and often come back to what they were. */
static void any_edit_of_a_list_is_painted_right(void **state)
{
    (void)state;
    enum { SHAPES = 12, PLACES = 10 };
    Easel easel = easel_open(viewport_make(120, 80, 0, 0));
    Random random = random_seeded(5, RANDOM_COSMETIC);
    int shown[PLACES] = {0};
    for (int frame = 0; frame < 1500; frame++) {
        if (random_chance(&random, 30)) {
            int place = random_below(&random, PLACES);
            shown[place] = random_below(&random, SHAPES);
        }
        easel_begin(&easel);
        for (int i = 0; i < PLACES; i++) {
            int shape = shown[(i + (frame % 23 == 0)) % PLACES];
            Rect area = {(float)(shape % 4 * 130), (float)(shape / 4 * 90), 330, 300};
            Color color = RGBA(0x142331 * shape & 0xFFFFFF, shape % 5 == 1 ? 0xFF : 0x60);
            if (shape % 6 != 0)
                draw_rect(easel.canvas, area, color);
        }
        easel_paint(&easel);
        assert_true(equals_fresh_painting(painter_image(easel.painter), canvas_list(easel.canvas)));
    }
    easel_close(&easel);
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

/* The panel's turn makes stripes of its rows or of its columns. */
static void a_tinted_gradient_is_even_and_runs_its_way_on_any_panel(void **state)
{
    (void)state;
    for (int rotation = 0; rotation < 360; rotation += 90) {
        Viewport viewport = viewport_make(800, 480, rotation, 0);
        Easel easel = easel_open(viewport);
        canvas_tint(easel.canvas, RGB(0xFF8000));
        draw_gradient(easel.canvas, (Rect){20, 30, 301, 200}, COLOR_WHITE, RGB(0x000000));
        easel_paint(&easel);
        for (int y = 30; y < 230; y++) {
            for (int x = 20; x < 321; x += 12) {
                Box at = viewport_box_to_panel(&viewport, box_at(x, y, 1, 1));
                int pixel = (int)easel_pixel(&easel, at.left, at.top), red = 255 * (230 - y) / 200;
                assert_true(abs((pixel >> 16) - red) <= 5);
                assert_true(abs((pixel >> 8 & UINT8_MAX) - red / 2) <= 3);
                assert_int_equal(pixel & UINT8_MAX, 0);
            }
        }
        easel_close(&easel);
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
        cmocka_unit_test(each_of_two_flipped_buffers_gets_the_whole_picture),
        easel_test(a_half_turn_is_drawn_as_on_a_panel_that_is_upside_down),
        easel_test(a_second_half_turn_undoes_the_first),
        cmocka_unit_test(a_tinted_gradient_is_even_and_runs_its_way_on_any_panel),
        cmocka_unit_test(every_processor_paints_the_same_bytes),
        cmocka_unit_test(any_edit_of_a_list_is_painted_right),
        easel_test(a_borrowed_screen_is_painted_whole_and_then_kept_up),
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
