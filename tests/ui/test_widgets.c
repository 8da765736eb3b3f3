/* Input, from a device's report to a widget's answer, on a board with two buttons beside it. */
#include "testing.h"

#include "base/files.h"
#include "base/strings.h"
#include "ui/grid.h"
#include "ui/jolt.h"

static const Grid BOARD = {{0, 0, 400, 400}, 4, 4};
static const Vec2 ON_BOARD = {50, 50}, ON_TOP = {550, 50}, ON_BOTTOM = {550, 350},
                  NOWHERE = {750, 200};

typedef struct {
    Sound *sound;
    Ui *ui;
    InputCollector input;
    bool bottom_disabled;
    int top_presses, bottom_presses, board_lifts, steps, cursor;
    AreaInput board;
} Panel;

static void tick(Panel *panel, int count)
{
    for (int i = 0; i < count; i++) {
        Ui *ui = panel->ui;
        ui_begin(ui, input_next_frame(&panel->input));
        panel->board = ui_area(ui, (Widget){"board", .rect = BOARD.area}, AREA_TAPS);
        panel->board_lifts += panel->board.touch.lifted;
        panel->steps += panel->board.step != DIRECTION_NONE;
        panel->cursor = grid_move_cursor(BOARD, panel->cursor, panel->board.step, ui);
        panel->top_presses += ui_button(ui, (Widget){"top", .rect = {500, 0, 100, 100}});
        panel->bottom_presses += ui_button(ui, (Widget){"bottom", .rect = {500, 300, 100, 100},
                                                        .disabled = panel->bottom_disabled});
        ui_end(ui);
    }
}

static void touch(Panel *panel, int finger, TouchPhase phase, Vec2 at)
{
    input_touch(&panel->input, (TouchEvent){finger, phase, .at = at});
    tick(panel, 1);
}

static void tap(Panel *panel, int finger, Vec2 at)
{
    touch(panel, finger, TOUCH_DOWN, at);
    touch(panel, finger, TOUCH_UP, at);
}

static void press(Panel *panel, Button button, int times)
{
    for (int i = 0; i < times; i++) {
        input_button(&panel->input, button, true);
        input_button(&panel->input, button, false);
        tick(panel, 2);
    }
}

static int set_up(void **state)
{
    Panel *panel = *state = test_calloc(1, sizeof *panel);
    panel->sound = sound_open(path_data_dir().text);
    panel->ui = ui_create(panel->sound);
    tick(panel, 1);
    return 0;
}

static int tear_down(void **state)
{
    Panel *panel = *state;
    ui_destroy(panel->ui);
    sound_close(panel->sound);
    test_free(panel);
    return 0;
}

static void taps_between_two_ticks_all_count(void **state)
{
    Panel *panel = *state;
    for (int i = 0; i < 3; i++) {
        input_touch(&panel->input, (TouchEvent){0, TOUCH_DOWN, .at = ON_TOP});
        input_touch(&panel->input, (TouchEvent){0, .phase = TOUCH_UP});
    }
    assert_true(input_pending(&panel->input));
    tick(panel, 6);
    assert_int_equal(panel->top_presses, 3);
    assert_false(input_pending(&panel->input));
}

static void sliding_off_cancelling_or_a_disabled_button_does_nothing(void **state)
{
    Panel *panel = *state;
    touch(panel, 0, TOUCH_DOWN, ON_TOP);
    touch(panel, 0, TOUCH_MOVE, ON_BOTTOM);
    touch(panel, 0, TOUCH_UP, ON_BOTTOM);
    touch(panel, 0, TOUCH_DOWN, ON_TOP);
    touch(panel, 0, TOUCH_CANCEL, ON_TOP);
    touch(panel, 0, TOUCH_DOWN, ON_BOARD);
    touch(panel, 0, TOUCH_CANCEL, ON_BOARD);
    panel->bottom_disabled = true;
    tap(panel, 0, ON_BOTTOM);
    assert_int_equal(panel->top_presses + panel->bottom_presses + panel->board_lifts, 0);
}

static void a_second_finger_does_not_hijack_a_drag(void **state)
{
    Panel *panel = *state;
    touch(panel, 0, TOUCH_DOWN, ON_BOARD);
    touch(panel, 0, TOUCH_MOVE, vec2(150, 50));
    tick(panel, 120);
    tap(panel, 1, ON_TOP);
    tap(panel, 1, vec2(350, 350));
    assert_int_equal(panel->top_presses + panel->board_lifts, 0);
    assert_true(panel->board.touch.held && panel->board.touch.at.x == 150);
}

static void a_resting_palm_blocks_nothing_and_presses_nothing(void **state)
{
    Panel *panel = *state;
    touch(panel, 0, TOUCH_DOWN, NOWHERE);
    tap(panel, 1, ON_TOP);
    touch(panel, 2, TOUCH_DOWN, ON_BOTTOM);
    tick(panel, 60);
    assert_false(ui_input(panel->ui)->activity);
    tap(panel, 1, ON_TOP);
    touch(panel, 2, TOUCH_UP, ON_BOTTOM);
    assert_int_equal(panel->top_presses, 2);
    assert_int_equal(panel->bottom_presses, 0);
}

static void a_flood_of_touches_leaves_no_finger_down(void **state)
{
    Panel *panel = *state;
    touch(panel, 0, TOUCH_DOWN, ON_BOARD);
    input_touch(&panel->input, (TouchEvent){0, .phase = TOUCH_UP});
    for (int i = 0; i < 10 * INPUT_QUEUE_SIZE; i++)
        input_touch(&panel->input, (TouchEvent){1, i % 2 ? TOUCH_UP : TOUCH_DOWN, .at = NOWHERE});
    tick(panel, INPUT_QUEUE_SIZE);
    for (int i = 0; i < INPUT_MAX_CONTACTS; i++)
        assert_false(ui_input(panel->ui)->contacts[i].down);
}

static void the_stick_repeats_after_250_ms_and_then_every_90(void **state)
{
    Panel *panel = *state;
    input_button(&panel->input, BUTTON_LEFT, true);
    tick(panel, 15);
    assert_int_equal(panel->steps, 1);
    tick(panel, 1);
    assert_int_equal(panel->steps, 2);
    tick(panel, 54);
    assert_int_equal(panel->steps, 12);
    assert_false(ui_input(panel->ui)->activity);
}

static void the_cursor_leaves_the_board_for_the_button_in_line(void **state)
{
    Panel *panel = *state;
    press(panel, BUTTON_DOWN, 5);
    press(panel, BUTTON_RIGHT, 4);
    assert_int_equal(panel->cursor, 15);
    assert_true(ui_shows_focus(panel->ui, "bottom"));
    press(panel, BUTTON_UP, 1);
    press(panel, BUTTON_A, 1);
    assert_int_equal(panel->top_presses, 1);
    panel->bottom_disabled = true;
    press(panel, BUTTON_DOWN, 1);
    assert_true(ui_shows_focus(panel->ui, "top"));
    press(panel, BUTTON_LEFT, 1);
    assert_true(ui_shows_focus(panel->ui, "board"));
    assert_int_equal(panel->cursor, 15);
}

static void prompts_follow_what_was_used_last(void **state)
{
    Panel *panel = *state;
    press(panel, BUTTON_UP, 1);
    assert_string_equal(ui_prompt(panel->ui, "touch", "stick"), "stick");
    tap(panel, 0, NOWHERE);
    assert_string_equal(ui_prompt(panel->ui, "touch", "stick"), "touch");
}

static void flashes_are_held_to_three_a_second_or_to_none(void **state)
{
    (void)state;
    for (int reduced = 0; reduced <= 1; reduced++) {
        Jolt jolt = {.reduced = reduced};
        int flashes = 0;
        for (int i = 0; i <= TICKS_PER_SECOND; i++) {
            jolt_flash(&jolt, COLOR_WHITE, 1);
            jolt_shake(&jolt, 8, 6);
            flashes += jolt.flash_ticks;
            assert_float_equal(vec2_length(jolt_offset(&jolt)), reduced ? 0 : 8, 0.01);
            jolt_tick(&jolt);
        }
        assert_int_equal(flashes, reduced ? 0 : 3);
    }
}

#define panel_test(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        panel_test(taps_between_two_ticks_all_count),
        panel_test(sliding_off_cancelling_or_a_disabled_button_does_nothing),
        panel_test(a_second_finger_does_not_hijack_a_drag),
        panel_test(a_resting_palm_blocks_nothing_and_presses_nothing),
        panel_test(a_flood_of_touches_leaves_no_finger_down),
        panel_test(the_stick_repeats_after_250_ms_and_then_every_90),
        panel_test(the_cursor_leaves_the_board_for_the_button_in_line),
        panel_test(prompts_follow_what_was_used_last),
        cmocka_unit_test(flashes_are_held_to_three_a_second_or_to_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
