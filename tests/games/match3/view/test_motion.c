#include "games/match3/drawn_board.h"
#include "games/match3/rules/deal.h"
#include "games/match3/view/motion.h"
#include "games/match3/view/shock.h"
#include "testing.h"

static const Rect AREA = {0, 0, 400, 400};

static Vec2 centre_of(const Match3Table *table, int cell)
{
    const Match3Landings none = {{0}};
    return rect_centre(match3_tile_rect(table, &none, AREA, cell, 0));
}

static Match3Table falling_into(Match3Set gap)
{
    Match3Table table = {.palette = 0x0f, .tick = 100};
    match3_begin_clear(&table, gap, 0, MATCH3_CLEAR_TICKS);
    match3_begin_fall(&table, 0);
    return table;
}

static void swapped_tiles_set_off_at_once_and_settle(void **state)
{
    (void)state;
    Match3Table table = {0};
    match3_begin_swap(&table, (Match3Swap){AT(0, 0), AT(0, 1)});
    assert_float_equal(centre_of(&table, AT(0, 1)).x, 25, 0.01);
    table.tick += MATCH3_SWAP_TICKS / 2;
    assert_float_equal(centre_of(&table, AT(0, 1)).x, 68.75, 0.01);
    assert_float_equal(centre_of(&table, AT(0, 0)).x, 31.25, 0.01);
    table.tick += MATCH3_SWAP_TICKS;
    assert_float_equal(centre_of(&table, AT(0, 1)).x, 75, 0.01);
    assert_int_equal(match3_topmost(&table), AT(0, 1));
}

static void falling_tiles_never_overlap_and_all_arrive(void **state)
{
    (void)state;
    Match3Table table =
        falling_into(match3_only(AT(2, 0)) | match3_only(AT(4, 0)) | match3_only(AT(7, 0)));
    assert_float_equal(centre_of(&table, AT(0, 0)).y, -125, 0.01);
    do {
        for (int row = 1; row < MATCH3_SIDE; row++)
            assert_true(centre_of(&table, AT(row, 0)).y - centre_of(&table, AT(row - 1, 0)).y >
                        49.99f);
    } while (!match3_tick(&table));
    for (int row = 0; row < MATCH3_SIDE; row++)
        assert_float_equal(centre_of(&table, AT(row, 0)).y, 25 + 50 * row, 0.01);
}

static void a_landing_squashes_after_the_fall_has_ended(void **state)
{
    (void)state;
    Match3Landings landings = {{0}};
    Match3Table table = falling_into(match3_only(AT(0, 0)));
    match3_note_landings(&landings, &table);
    table.tick += table.motion.length;
    match3_begin_rest(&table, 0);
    table.tick += 2;
    Rect squashed = match3_tile_rect(&table, &landings, AREA, AT(0, 0), 0);
    assert_true(squashed.h < 49 && squashed.w > 51);
    assert_float_equal(squashed.y + squashed.h, 50, 0.01);
    table.tick += TICKS_PER_SECOND;
    assert_float_equal(match3_tile_rect(&table, &landings, AREA, AT(0, 0), 0).h, 50, 0.01);
}

static void shuffled_tiles_stay_on_the_board(void **state)
{
    (void)state;
    const Match3Landings none = {{0}};
    const Rect allowed = rect_inset(AREA, -0.01f, -0.01f);
    Match3Table table = {.palette = 0x1f, .random = random_seeded(1, RANDOM_COSMETIC)};
    assert_true(match3_deal(&table, MATCH3_ALL) && match3_begin_shuffle(&table, MATCH3_ALL));
    do {
        for (int cell = 0; cell < MATCH3_CELLS; cell++) {
            Rect rect = match3_tile_rect(&table, &none, AREA, cell, 0);
            assert_true(rect_contains(allowed, rect_point(rect, 0, 0)) &&
                        rect_contains(allowed, rect_point(rect, 1, 1)));
        }
    } while (!match3_tick(&table));
}

static void a_shock_runs_outwards_and_ends_unless_shaking_is_off(void **state)
{
    (void)state;
    for (int reduced = 0; reduced < 2; reduced++) {
        Match3Shocks shocks = {0};
        Match3Set thrown = 0, moving = 0;
        match3_shock(&shocks, &(Scene){.jolt = &(Jolt){.reduced = reduced}}, 0, MATCH3_QUAKE);
        for (int tick = 0; tick < TICKS_PER_SECOND; tick++, match3_shocks_tick(&shocks)) {
            moving = 0;
            for (int cell = 0; cell < MATCH3_CELLS; cell++) {
                Vec2 offset = match3_shock_offset(&shocks, AREA, cell, 0);
                assert_true(offset.x >= 0 && offset.y >= 0);
                moving |= vec2_length(offset) > 0 ? match3_only(cell) : 0;
            }
            assert_in_range(match3_count(moving), 0, MATCH3_CELLS / 2);
            thrown |= moving;
        }
        assert_int_equal(moving, 0);
        assert_int_equal(match3_count(thrown), reduced ? 0 : MATCH3_CELLS - 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(swapped_tiles_set_off_at_once_and_settle),
        cmocka_unit_test(falling_tiles_never_overlap_and_all_arrive),
        cmocka_unit_test(a_landing_squashes_after_the_fall_has_ended),
        cmocka_unit_test(shuffled_tiles_stay_on_the_board),
        cmocka_unit_test(a_shock_runs_outwards_and_ends_unless_shaking_is_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
