#include "testing.h"

#include "games/fry_dodger/fry_bench.h"

static GameCommand command(FryVerb verb, int16_t a, int16_t b)
{
    return (GameCommand){(uint8_t)verb, a, b};
}

/* How far a second of a command takes the potato from near the top left corner. */
static int32_t covered_in_a_second(GameCommand order)
{
    FryState state = fry_bench_at(20, 20);
    fry_bench_quiet(&state, 60, order);
    return fry_bench_units(fry_length(fry_subtract(state.potato.at, fry_point(20, 20))));
}

static void closes_15_percent_of_the_gap_each_tick(void **unused)
{
    (void)unused;
    FryState state = fry_bench_at(100, 300);
    fry_bench_quiet(&state, 1, command(FRY_VERB_HEAD, 140, 280));
    assert_int_equal(state.potato.at.x, FIXED(106));
    assert_int_equal(state.potato.at.y, FIXED(297));
}

static void follows_a_far_pointer_at_480_a_second(void **unused)
{
    (void)unused;
    assert_int_equal(covered_in_a_second(command(FRY_VERB_HEAD, 20, 700)), 480);
    assert_int_equal(covered_in_a_second(command(FRY_VERB_HEAD, 400, 700)), 480);
}

static void the_stick_walks_at_300_and_dashes_at_480_also_on_diagonals(void **unused)
{
    (void)unused;
    assert_int_equal(covered_in_a_second(command(FRY_VERB_WALK, 0, 1)), 300);
    assert_int_equal(covered_in_a_second(command(FRY_VERB_WALK, 1, 1)), 300);
    assert_int_equal(covered_in_a_second(command(FRY_VERB_DASH, 0, 1)), 480);
    assert_int_equal(covered_in_a_second(command(FRY_VERB_DASH, 1, 1)), 480);
}

static void stops_dead_without_a_legal_command(void **unused)
{
    (void)unused;
    const GameCommand idle[] = {NO_COMMAND, command(FRY_VERB_HEAD, 401, 0),
                                command(FRY_VERB_HEAD, INT16_MIN, INT16_MAX),
                                command(FRY_VERB_DASH, 2, 0), command(FRY_VERB_COUNT, 1, 1)};
    for (int i = 0; i < COUNT_OF(idle); i++) {
        FryState state = fry_bench_at(100, 300);
        fry_bench_quiet(&state, 2, command(FRY_VERB_WALK, 1, 0));
        fry_bench_quiet(&state, 5, idle[i]);
        assert_int_equal(state.potato.at.x, FIXED(110));
        assert_int_equal(state.potato.at.y, FIXED(300));
    }
}

static void stays_inside_the_field(void **unused)
{
    (void)unused;
    FryState state = fry_bench_at(100, 300);
    fry_bench_quiet(&state, 120, command(FRY_VERB_HEAD, 0, 0));
    assert_int_equal(state.potato.at.x, FIXED(16));
    assert_int_equal(state.potato.at.y, FIXED(20));
    fry_bench_quiet(&state, 150, command(FRY_VERB_DASH, 1, 1));
    assert_int_equal(state.potato.at.x, FIXED(384));
    assert_int_equal(state.potato.at.y, FIXED(680));
}

static void refuses_a_setup_with_no_such_wave_or_skin(void **unused)
{
    (void)unused;
    const GameSetup setups[] = {
        {.level = 0}, {.level = 41}, {.level = 1, .skin = -1}, {.level = 1, .skin = 7}};
    for (int i = 0; i < COUNT_OF(setups); i++)
        assert_false(FRY_RULES.start(&(FryState){0}, &setups[i], NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(closes_15_percent_of_the_gap_each_tick),
        cmocka_unit_test(follows_a_far_pointer_at_480_a_second),
        cmocka_unit_test(the_stick_walks_at_300_and_dashes_at_480_also_on_diagonals),
        cmocka_unit_test(stops_dead_without_a_legal_command),
        cmocka_unit_test(stays_inside_the_field),
        cmocka_unit_test(refuses_a_setup_with_no_such_wave_or_skin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
