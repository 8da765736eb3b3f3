#include "base/files.h"
#include "games/match3/drawn_board.h"
#include "games/match3/view/picker.h"
#include "testing.h"

static const Rect AREA = {100, 0, 400, 400};

typedef struct {
    Sound *sound;
    Ui *ui;
    InputCollector input;
    Match3Table table;
    Match3Picker picker;
    Match3PickMode mode;
    Match3Pick last;
    int picks;
    bool back_unused;
} Bench;

static int open_bench(void **memory)
{
    Bench *bench = *memory = test_calloc(1, sizeof *bench);
    bench->sound = sound_open(path_data_dir().text);
    sound_use_bank(bench->sound, "mash-match");
    bench->ui = ui_create(bench->sound);
    return 0;
}

static int close_bench(void **memory)
{
    Bench *bench = *memory;
    ui_destroy(bench->ui);
    sound_close(bench->sound);
    test_free(bench);
    return 0;
}

static void run(Bench *bench, int ticks)
{
    Scene scene = {.ui = bench->ui, .sound = bench->sound};
    while (ticks-- > 0) {
        ui_begin(bench->ui, input_next_frame(&bench->input));
        Match3Pick pick = match3_pick(&bench->picker, &scene, &bench->table, AREA, bench->mode);
        bench->back_unused |= ui_back(bench->ui);
        ui_end(bench->ui);
        bench->table.tick++;
        if (pick.swapped || pick.aimed) {
            bench->last = pick;
            bench->picks++;
        }
    }
}

static Bench *fresh(void **memory)
{
    Bench *bench = *memory;
    *bench = (Bench){bench->sound, bench->ui, .picker = match3_picker(), .mode = MATCH3_PICK_SWAP};
    match3_begin_rest(&bench->table, 0);
    ui_reset(bench->ui);
    run(bench, 1);
    return bench;
}

static void touch(Bench *bench, int finger, TouchPhase phase, int cell)
{
    input_touch(&bench->input, (TouchEvent){finger, phase, match3_cell_centre(AREA, cell), false});
    run(bench, 1);
}

static void tap(Bench *bench, int cell)
{
    touch(bench, 0, TOUCH_DOWN, cell);
    touch(bench, 0, TOUCH_UP, cell);
    run(bench, 1);
}

static void press(Bench *bench, Button button)
{
    input_button(&bench->input, button, true);
    run(bench, 2);
    input_button(&bench->input, button, false);
    run(bench, 2);
}

static void assert_one_swap(const Bench *bench, int from, int to)
{
    assert_int_equal(bench->picks, 1);
    assert_int_equal(bench->last.swap.from, from);
    assert_int_equal(bench->last.swap.to, to);
    assert_true(match3_picked(&bench->picker) == 0);
}

static void two_taps_swap_neighbours_only(void **memory)
{
    Bench *bench = fresh(memory);
    tap(bench, AT(0, 7));
    tap(bench, AT(1, 0));
    assert_true(match3_picked(&bench->picker) == match3_only(AT(1, 0)));
    tap(bench, AT(2, 0));
    assert_one_swap(bench, AT(1, 0), AT(2, 0));
}

static void a_second_tap_lets_go(void **memory)
{
    Bench *bench = fresh(memory);
    tap(bench, AT(2, 2));
    tap(bench, AT(2, 2));
    assert_true(match3_picked(&bench->picker) == 0);
    assert_int_equal(bench->picks, 0);
}

static void a_long_swipe_makes_one_swap(void **memory)
{
    Bench *bench = fresh(memory);
    touch(bench, 0, TOUCH_DOWN, AT(4, 4));
    touch(bench, 0, TOUCH_MOVE, AT(5, 1));
    touch(bench, 0, TOUCH_MOVE, AT(7, 0));
    touch(bench, 0, TOUCH_UP, 0);
    assert_one_swap(bench, AT(4, 4), AT(4, 3));
}

static void a_cancelled_touch_makes_no_move(void **memory)
{
    Bench *bench = fresh(memory);
    tap(bench, AT(2, 2));
    touch(bench, 0, TOUCH_DOWN, AT(2, 3));
    touch(bench, 0, TOUCH_CANCEL, 0);
    run(bench, 2);
    assert_int_equal(bench->picks, 0);
}

static void a_second_finger_does_not_take_over(void **memory)
{
    Bench *bench = fresh(memory);
    touch(bench, 0, TOUCH_DOWN, AT(2, 2));
    touch(bench, 1, TOUCH_DOWN, AT(6, 6));
    touch(bench, 1, TOUCH_MOVE, AT(6, 7));
    touch(bench, 0, TOUCH_MOVE, AT(1, 2));
    assert_one_swap(bench, AT(2, 2), AT(1, 2));
}

static void fixed_tiles_and_edges_refuse_visibly(void **memory)
{
    Bench *bench = fresh(memory);
    bench->table.board.fixed = match3_only(AT(3, 3));
    touch(bench, 0, TOUCH_DOWN, AT(3, 2));
    touch(bench, 0, TOUCH_MOVE, AT(3, 3));
    touch(bench, 0, TOUCH_UP, 0);
    assert_true(match3_picker_offset(&bench->picker, AREA, AT(3, 3)).x != 0);
    touch(bench, 0, TOUCH_DOWN, AT(0, 0));
    touch(bench, 0, TOUCH_MOVE, AT(-1, 0));
    assert_int_equal(bench->picks, 0);
}

static void a_then_a_direction_swaps_and_b_cancels(void **memory)
{
    Bench *bench = fresh(memory);
    press(bench, BUTTON_A);
    press(bench, BUTTON_B);
    assert_false(bench->back_unused);
    press(bench, BUTTON_LEFT);
    press(bench, BUTTON_A);
    press(bench, BUTTON_DOWN);
    assert_one_swap(bench, AT(3, 2), AT(4, 2));
    press(bench, BUTTON_B);
    assert_true(bench->back_unused);
}

static void an_early_swap_waits_for_the_board(void **memory)
{
    Bench *bench = fresh(memory);
    bench->mode = MATCH3_PICK_WAIT;
    tap(bench, AT(6, 0));
    tap(bench, AT(6, 1));
    match3_begin_clear(&bench->table, MATCH3_TOP_ROW, 0, MATCH3_CLEAR_TICKS);
    run(bench, 5);
    assert_true(match3_picker_busy(&bench->picker));
    assert_int_equal(bench->picks, 0);
    bench->mode = MATCH3_PICK_SWAP;
    run(bench, 5);
    assert_one_swap(bench, AT(6, 0), AT(6, 1));
}

static void an_early_swap_is_refused_if_its_tile_goes(void **memory)
{
    Bench *bench = fresh(memory);
    bench->mode = MATCH3_PICK_WAIT;
    tap(bench, AT(1, 0));
    tap(bench, AT(0, 0));
    match3_begin_clear(&bench->table, MATCH3_TOP_ROW, 0, MATCH3_CLEAR_TICKS);
    bench->mode = MATCH3_PICK_SWAP;
    run(bench, 5);
    assert_int_equal(bench->picks, 0);
    assert_false(match3_picker_busy(&bench->picker));
}

static void aiming_names_one_cell(void **memory)
{
    Bench *bench = fresh(memory);
    bench->mode = MATCH3_PICK_AIM;
    tap(bench, AT(5, 6));
    assert_true(bench->last.aimed && bench->last.cell == AT(5, 6));
    press(bench, BUTTON_UP);
    press(bench, BUTTON_A);
    assert_int_equal(bench->last.cell, AT(4, 6));
    assert_int_equal(bench->picks, 2);
}

static void a_hint_is_due_after_five_quiet_seconds(void **memory)
{
    Bench *bench = fresh(memory);
    run(bench, 298);
    assert_false(match3_picker_wants_hint(&bench->picker));
    run(bench, 1);
    assert_true(match3_picker_wants_hint(&bench->picker));
    tap(bench, AT(0, 0));
    assert_false(match3_picker_wants_hint(&bench->picker));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_taps_swap_neighbours_only),
        cmocka_unit_test(a_second_tap_lets_go),
        cmocka_unit_test(a_long_swipe_makes_one_swap),
        cmocka_unit_test(a_cancelled_touch_makes_no_move),
        cmocka_unit_test(a_second_finger_does_not_take_over),
        cmocka_unit_test(fixed_tiles_and_edges_refuse_visibly),
        cmocka_unit_test(a_then_a_direction_swaps_and_b_cancels),
        cmocka_unit_test(an_early_swap_waits_for_the_board),
        cmocka_unit_test(an_early_swap_is_refused_if_its_tile_goes),
        cmocka_unit_test(aiming_names_one_cell),
        cmocka_unit_test(a_hint_is_due_after_five_quiet_seconds),
    };
    return cmocka_run_group_tests(tests, open_bench, close_bench);
}
