#include "testing.h"

#include "games/match3/drawn_board.h"
#include "games/match3/rules/deal.h"
#include "games/match3/rules/groups.h"
#include "games/match3/rules/moves.h"

enum { FIVE_COLOURS = 0x1f, THREE_COLOURS = 0x07, STONE = 6 };

static Match3Table table_of(Drawing drawing)
{
    return (Match3Table){
        .board = drawn_board(&drawing, (Legend){.kinds = "abcdef@", .specials = "*"}),
        .palette = FIVE_COLOURS,
        .random = random_seeded(1, RANDOM_GAMEPLAY),
    };
}

static void assert_playable(const Match3Board *board)
{
    assert_int_equal(match3_matched(board), 0);
    assert_true(match3_move_count(match3_matching_moves(board)) > 0);
}

static void lines_that_share_a_cell_are_one_group(void **state)
{
    (void)state;
    Match3Table table = table_of((Drawing){{"a a a a", ". a", ". a"}});
    Match3Groups found;
    match3_find_groups(&table.board, &found);
    assert_int_equal(found.count, 1);
    assert_int_equal(match3_count(found.cells), 6);
    assert_int_equal(found.groups[0].across, 4);
    assert_int_equal(found.groups[0].down, 3);
}

static void lines_that_only_touch_are_two_groups(void **state)
{
    (void)state;
    Match3Table table = table_of((Drawing){{"a a a", "a a a a"}});
    Match3Groups found;
    match3_find_groups(&table.board, &found);
    assert_int_equal(found.count, 2);
    assert_int_equal(found.groups[1].across, 4);
    assert_int_equal(found.groups[1].down, 0);
}

static void lines_do_not_wrap_and_objects_do_not_match(void **state)
{
    (void)state;
    Match3Table table = table_of((Drawing){{". . . . . . a a", "a", "@ @ @"}});
    assert_int_equal(match3_matched(&table.board), 0);
    assert_false(match3_can_swap(&table.board, (Match3Swap){AT(0, 7), AT(1, 0)}));
    assert_false(match3_can_swap(&table.board, (Match3Swap){AT(7, 0), AT(8, 0)}));
}

static void a_group_keeps_the_swapped_cell_or_its_lowest_leftmost_plain_one(void **state)
{
    (void)state;
    Match3Table table = table_of((Drawing){{"a", "a", "a* a a"}});
    Match3Groups found;
    match3_find_groups(&table.board, &found);
    const Match3Group *group = &found.groups[0];
    assert_int_equal(match3_keeper(&table.board, group, match3_only(AT(1, 0))), AT(1, 0));
    assert_int_equal(match3_keeper(&table.board, group, match3_only(AT(2, 0))), AT(2, 1));
    assert_int_equal(match3_keeper(&table.board, group, 0), AT(2, 1));
}

static bool swap_would_match(Match3Table table, Match3Swap swap)
{
    if (!match3_can_swap(&table.board, swap))
        return false;
    match3_begin_swap(&table, swap);
    return match3_matched(&table.board) != 0;
}

static void listed_moves_are_exactly_the_swaps_that_match(void **state)
{
    (void)state;
    Match3Table table = table_of((Drawing){0});
    for (int round = 0; round < 100; round++) {
        table.board.fixed = 0;
        for (int i = 0; i < round % 12; i++)
            table.board.fixed |= match3_only(random_below(&table.random, MATCH3_CELLS));
        assert_true(match3_deal(&table, MATCH3_ALL));
        assert_playable(&table.board);

        Match3Moves moves = match3_matching_moves(&table.board);
        int matching = 0;
        for (int cell = 0; cell < MATCH3_CELLS; cell++) {
            matching += swap_would_match(table, (Match3Swap){cell, cell + 1});
            matching += swap_would_match(table, (Match3Swap){cell, cell + MATCH3_SIDE});
        }
        assert_int_equal(match3_move_count(moves), matching);
        for (int i = 0; i < matching; i++)
            assert_true(swap_would_match(table, match3_move_at(moves, i)));
    }
}

static int32_t nearness_to_row(const void *row, Match3Swap swap)
{
    int rows_away = match3_row(swap.from) - *(const int *)row;
    return -1 - rows_away * rows_away;
}

static void the_best_move_is_the_first_with_the_greatest_worth(void **state)
{
    (void)state;
    const int row = 3;
    Match3Moves moves = {.across = match3_only(2) | match3_only(25) | match3_only(28),
                         .down = match3_only(40)};
    assert_int_equal(match3_best_move(moves, nearness_to_row, &row).from, 25);
}

static void tiles_fall_past_fixed_cells_at_nine_ticks_a_row(void **state)
{
    (void)state;
    Match3Table table = table_of((Drawing){{"a", "b*", "@"}});
    table.board.fixed = match3_only(AT(2, 0));
    match3_begin_clear(&table, match3_only(AT(3, 0)) | match3_only(AT(4, 0)), 0, 1);
    match3_begin_fall(&table, 0);
    assert_int_equal(table.board.tiles[AT(2, 0)].kind, STONE);
    assert_int_equal(table.board.tiles[AT(4, 0)].special, 1);
    assert_int_equal(table.motion.origin[AT(4, 0)], AT(1, 0));
    assert_int_equal(table.motion.origin[AT(3, 0)], AT(0, 0));
    assert_int_equal(match3_row(table.motion.origin[AT(1, 0)]), -1);
    assert_int_equal(match3_row(table.motion.origin[AT(0, 0)]), -2);
    assert_int_equal(table.motion.origin[AT(5, 0)], AT(5, 0));
    assert_int_equal(table.motion.length, 27);
}

static void a_shuffle_keeps_its_tiles_and_says_where_each_came_from(void **state)
{
    (void)state;
    Match3Table table = table_of((Drawing){{"a* @"}});
    table.board.fixed = match3_only(AT(0, 1));
    const Match3Board before = table.board;
    assert_int_equal(match3_move_count(match3_matching_moves(&before)), 0);
    assert_true(match3_begin_shuffle(&table, ~before.fixed));
    assert_playable(&table.board);
    Match3Set origins = 0;
    for (int cell = 0; cell < MATCH3_CELLS; cell++) {
        int origin = table.motion.origin[cell];
        assert_memory_equal(&table.board.tiles[cell], &before.tiles[origin], sizeof(Match3Tile));
        origins |= match3_only(origin);
    }
    assert_true(origins == MATCH3_ALL);
    assert_int_equal(table.motion.origin[AT(0, 1)], AT(0, 1));
}

static void tiles_that_no_order_helps_are_dealt_afresh(void **state)
{
    (void)state;
    for (int seed = 0; seed < 50; seed++) {
        Match3Table table = table_of((Drawing){{"a b c d"}});
        table.random = random_seeded(seed, RANDOM_GAMEPLAY);
        table.board.fixed = ~(Match3Set)0xf;
        assert_true(match3_begin_shuffle(&table, ~table.board.fixed));
        assert_playable(&table.board);
    }
}

static void three_cells_have_no_room_for_a_move(void **state)
{
    (void)state;
    Match3Table table = table_of((Drawing){0});
    table.board.fixed = ~(Match3Set)0x7;
    assert_false(match3_begin_shuffle(&table, ~table.board.fixed));
}

static void three_colours_are_enough_to_deal(void **state)
{
    (void)state;
    Match3Table table = table_of((Drawing){0});
    table.palette = THREE_COLOURS;
    for (int round = 0; round < 100; round++) {
        assert_true(match3_deal(&table, MATCH3_ALL));
        assert_playable(&table.board);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_that_share_a_cell_are_one_group),
        cmocka_unit_test(lines_that_only_touch_are_two_groups),
        cmocka_unit_test(lines_do_not_wrap_and_objects_do_not_match),
        cmocka_unit_test(a_group_keeps_the_swapped_cell_or_its_lowest_leftmost_plain_one),
        cmocka_unit_test(listed_moves_are_exactly_the_swaps_that_match),
        cmocka_unit_test(the_best_move_is_the_first_with_the_greatest_worth),
        cmocka_unit_test(tiles_fall_past_fixed_cells_at_nine_ticks_a_row),
        cmocka_unit_test(a_shuffle_keeps_its_tiles_and_says_where_each_came_from),
        cmocka_unit_test(tiles_that_no_order_helps_are_dealt_afresh),
        cmocka_unit_test(three_cells_have_no_room_for_a_move),
        cmocka_unit_test(three_colours_are_enough_to_deal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
