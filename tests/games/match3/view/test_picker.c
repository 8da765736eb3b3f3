#include "base/files.h"
#include "games/match3/drawn_board.h"
#include "games/match3/view/guide.h"
#include "games/match3/view/motion.h"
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
        match3_picker_follow(&bench->picker, bench->sound, &bench->table);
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

static void swipe(Bench *bench, int from, int to)
{
    touch(bench, 0, TOUCH_DOWN, from);
    touch(bench, 0, TOUCH_MOVE, to);
    touch(bench, 0, TOUCH_UP, to);
}

/* Moves the finger to `by` pixels from the middle of a cell. */
static void drag(Bench *bench, int cell, Vec2 by)
{
    Vec2 at = vec2_add(match3_cell_centre(AREA, cell), by);
    input_touch(&bench->input, (TouchEvent){0, TOUCH_MOVE, at, false});
    run(bench, 1);
}

/* How far from the middle of `home` the tile of `cell` is drawn. */
static Vec2 drawn_from(const Bench *bench, int cell, int home)
{
    Rect rect = match3_tile_rect(&bench->table, &(Match3Landings){0}, AREA, cell, 0);
    rect = rect_moved(rect, match3_picker_offset(&bench->picker, &bench->table, AREA, cell, 0));
    return vec2_subtract(rect_centre(rect), match3_cell_centre(AREA, home));
}

static void clear_and_fall(Bench *bench, Match3Set cells)
{
    bench->table.palette = 7;
    match3_begin_clear(&bench->table, cells, 0, MATCH3_CLEAR_TICKS);
    run(bench, 1);
    match3_begin_fall(&bench->table, 0);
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
    assert_true(drawn_from(bench, AT(3, 3), AT(3, 3)).x != 0);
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
    run(bench, 1);
    bench->mode = MATCH3_PICK_SWAP;
    run(bench, 5);
    assert_int_equal(bench->picks, 0);
    assert_false(match3_picker_busy(&bench->picker));
}

static void the_tile_follows_the_finger_and_never_jumps_back(void **memory)
{
    Bench *bench = fresh(memory);
    touch(bench, 0, TOUCH_DOWN, AT(4, 4));
    drag(bench, AT(4, 4), vec2(18, 5));
    assert_float_equal(drawn_from(bench, AT(4, 4), AT(4, 4)).x, 18, 0.01);
    assert_float_equal(drawn_from(bench, AT(4, 4), AT(4, 4)).y, 0, 0.01);
    assert_float_equal(drawn_from(bench, AT(4, 5), AT(4, 5)).x, -18, 0.01);
    drag(bench, AT(4, 4), vec2(26, 5));
    assert_one_swap(bench, AT(4, 4), AT(4, 5));
    match3_begin_swap(&bench->table, bench->last.swap);
    float reached = 26;
    for (int tick = 0; tick <= MATCH3_SWAP_TICKS; tick++) {
        float now = drawn_from(bench, AT(4, 5), AT(4, 4)).x;
        assert_true(now > reached - 0.01f);
        reached = now;
        run(bench, 1);
    }
    assert_float_equal(reached, match3_cell_size(AREA), 0.01);
}

static void quick_swipes_are_kept_in_order_and_follow_their_tiles(void **memory)
{
    Bench *bench = fresh(memory);
    bench->mode = MATCH3_PICK_WAIT;
    swipe(bench, AT(6, 0), AT(6, 1));
    swipe(bench, AT(2, 3), AT(3, 3));
    swipe(bench, AT(2, 7), AT(2, 6));
    clear_and_fall(bench, match3_only(AT(5, 3)));
    bench->mode = MATCH3_PICK_SWAP;
    const int swaps[][2] = {{AT(6, 0), AT(6, 1)}, {AT(3, 3), AT(4, 3)}, {AT(2, 7), AT(2, 6)}};
    for (int i = 0; i < COUNT_OF(swaps); i++) {
        run(bench, 1);
        assert_int_equal(bench->last.swap.from, swaps[i][0]);
        assert_int_equal(bench->last.swap.to, swaps[i][1]);
    }
    assert_false(match3_picker_busy(&bench->picker));
}

static void a_swap_whose_tiles_part_gives_its_turn_to_the_next(void **memory)
{
    Bench *bench = fresh(memory);
    bench->mode = MATCH3_PICK_WAIT;
    swipe(bench, AT(2, 3), AT(2, 4));
    swipe(bench, AT(6, 0), AT(6, 1));
    clear_and_fall(bench, match3_only(AT(5, 3)));
    bench->mode = MATCH3_PICK_SWAP;
    run(bench, 3);
    assert_one_swap(bench, AT(6, 0), AT(6, 1));
    assert_true(drawn_from(bench, AT(3, 3), AT(3, 3)).x != 0);
}

static void swipes_beyond_the_limit_are_refused(void **memory)
{
    Bench *bench = fresh(memory);
    bench->mode = MATCH3_PICK_WAIT;
    for (int row = 0; row < MATCH3_SIDE; row++)
        swipe(bench, AT(row, 0), AT(row, 1));
    bench->mode = MATCH3_PICK_SWAP;
    run(bench, MATCH3_SIDE);
    assert_int_equal(bench->picks, MATCH3_KEPT_SWAPS);
}

static void only_long_chains_and_waiting_swaps_quicken_the_pace(void **memory)
{
    Bench *bench = fresh(memory);
    bench->mode = MATCH3_PICK_WAIT;
    assert_float_equal(match3_pace(&bench->picker, &bench->table, 9), 1, 0);
    clear_and_fall(bench, MATCH3_TOP_ROW);
    assert_float_equal(match3_pace(&bench->picker, &bench->table, 2), 1, 0);
    assert_float_equal(match3_pace(&bench->picker, &bench->table, 4), 1.5, 0);
    assert_float_equal(match3_pace(&bench->picker, &bench->table, 99), 2.5, 0);
    swipe(bench, AT(6, 0), AT(6, 1));
    assert_float_equal(match3_pace(&bench->picker, &bench->table, 1), 2, 0);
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

/* Does what the stick's plate shows, as someone who cannot read would. */
static void copy_stick(Bench *bench, Gesture gesture)
{
    Vec2 way = vec2_subtract(gesture.to, gesture.from);
    Button across = way.x > 0 ? BUTTON_RIGHT : BUTTON_LEFT,
           down = way.y > 0 ? BUTTON_DOWN : BUTTON_UP;
    if (gesture.stick != STICK_PUSH)
        press(bench, BUTTON_A);
    if (gesture.stick != STICK_PRESS)
        press(bench, fabsf(way.x) >= fabsf(way.y) ? across : down);
}

static void the_guide_leads_a_hand_or_a_stick_to_the_match(void **memory)
{
    const Match3Board board =
        drawn_board(&(Drawing){{"a a . a"}}, (Legend){.kinds = "ab", .specials = ""});
    const Match3Swap swap = {AT(0, 2), AT(0, 3)};
    for (int start = 0; start < 2 * MATCH3_CELLS; start++) {
        Bench *bench = fresh(memory);
        Match3Guide guide = {0};
        bench->table.board = board;
        bench->picker.cursor = start / 2;
        if (start % 2)
            press(bench, BUTTON_A);
        match3_guide_show(&guide, &board, swap);
        Gesture swipe = match3_guide_gesture(&guide, &bench->picker, AREA, INPUT_TOUCH);
        assert_int_equal(grid_cell_at(match3_grid(AREA), swipe.from), AT(0, 3));
        assert_int_equal(grid_cell_at(match3_grid(AREA), swipe.to), AT(0, 2));
        for (int step = 0; step < 2 * MATCH3_SIDE && bench->picks == 0; step++)
            copy_stick(bench, match3_guide_gesture(&guide, &bench->picker, AREA, INPUT_STICK));
        assert_int_equal(bench->picks, 1);
        assert_int_equal(match3_swap_cells(bench->last.swap), match3_swap_cells(swap));
    }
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
        cmocka_unit_test(the_tile_follows_the_finger_and_never_jumps_back),
        cmocka_unit_test(quick_swipes_are_kept_in_order_and_follow_their_tiles),
        cmocka_unit_test(a_swap_whose_tiles_part_gives_its_turn_to_the_next),
        cmocka_unit_test(swipes_beyond_the_limit_are_refused),
        cmocka_unit_test(only_long_chains_and_waiting_swaps_quicken_the_pace),
        cmocka_unit_test(aiming_names_one_cell),
        cmocka_unit_test(a_hint_is_due_after_five_quiet_seconds),
        cmocka_unit_test(the_guide_leads_a_hand_or_a_stick_to_the_match),
    };
    return cmocka_run_group_tests(tests, open_bench, close_bench);
}
