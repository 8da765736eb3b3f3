/* Cells of the 8x8 grid and sets of them. Cells are numbered by rows from the top left, and a set
 * has one bit for each, so that a question about the whole board takes a few shifts. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { MATCH3_SIDE = 8, MATCH3_CELLS = MATCH3_SIDE * MATCH3_SIDE, MATCH3_NO_CELL = -1 };

typedef uint64_t Match3Set;

#define MATCH3_ALL UINT64_MAX
#define MATCH3_TOP_ROW UINT64_C(0x00000000000000ff)
#define MATCH3_BOTTOM_ROW UINT64_C(0xff00000000000000)
#define MATCH3_LEFT_COLUMN UINT64_C(0x0101010101010101)
#define MATCH3_RIGHT_COLUMN UINT64_C(0x8080808080808080)

static inline bool match3_is_cell(int cell)
{
    return cell >= 0 && cell < MATCH3_CELLS;
}

static inline int match3_cell(int row, int column)
{
    return row * MATCH3_SIDE + column;
}

/* Row and column also serve the places above the board, from -MATCH3_CELLS (row -8) to -1. */
static inline int match3_row(int cell)
{
    return (cell + MATCH3_CELLS) / MATCH3_SIDE - MATCH3_SIDE;
}

static inline int match3_column(int cell)
{
    return (cell + MATCH3_CELLS) % MATCH3_SIDE;
}

static inline Match3Set match3_only(int cell)
{
    return UINT64_C(1) << cell;
}

static inline bool match3_has(Match3Set set, int cell)
{
    return (set >> cell) & 1;
}

static inline int match3_count(Match3Set set)
{
    return __builtin_popcountll(set);
}

/* The first and last cell, in reading order, of a set that is not empty. */
static inline int match3_first(Match3Set set)
{
    return __builtin_ctzll(set);
}

static inline int match3_last(Match3Set set)
{
    return MATCH3_CELLS - 1 - __builtin_clzll(set);
}

/* Removes and returns the first cell of a set that is not empty. */
static inline int match3_take(Match3Set *set)
{
    int cell = match3_first(*set);
    *set &= *set - 1;
    return cell;
}

/* A set moved by one cell. What crosses an edge is lost. */
static inline Match3Set match3_left(Match3Set set)
{
    return (set >> 1) & ~MATCH3_RIGHT_COLUMN;
}

static inline Match3Set match3_right(Match3Set set)
{
    return (set << 1) & ~MATCH3_LEFT_COLUMN;
}

static inline Match3Set match3_up(Match3Set set)
{
    return set >> MATCH3_SIDE;
}

static inline Match3Set match3_down(Match3Set set)
{
    return set << MATCH3_SIDE;
}

/* Every cell that shares a side with a cell of the set. */
static inline Match3Set match3_beside(Match3Set set)
{
    return match3_left(set) | match3_right(set) | match3_up(set) | match3_down(set);
}

static inline Match3Set match3_row_through(int cell)
{
    return MATCH3_TOP_ROW << (match3_row(cell) * MATCH3_SIDE);
}

static inline Match3Set match3_column_through(int cell)
{
    return MATCH3_LEFT_COLUMN << match3_column(cell);
}

/* The set widened by `reach` cells in all eight directions, and cut at the edges. */
Match3Set match3_widen(Match3Set set, int reach);

/* The cell at `index` in reading order; `index` is below the set's count. */
int match3_nth(Match3Set set, int index);

/* The leftmost cell in the lowest row of a set that is not empty. */
int match3_lowest_leftmost(Match3Set set);
