#include "testing.h"

#include "games/merge_it/merge_bench.h"
#include "games/merge_it/rules/events.h"

#define TWO_SIXES "34343 43434 34343 43434 34343 66434"

static GamePhase phase_of(const MergeBench *bench)
{
    return MERGE_RULES.phase(&bench->state);
}

static GameOutcome outcome_of(const MergeBench *bench)
{
    GameOutcome outcome = {0};
    MERGE_RULES.outcome(&bench->state, &bench->levels, &outcome);
    return outcome;
}

static void a_merge_scores_ten_times_the_new_number_times_the_group(void **state)
{
    (void)state;
    MergeBench bench = merge_bench("23232 32323 23232 32323 24442 34343");
    merge_bench_do(&bench, MERGE_VERB_TOUCH, 22);
    assert_int_equal(outcome_of(&bench).score, 10 * 5 * 5);
    merge_assert_board(&bench.state.board, "21212 31313 23232 32323 23532 32323");
}

static void the_whole_board_is_still_only_one_step_up(void **state)
{
    (void)state;
    MergeBench bench = merge_bench("22222 22222 22222 22222 22222 22222");
    merge_bench_do(&bench, MERGE_VERB_TOUCH, 2);
    assert_int_equal(outcome_of(&bench).score, 10 * 3 * 30);
    merge_bench_wait(&bench, 120);
    merge_assert_board(&bench.state.board, "11111 11111 11111 11111 11111 11311");
    assert_int_equal(bench.state.merges, 1);
}

static void a_lone_block_only_wobbles_and_other_cells_are_refused(void **state)
{
    (void)state;
    MergeBench bench = merge_bench(TWO_SIXES);
    merge_bench_do(&bench, MERGE_VERB_TOUCH, -1);
    merge_bench_do(&bench, MERGE_VERB_TOUCH, MERGE_CELLS);
    merge_bench_do(&bench, MERGE_VERB_NEXT, 0);
    merge_bench_do(&bench, MERGE_VERB_TOUCH, 7);
    assert_int_equal(merge_bench_events(&bench, MERGE_EVENT_POKED), 1);
    merge_assert_board(&bench.state.board, TWO_SIXES);
    assert_int_equal(outcome_of(&bench).score, 0);
    assert_int_equal(outcome_of(&bench).reached, 1);
}

static void blocks_wait_for_the_slide_and_then_fall_ever_faster(void **state)
{
    (void)state;
    MergeBench bench = merge_bench("34343 43434 34343 43434 34343 55434");
    const MergeMotion *above = &bench.state.motions[26];
    merge_bench_do(&bench, MERGE_VERB_TOUCH, 25);
    merge_bench_wait(&bench, MERGE_SLIDE_TICKS);
    assert_int_equal(above->lift, 1000);
    merge_bench_wait(&bench, 3);
    assert_int_equal(above->lift, 1000 - 20 - 40 - 60);
    merge_bench_wait(&bench, 7);
    assert_int_equal(above->lift, 0);
    assert_int_equal(merge_bench_events(&bench, MERGE_EVENT_LANDED), 5);
}

static void a_touch_in_every_tick_is_taken_and_blocks_never_overlap(void **state)
{
    (void)state;
    MergeBench bench = merge_bench("11111 11111 11111 11111 11111 11111");
    for (int touch = 1; touch <= 40; touch++) {
        merge_bench_do(&bench, MERGE_VERB_TOUCH, touch % MERGE_COLUMNS);
        assert_int_equal(bench.state.merges, touch);
        const MergeMotion *motions = bench.state.motions;
        for (int cell = 0; cell + MERGE_COLUMNS < MERGE_CELLS; cell++)
            assert_in_range(motions[cell].lift, motions[cell + MERGE_COLUMNS].lift,
                            MERGE_MOST_LIFT);
        bench.state.board = merge_drawn_board("11111 11111 11111 11111 11111 11111");
    }
    merge_bench_wait(&bench, 120);
    assert_true(merge_motion_at_rest(bench.state.motions));
}

static void the_level_is_lost_when_the_clock_reaches_zero(void **state)
{
    (void)state;
    MergeBench bench = merge_bench(TWO_SIXES);
    assert_int_equal(bench.state.ticks_left, 3600);
    merge_bench_wait(&bench, 3599);
    assert_int_equal(phase_of(&bench), GAME_READY);
    merge_bench_wait(&bench, 1);
    merge_bench_do(&bench, MERGE_VERB_TOUCH, 25);
    merge_bench_wait(&bench, 90);
    assert_int_equal(phase_of(&bench), GAME_LOST);
    assert_int_equal(outcome_of(&bench).score, 0);
    assert_false(outcome_of(&bench).won);
}

static void a_merge_in_the_last_tick_wins(void **state)
{
    (void)state;
    MergeBench bench = merge_bench(TWO_SIXES);
    merge_bench_wait(&bench, 3599);
    merge_bench_do(&bench, MERGE_VERB_TOUCH, 25);
    assert_true(outcome_of(&bench).won);
    assert_int_equal(outcome_of(&bench).score, 10 * 7 * 2 + 10);
    merge_bench_wait(&bench, 90);
    assert_int_equal(phase_of(&bench), GAME_BREAK);
}

static void a_win_adds_the_seconds_left_and_the_score_goes_on_to_the_next_level(void **state)
{
    (void)state;
    MergeBench bench = merge_bench(TWO_SIXES);
    merge_bench_wait(&bench, 18 * TICKS_PER_SECOND);
    merge_bench_do(&bench, MERGE_VERB_TOUCH, 26);
    assert_true(bench.events.milestone);
    merge_bench_wait(&bench, 600);
    merge_bench_do(&bench, MERGE_VERB_NEXT, 0);
    assert_int_equal(outcome_of(&bench).score, 140 + 42 * 10);
    assert_int_equal(outcome_of(&bench).reached, 2);
    assert_false(outcome_of(&bench).won);
    assert_int_equal(bench.state.ticks_left, 3600);
}

static void level_10_ends_the_game(void **state)
{
    (void)state;
    MergeBench bench = merge_bench(TWO_SIXES);
    bench.state.level = 10;
    merge_bench_do(&bench, MERGE_VERB_TOUCH, 26);
    assert_int_equal(bench.state.phase, MERGE_FINALE);
    merge_bench_wait(&bench, 6 * TICKS_PER_SECOND);
    assert_int_equal(phase_of(&bench), GAME_OVER);
    assert_true(outcome_of(&bench).won);
}

static void a_level_that_could_not_be_read_is_passed_over(void **state)
{
    (void)state;
    MergeBench bench = merge_bench(TWO_SIXES);
    bench.levels.list[1] = (MergeLevel){0};
    merge_bench_do(&bench, MERGE_VERB_TOUCH, 26);
    merge_bench_wait(&bench, 90);
    merge_bench_do(&bench, MERGE_VERB_NEXT, 0);
    assert_int_equal(bench.state.level, 3);
}

static void a_dead_board_reshuffles_with_the_clock_stopped(void **state)
{
    (void)state;
    MergeBench bench = merge_bench("55343 43434 34343 43434 34343 43434");
    merge_bench_do(&bench, MERGE_VERB_TOUCH, 0);
    merge_assert_board(&bench.state.board, "61343 43434 34343 43434 34343 43434");
    int ticks = 0;
    for (; phase_of(&bench) == GAME_BUSY; ticks++)
        merge_bench_do(&bench, MERGE_VERB_TOUCH, ticks % MERGE_CELLS);
    assert_int_equal(ticks, 102);
    assert_int_equal(bench.state.ticks_left, 3600);
    assert_int_equal(bench.state.merges, 1);
    assert_int_not_equal(merge_board_paired(&bench.state.board), 0);
}

static void the_stick_slows_the_clock_until_the_levels_first_touch(void **state)
{
    (void)state;
    MergeBench bench = merge_bench(TWO_SIXES);
    merge_bench_do(&bench, MERGE_VERB_HAND, MERGE_HAND_STICK);
    merge_bench_do(&bench, MERGE_VERB_PRESS, 0);
    merge_bench_wait(&bench, 298);
    assert_int_equal(bench.state.ticks_left, 3600 - 200);
    merge_bench_do(&bench, MERGE_VERB_TOUCH, 0);
    merge_bench_do(&bench, MERGE_VERB_HAND, MERGE_HAND_STICK);
    merge_bench_wait(&bench, 298);
    assert_int_equal(bench.state.ticks_left, 3600 - 200 - 300);

    merge_bench_do(&bench, MERGE_VERB_PRESS, 25);
    merge_bench_wait(&bench, 90);
    merge_bench_do(&bench, MERGE_VERB_NEXT, 0);
    merge_bench_do(&bench, MERGE_VERB_HAND, MERGE_HAND_STICK);
    assert_int_equal(bench.state.hand, MERGE_HAND_STICK);
}

static void the_hint_comes_three_seconds_after_a_merge(void **state)
{
    (void)state;
    MergeBench bench = merge_bench("55343 43434 34343 43434 34343 66434");
    merge_bench_wait(&bench, 179);
    assert_false(merge_shows_hint(&bench.state));
    merge_bench_wait(&bench, 1);
    assert_true(merge_shows_hint(&bench.state));
    merge_bench_do(&bench, MERGE_VERB_TOUCH, 0);
    assert_false(merge_shows_hint(&bench.state));
}

static void a_saved_state_that_could_not_arise_is_invalid(void **state)
{
    (void)state;
    MergeBench bench = merge_bench(MERGE_DEAD_BOARD);
    assert_false(MERGE_RULES.valid(&bench.state, &bench.levels));
    bench = merge_bench("77343 43434 34343 43434 34343 43434");
    assert_false(MERGE_RULES.valid(&bench.state, &bench.levels));
    bench.state.phase = MERGE_WON;
    assert_true(MERGE_RULES.valid(&bench.state, &bench.levels));
    bench.state.level = 10;
    assert_false(MERGE_RULES.valid(&bench.state, &bench.levels));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_merge_scores_ten_times_the_new_number_times_the_group),
        cmocka_unit_test(the_whole_board_is_still_only_one_step_up),
        cmocka_unit_test(a_lone_block_only_wobbles_and_other_cells_are_refused),
        cmocka_unit_test(blocks_wait_for_the_slide_and_then_fall_ever_faster),
        cmocka_unit_test(a_touch_in_every_tick_is_taken_and_blocks_never_overlap),
        cmocka_unit_test(the_level_is_lost_when_the_clock_reaches_zero),
        cmocka_unit_test(a_merge_in_the_last_tick_wins),
        cmocka_unit_test(a_win_adds_the_seconds_left_and_the_score_goes_on_to_the_next_level),
        cmocka_unit_test(level_10_ends_the_game),
        cmocka_unit_test(a_level_that_could_not_be_read_is_passed_over),
        cmocka_unit_test(a_dead_board_reshuffles_with_the_clock_stopped),
        cmocka_unit_test(the_stick_slows_the_clock_until_the_levels_first_touch),
        cmocka_unit_test(the_hint_comes_three_seconds_after_a_merge),
        cmocka_unit_test(a_saved_state_that_could_not_arise_is_invalid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
