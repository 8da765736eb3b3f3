/* Swaps, chains, and the specials that matches make. */
#include "testing.h"

#include "games/mash_match/drawn_play.h"
#include "games/mash_match/rules/bot.h"

static void assert_tile(const MashPlay *play, int cell, MashKind kind, MashSpecial special)
{
    assert_int_equal(play->table.board.tiles[cell].kind, kind);
    assert_int_equal(play->table.board.tiles[cell].special, special);
}

static void assert_made(const MashPlay *play, int cell, MashKind kind, MashSpecial special)
{
    assert_true(play->step.made == match3_only(cell));
    assert_false(match3_has(play->step.clearing, cell));
    assert_tile(play, cell, kind, special);
}

static void three_in_a_line_score_thirty_and_cost_a_move(void **state)
{
    (void)state;
    MashPlay play = drawn_play((Drawing){{"g . g g"}});
    play_first_step(&play, AT(0, 0), AT(0, 1));
    assert_int_equal(play.score, 30);
    assert_int_equal(play.moves, 9);
    assert_int_equal(play.butter, 0);
    assert_int_equal(play.table.motion.length, TICKS_FROM_MS(200));
}

static void a_swap_that_matches_nothing_goes_back_for_free(void **state)
{
    (void)state;
    MashPlay play = drawn_play((Drawing){{"g . g g", "r- . % M! $"}});
    const Match3Board before = play.table.board;
    const Match3Swap misses[] = {{AT(0, 0), AT(1, 0)}, {AT(1, 3), AT(1, 4)}};
    for (int i = 0; i < COUNT_OF(misses); i++) {
        mash_play_swap(&play, misses[i], NULL);
        assert_int_equal(play.table.motion.length, TICKS_FROM_MS(200));
        play_out(&play);
        assert_memory_equal(&play.table.board, &before, sizeof before);
        assert_int_equal(play.moves, 10);
    }
}

static void fixed_and_distant_cells_cannot_be_swapped(void **state)
{
    (void)state;
    const char *const fixed[] = {"@", "%", "g*", "$2"};
    for (int i = 0; i < COUNT_OF(fixed); i++) {
        MashPlay play = drawn_play_with((Drawing){{"M! ?"}}, fixed[i]);
        mash_play_swap(&play, (Match3Swap){AT(0, 0), AT(0, 1)}, NULL);
        mash_play_swap(&play, (Match3Swap){AT(0, 0), AT(1, 1)}, NULL);
        assert_int_equal(play.phase, MASH_READY);
    }
}

static void a_second_step_scores_double_and_adds_butter(void **state)
{
    (void)state;
    MashPlay play = drawn_play((Drawing){{[4] = "r", [5] = "g", [6] = ". g", [7] = "g r r"}});
    play_first_step(&play, AT(6, 1), AT(6, 0));
    mash_play_advance(&play, NULL);
    assert_int_equal(play.table.motion.length, 3 * TICKS_FROM_MS(150));
    mash_play_advance(&play, NULL);
    assert_int_equal(play.score, 30 + 2 * 30);
    assert_int_equal(play.chain_points, 60);
    assert_int_equal(play.butter, 1);
}

static void four_in_a_line_bake_along_that_line(void **state)
{
    (void)state;
    MashPlay across = drawn_play((Drawing){{"g g . g", ". . g"}});
    play_first_step(&across, AT(1, 2), AT(0, 2));
    assert_made(&across, AT(0, 2), MASH_GOLDIE, MASH_BAKED_ROW);
    assert_int_equal(across.score, 30);

    MashPlay down = drawn_play((Drawing){{"g", ". g", "g", "g"}});
    play_first_step(&down, AT(1, 0), AT(1, 1));
    assert_made(&down, AT(1, 0), MASH_GOLDIE, MASH_BAKED_COLUMN);
}

static void a_corner_outranks_four(void **state)
{
    (void)state;
    MashPlay play = drawn_play((Drawing){{". . g", "g g . g", ". . g", ". . g"}});
    play_first_step(&play, AT(0, 2), AT(1, 2));
    assert_made(&play, AT(1, 2), MASH_GOLDIE, MASH_LOADED);
    assert_int_equal(play.score, 50);
}

static void five_in_a_line_outrank_a_corner(void **state)
{
    (void)state;
    MashPlay play = drawn_play((Drawing){{". . g", "g g . g g", ". . g", ". . g"}});
    play_first_step(&play, AT(0, 2), AT(1, 2));
    assert_made(&play, AT(1, 2), MASH_MASHER, MASH_GOLDEN);
    assert_int_equal(play.score, 60);
}

static void one_swap_can_make_two_specials(void **state)
{
    (void)state;
    MashPlay play = drawn_play((Drawing){{"g g r g", "r r g r"}});
    play_first_step(&play, AT(1, 2), AT(0, 2));
    assert_tile(&play, AT(0, 2), MASH_GOLDIE, MASH_BAKED_ROW);
    assert_tile(&play, AT(1, 2), MASH_RUSTY, MASH_BAKED_ROW);
    assert_int_equal(play.score, 60);
}

static void a_new_special_survives_the_one_that_its_group_fires(void **state)
{
    (void)state;
    MashPlay play = drawn_play((Drawing){{"g g . g", ". . g-"}});
    play_first_step(&play, AT(1, 2), AT(0, 2));
    assert_made(&play, AT(0, 0), MASH_GOLDIE, MASH_BAKED_ROW);
    assert_int_equal(play.score, 70);
}

static void a_frozen_potato_only_thaws_and_never_becomes_the_special(void **state)
{
    (void)state;
    MashPlay play = drawn_play((Drawing){{"g* g g g"}});
    play_come_to_rest(&play);
    assert_made(&play, AT(0, 1), MASH_GOLDIE, MASH_BAKED_ROW);
    assert_tile(&play, AT(0, 0), MASH_GOLDIE, MASH_PLAIN);
    assert_int_equal(play.table.board.fixed, 0);
    assert_int_equal(play.score, 20);
}

static void a_blast_is_cut_at_the_edge(void **state)
{
    (void)state;
    MashPlay play = drawn_play((Drawing){{"g+ r+"}});
    play_first_step(&play, AT(0, 1), AT(0, 0));
    assert_int_equal(play.score, 90);
}

static void a_masher_bakes_a_whole_variety_in_both_directions(void **state)
{
    (void)state;
    MashPlay play = drawn_play((Drawing){{"v- M! . . v*"}});
    mash_play_swap(&play, (Match3Swap){AT(0, 1), AT(0, 0)}, NULL);
    mash_play_advance(&play, NULL);
    assert_int_equal(play.phase, MASH_CHARGING);
    int rows = match3_count(match3_of_special(&play.table.board, MASH_BAKED_ROW));
    int columns = match3_count(match3_of_special(&play.table.board, MASH_BAKED_COLUMN));
    assert_true(rows > 0 && columns > 0);
    assert_int_equal(rows + columns, 15);
    mash_play_advance(&play, NULL);
    assert_int_equal(match3_count(play.step.fired), 15);
    assert_true(play.step.thawed == match3_only(AT(0, 4)));
}

static void an_attack_waits_for_a_full_meter_and_empties_it(void **state)
{
    (void)state;
    MashPlay play = drawn_play((Drawing){{"g . g g"}});
    play.butter = MASH_BUTTER_FULL - 1;
    play_come_to_rest(&play);
    assert_int_equal(play.phase, MASH_READY);

    play.butter = MASH_BUTTER_FULL;
    play.depth = 5;
    play_come_to_rest(&play);
    assert_int_equal(play.score, 640);
    play_out(&play);
    assert_int_equal(play.butter, 0);
    assert_int_equal(play.moves, 10);
}

static void a_board_without_a_move_reshuffles_for_free(void **state)
{
    (void)state;
    MashPlay play = drawn_play((Drawing){{"@ g* $"}});
    play_come_to_rest(&play);
    assert_int_equal(play.phase, MASH_SHUFFLING);
    play_out(&play);
    assert_tile(&play, AT(0, 1), MASH_GOLDIE, MASH_FROZEN);
    assert_tile(&play, AT(0, 2), MASH_TREASURE, MASH_PLAIN);
    assert_true(match3_move_count(mash_moves(&play.table.board)) > 0);
    assert_int_equal(play.moves, 10);
}

static void two_specials_side_by_side_are_a_move(void **state)
{
    (void)state;
    MashPlay play = drawn_play((Drawing){{"g- r+"}});
    play_come_to_rest(&play);
    assert_int_equal(play.phase, MASH_READY);
}

static void the_hint_is_the_move_that_clears_most(void **state)
{
    (void)state;
    MashPlay play = drawn_play((Drawing){{[0] = "g . g g", [5] = ". . g- r+"}});
    Match3Swap hint = mash_hint(&play);
    assert_int_equal(hint.from, AT(5, 2));
    assert_int_equal(hint.to, AT(5, 3));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(three_in_a_line_score_thirty_and_cost_a_move),
        cmocka_unit_test(a_swap_that_matches_nothing_goes_back_for_free),
        cmocka_unit_test(fixed_and_distant_cells_cannot_be_swapped),
        cmocka_unit_test(a_second_step_scores_double_and_adds_butter),
        cmocka_unit_test(four_in_a_line_bake_along_that_line),
        cmocka_unit_test(a_corner_outranks_four),
        cmocka_unit_test(five_in_a_line_outrank_a_corner),
        cmocka_unit_test(one_swap_can_make_two_specials),
        cmocka_unit_test(a_new_special_survives_the_one_that_its_group_fires),
        cmocka_unit_test(a_frozen_potato_only_thaws_and_never_becomes_the_special),
        cmocka_unit_test(a_blast_is_cut_at_the_edge),
        cmocka_unit_test(a_masher_bakes_a_whole_variety_in_both_directions),
        cmocka_unit_test(an_attack_waits_for_a_full_meter_and_empties_it),
        cmocka_unit_test(a_board_without_a_move_reshuffles_for_free),
        cmocka_unit_test(two_specials_side_by_side_are_a_move),
        cmocka_unit_test(the_hint_is_the_move_that_clears_most),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
