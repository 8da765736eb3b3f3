#include "testing.h"

#include "games/fry_dodger/fry_bench.h"

/* A potato at (200, 300) that has just picked up a power. */
static FryState powered(FryPower power)
{
    FryState state = fry_bench_at(200, 300);
    fry_bench_pickup(&state, FRY_POWER_UP, power, 200, 300);
    fry_bench_quiet(&state, 1, NO_COMMAND);
    return state;
}

static void strike(FryState *state, FryHazardKind kind)
{
    fry_bench_hazard(state, kind, state->potato.at, fry_point(0, 0), 300)->age = 120;
    fry_bench_quiet(state, 1, NO_COMMAND);
}

static void a_power_lasts_5_seconds_and_replaces_any_other(void **unused)
{
    (void)unused;
    FryState state = powered(FRY_POWER_HOT);
    fry_bench_quiet(&state, 100, NO_COMMAND);
    fry_bench_pickup(&state, FRY_POWER_UP, FRY_POWER_TOT, 200, 300);
    fry_bench_quiet(&state, 300, NO_COMMAND);
    assert_int_equal(state.potato.power, FRY_POWER_TOT);
    fry_bench_quiet(&state, 1, NO_COMMAND);
    assert_int_equal(state.potato.power, FRY_POWER_NONE);
}

static void foil_takes_one_hit_and_gives_a_second_of_grace(void **unused)
{
    (void)unused;
    FryState state = powered(FRY_POWER_FOIL);
    strike(&state, FRY_KNIFE);
    assert_int_equal(state.potato.power, FRY_POWER_NONE);
    strike(&state, FRY_GRATER);
    fry_bench_quiet(&state, 58, NO_COMMAND);
    assert_int_equal(state.fate, FRY_ALIVE);
    fry_bench_quiet(&state, 1, NO_COMMAND);
    assert_int_equal(state.fate, FRY_DEAD);
    assert_int_equal(state.killer, FRY_GRATER);
}

static void the_peeler_that_took_the_foil_cannot_hit_again(void **unused)
{
    (void)unused;
    FryState state = powered(FRY_POWER_FOIL);
    strike(&state, FRY_PEELER);
    fry_bench_quiet(&state, 300, NO_COMMAND);
    assert_int_equal(state.fate, FRY_ALIVE);
    assert_int_equal(state.tally.close_calls, 0);
}

static void the_masher_kills_through_foil_and_its_grace(void **unused)
{
    (void)unused;
    FryState wrapped = powered(FRY_POWER_FOIL), graced = wrapped;
    strike(&wrapped, FRY_MASHER);
    assert_int_equal(wrapped.fate, FRY_DEAD);
    strike(&graced, FRY_KNIFE);
    strike(&graced, FRY_MASHER);
    assert_int_equal(graced.killer, FRY_MASHER);
}

static void a_hot_potato_is_twice_as_fast_in_every_way(void **unused)
{
    (void)unused;
    const GameCommand commands[] = {{FRY_VERB_HEAD, 240, 300},
                                    {FRY_VERB_HEAD, 400, 300},
                                    {FRY_VERB_WALK, 1, 0},
                                    {FRY_VERB_DASH, 1, 0}};
    const int32_t strides[] = {12, 16, 10, 16};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        FryState state = powered(FRY_POWER_HOT);
        fry_bench_quiet(&state, 1, commands[i]);
        assert_int_equal(state.potato.at.x, FIXED(200 + strides[i]));
    }
}

static void a_tot_has_half_the_hitbox_and_half_the_size(void **unused)
{
    (void)unused;
    FryState state = powered(FRY_POWER_TOT), brushed = state;
    fry_bench_knife(&brushed, 188, 250);
    fry_bench_quiet(&brushed, 30, NO_COMMAND);
    assert_int_equal(brushed.fate, FRY_DEAD);
    fry_bench_knife(&state, 187, 250);
    fry_bench_quiet(&state, 30, NO_COMMAND);
    fry_bench_quiet(&state, 60, (GameCommand){FRY_VERB_DASH, -1, 0});
    assert_int_equal(state.potato.at.x, FIXED(8));
}

static void a_ghost_passes_through_everything_until_it_ends(void **unused)
{
    (void)unused;
    for (FryHazardKind kind = 0; kind < FRY_HAZARD_KINDS; kind++) {
        FryState state = powered(FRY_POWER_GHOST);
        fry_bench_quiet(&state, 200, NO_COMMAND);
        strike(&state, kind);
        fry_bench_quiet(&state, 98, NO_COMMAND);
        assert_int_equal(state.fate, FRY_ALIVE);
        fry_bench_quiet(&state, 1, NO_COMMAND);
        assert_int_equal(state.fate, FRY_DEAD);
    }
}

static void a_magnet_draws_toppings_but_no_power_up_that_would_replace_it(void **unused)
{
    (void)unused;
    FryState state = powered(FRY_POWER_MAGNET);
    fry_bench_pickup(&state, FRY_BUTTER, FRY_POWER_NONE, 30, 600);
    fry_bench_pickup(&state, FRY_CHIVES, FRY_POWER_NONE, 380, 100);
    fry_bench_pickup(&state, FRY_POWER_UP, FRY_POWER_HOT, 100, 300);
    fry_bench_quiet(&state, 90, NO_COMMAND);
    assert_int_equal(state.tally.pickup_points, 60);
    assert_int_equal(state.potato.power, FRY_POWER_MAGNET);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_power_lasts_5_seconds_and_replaces_any_other),
        cmocka_unit_test(foil_takes_one_hit_and_gives_a_second_of_grace),
        cmocka_unit_test(the_peeler_that_took_the_foil_cannot_hit_again),
        cmocka_unit_test(the_masher_kills_through_foil_and_its_grace),
        cmocka_unit_test(a_hot_potato_is_twice_as_fast_in_every_way),
        cmocka_unit_test(a_tot_has_half_the_hitbox_and_half_the_size),
        cmocka_unit_test(a_ghost_passes_through_everything_until_it_ends),
        cmocka_unit_test(a_magnet_draws_toppings_but_no_power_up_that_would_replace_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
