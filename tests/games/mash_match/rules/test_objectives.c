/* Weeds, treasure, and how a level is won and lost. */
#include "testing.h"

#include "games/mash_match/drawn_play.h"

static int weeds(const MashPlay *play)
{
    return match3_count(match3_of_kind(&play->table.board, MASH_WEED));
}

static void one_weed_spreads_after_a_move_that_kills_none(void **state)
{
    (void)state;
    MashPlay play = drawn_play((Drawing){{[0] = "g . g g", [7] = "% . . . . . . %"}});
    play_first_step(&play, AT(0, 0), AT(0, 1));
    play_out(&play);
    assert_int_equal(weeds(&play), 3);
}

static void no_weed_spreads_after_a_move_that_kills_one(void **state)
{
    (void)state;
    MashPlay play = drawn_play((Drawing){{[0] = "g . g g %", [7] = "% . . . . . . %"}});
    play_first_step(&play, AT(0, 0), AT(0, 1));
    play_out(&play);
    assert_int_equal(weeds(&play), 2);
}

static MashPlay one_weed_short_of_taking_over(void)
{
    const char *full = "% % % % % % % %";
    MashPlay play = drawn_play((Drawing){{[4] = "% % % % % % %", full, full, full}});
    play.weeds_due = true;
    return play;
}

static void the_thirty_second_weed_loses_the_level(void **state)
{
    (void)state;
    MashPlay play = one_weed_short_of_taking_over();
    play_come_to_rest(&play);
    play_out(&play);
    assert_int_equal(play.ending, MASH_OVERGROWN);
    assert_false(play.won);
}

static void nothing_loses_a_won_level(void **state)
{
    (void)state;
    MashPlay play = one_weed_short_of_taking_over();
    play.level.target = play.score = 100;
    play_come_to_rest(&play);
    play_out(&play);
    assert_int_equal(play.ending, MASH_OVERGROWN);
    assert_true(play.won);
    assert_int_equal(play.stars, 1);
}

static void the_last_weed_wins(void **state)
{
    (void)state;
    MashPlay play = drawn_play((Drawing){{"g . g g %"}});
    play.level.objective = MASH_CLEAR_WEEDS;
    assert_int_equal(mash_play_lacking(&play), 1);
    play_first_step(&play, AT(0, 0), AT(0, 1));
    play_out(&play);
    assert_true(play.won);
}

static void the_first_dig_pays_nothing_and_the_second_two_hundred(void **state)
{
    (void)state;
    MashPlay play = drawn_play((Drawing){{"g . g g", ". $2 . $1"}});
    play_first_step(&play, AT(0, 0), AT(0, 1));
    assert_int_equal(play.score, 30 + 200);
    assert_int_equal(play.table.board.tiles[AT(1, 1)].special, MASH_HALF_BURIED);
    assert_true(play.table.board.fixed == match3_only(AT(1, 1)));
}

static void a_chest_that_falls_to_the_bottom_pays_five_hundred_outside_the_chain(void **state)
{
    (void)state;
    MashPlay play = drawn_play((Drawing){{[4] = "$", [5] = "g", [6] = ". g", [7] = "g"}});
    play.level.objective = MASH_BRING_TREASURE;
    play.level.amount = 1;
    play_first_step(&play, AT(6, 1), AT(6, 0));
    mash_play_advance(&play, NULL);
    mash_play_advance(&play, NULL);
    assert_true(play.step.delivered == match3_only(AT(7, 0)));
    assert_int_equal(play.score, 30 + 500);
    assert_int_equal(play.depth, 1);
    play_out(&play);
    assert_true(play.won);
}

static void a_chest_can_be_swapped_when_the_potato_matches(void **state)
{
    (void)state;
    MashPlay play = drawn_play((Drawing){{[6] = "$ g g", [7] = "g"}});
    play_first_step(&play, AT(6, 0), AT(7, 0));
    assert_int_equal(play.score, 30 + 500);
}

static void only_cleared_potatoes_of_the_variety_are_collected(void **state)
{
    (void)state;
    /* Of four Goldies one is kept and one thaws; three Rusties clear as well. */
    MashPlay play = drawn_play((Drawing){{"g* g r g", ". r g r"}});
    play.level.objective = MASH_COLLECT;
    play.level.variety = MASH_GOLDIE;
    play.level.amount = 10;
    play_first_step(&play, AT(1, 2), AT(0, 2));
    assert_int_equal(mash_play_lacking(&play), 8);
}

static void the_last_move_is_judged_win_first(void **state)
{
    (void)state;
    for (int wins = 0; wins < 2; wins++) {
        MashPlay play = drawn_play((Drawing){{"g . g g"}});
        play.moves = 1;
        play.level.target = wins ? 30 : MASH_MAX_TARGET;
        play_first_step(&play, AT(0, 0), AT(0, 1));
        assert_false(play.won);
        play_out(&play);
        assert_int_equal(play.phase, MASH_ENDED);
        assert_int_equal(play.won, wins);
    }
}

static void stars_come_at_the_target_and_half_as_much_again_and_double(void **state)
{
    (void)state;
    const int scores[] = {1000, 1001, 1501, 1502, 2001, 2002};
    const int stars[] = {0, 1, 1, 2, 2, 3};
    for (int i = 0; i < COUNT_OF(scores); i++) {
        MashPlay play = drawn_play((Drawing){{"g . g g"}});
        play.level.target = 1001;
        play.score = scores[i];
        play_come_to_rest(&play);
        play_out(&play);
        assert_int_equal(play.stars, stars[i]);
        mash_play_finish(&play, NULL);
        assert_int_equal(play.ending, stars[i] ? MASH_FINISHED : MASH_NOT_ENDED);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_weed_spreads_after_a_move_that_kills_none),
        cmocka_unit_test(no_weed_spreads_after_a_move_that_kills_one),
        cmocka_unit_test(the_thirty_second_weed_loses_the_level),
        cmocka_unit_test(nothing_loses_a_won_level),
        cmocka_unit_test(the_last_weed_wins),
        cmocka_unit_test(the_first_dig_pays_nothing_and_the_second_two_hundred),
        cmocka_unit_test(a_chest_that_falls_to_the_bottom_pays_five_hundred_outside_the_chain),
        cmocka_unit_test(a_chest_can_be_swapped_when_the_potato_matches),
        cmocka_unit_test(only_cleared_potatoes_of_the_variety_are_collected),
        cmocka_unit_test(the_last_move_is_judged_win_first),
        cmocka_unit_test(stars_come_at_the_target_and_half_as_much_again_and_double),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
