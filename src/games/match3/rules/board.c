#include "games/match3/rules/board.h"

Match3Colours match3_colours(const Match3Board *board)
{
    Match3Colours colours = {0};
    for (int cell = 0; cell < MATCH3_CELLS; cell++) {
        int kind = board->tiles[cell].kind;
        if (kind < MATCH3_COLOURS)
            colours.of[kind] |= match3_only(cell);
    }
    for (int kind = 0; kind < MATCH3_COLOURS; kind++)
        colours.any |= colours.of[kind];
    return colours;
}

Match3Set match3_of_kind(const Match3Board *board, int kind)
{
    Match3Set set = 0;
    for (int cell = MATCH3_CELLS - 1; cell >= 0; cell--)
        set = set << 1 | (board->tiles[cell].kind == kind);
    return set;
}

Match3Set match3_of_special(const Match3Board *board, int special)
{
    Match3Set set = 0;
    for (int cell = MATCH3_CELLS - 1; cell >= 0; cell--)
        set = set << 1 | (board->tiles[cell].special == special);
    return set;
}

bool match3_can_swap(const Match3Board *board, Match3Swap swap)
{
    return match3_is_cell(swap.from) && match3_is_cell(swap.to) &&
           match3_has(match3_beside(match3_only(swap.from)), swap.to) &&
           !(board->fixed & match3_swap_cells(swap));
}
