#include "testing.h"

#include "games/merge_it/merge_bench.h"

#define CELL(cell) (1u << (cell))

static void a_group_runs_round_corners_but_not_diagonally_or_off_the_edge(void **state)
{
    (void)state;
    MergeBoard board = merge_drawn_board("22342 24234 22243 43424 34343 43434");
    assert_int_equal(merge_board_group(&board, 1),
                     CELL(0) | CELL(1) | CELL(5) | CELL(7) | CELL(10) | CELL(11) | CELL(12));
    assert_int_equal(merge_board_group(&board, 4), CELL(4));
    assert_int_equal(merge_board_group(&board, 18), CELL(18));
}

static void the_highest_group_is_by_number_and_then_by_size(void **state)
{
    (void)state;
    MergeBoard board = merge_drawn_board("55534 43469 11111 43434 34343 55434");
    assert_int_equal(merge_board_highest_group(&board), CELL(0) | CELL(1) | CELL(2));
    board.numbers[13] = 6;
    assert_int_equal(merge_board_highest_group(&board), CELL(8) | CELL(13));
    board = merge_drawn_board(MERGE_DEAD_BOARD);
    assert_int_equal(merge_board_highest_group(&board), 0);
}

static void the_new_block_is_one_higher_and_in_the_touched_cell(void **state)
{
    (void)state;
    const char *drawing = "34343 43434 34343 43434 34343 42224";
    uint8_t drops[MERGE_CELLS];
    MergeBoard board = merge_drawn_board(drawing);
    assert_int_equal(merge_board_merge(&board, 26, drops), 26);
    merge_assert_board(&board, "34003 43344 34433 43344 34433 43344");
    board = merge_drawn_board(drawing);
    assert_int_equal(merge_board_merge(&board, 28, drops), 28);
    merge_assert_board(&board, "30043 44334 33443 44334 33443 44334");
}

static void the_new_block_falls_with_the_rest_when_its_group_was_beneath_it(void **state)
{
    (void)state;
    MergeBoard board = merge_drawn_board("54343 63434 14343 13434 14343 73434");
    uint8_t drops[MERGE_CELLS];
    assert_int_equal(merge_board_merge(&board, 10, drops), 20);
    merge_assert_board(&board, "04343 03434 54343 63434 24343 73434");
    MergeBoard wanted = merge_drawn_board("20000 20000 20000 20000 20000 00000");
    assert_memory_equal(drops, wanted.numbers, MERGE_CELLS);
}

static void a_shuffle_keeps_every_block_and_always_makes_a_pair(void **state)
{
    (void)state;
    /* With so many numbers, about one plain shuffle in fifty has no pair. */
    const MergeBoard dead = merge_drawn_board("12345 67891 23456 78912 34567 89123");
    for (uint64_t seed = 0; seed < 2000; seed++) {
        Random random = random_seeded(seed, RANDOM_GAMEPLAY);
        MergeBoard board = dead;
        uint8_t origins[MERGE_CELLS];
        MergeCells used = 0;
        merge_board_shuffle(&board, &random, origins);
        assert_int_not_equal(merge_board_paired(&board), 0);
        for (int cell = 0; cell < MERGE_CELLS; cell++) {
            assert_int_equal(board.numbers[cell], dead.numbers[origins[cell]]);
            used |= CELL(origins[cell]);
        }
        assert_int_equal(merge_cells_count(used), MERGE_CELLS);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_group_runs_round_corners_but_not_diagonally_or_off_the_edge),
        cmocka_unit_test(the_highest_group_is_by_number_and_then_by_size),
        cmocka_unit_test(the_new_block_is_one_higher_and_in_the_touched_cell),
        cmocka_unit_test(the_new_block_falls_with_the_rest_when_its_group_was_beneath_it),
        cmocka_unit_test(a_shuffle_keeps_every_block_and_always_makes_a_pair),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
