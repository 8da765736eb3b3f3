#include "games/match3/rules/moves.h"

/* A tile that arrives from one side leaves a stranger there, so a pair on that side is no use. */
static void add_moves_of_colour(Match3Moves *moves, Match3Set colour)
{
    Match3Set on_left = match3_right(colour);
    Match3Set on_right = match3_left(colour);
    Match3Set above = match3_down(colour);
    Match3Set below = match3_up(colour);
    Match3Set pair_left = on_left & match3_right(on_left);
    Match3Set pair_right = on_right & match3_left(on_right);
    Match3Set pair_above = above & match3_down(above);
    Match3Set pair_below = below & match3_up(below);
    Match3Set ends_row = pair_left | pair_right | (on_left & on_right);
    Match3Set ends_column = pair_above | pair_below | (above & below);

    moves->across |= match3_left(on_left & (ends_column | pair_right));
    moves->across |= on_right & (ends_column | pair_left);
    moves->down |= match3_up(above & (ends_row | pair_below));
    moves->down |= below & (ends_row | pair_above);
}

Match3Moves match3_matching_moves(const Match3Board *board)
{
    Match3Colours colours = match3_colours(board);
    Match3Moves moves = {0};
    for (int kind = 0; kind < MATCH3_COLOURS; kind++)
        add_moves_of_colour(&moves, colours.of[kind]);
    Match3Set loose = ~board->fixed;
    moves.across &= loose & match3_left(loose);
    moves.down &= loose & match3_up(loose);
    return moves;
}

void match3_add_moves_between(Match3Moves *moves, Match3Set these, Match3Set those)
{
    moves->across |= (these & match3_left(those)) | (those & match3_left(these));
    moves->down |= (these & match3_up(those)) | (those & match3_up(these));
}

int match3_move_count(Match3Moves moves)
{
    return match3_count(moves.across) + match3_count(moves.down);
}

Match3Swap match3_move_at(Match3Moves moves, int index)
{
    int across = match3_count(moves.across);
    if (index < across) {
        int cell = match3_nth(moves.across, index);
        return (Match3Swap){(uint8_t)cell, (uint8_t)(cell + 1)};
    }
    int cell = match3_nth(moves.down, index - across);
    return (Match3Swap){(uint8_t)cell, (uint8_t)(cell + MATCH3_SIDE)};
}

bool match3_is_move(Match3Moves moves, Match3Swap swap)
{
    bool same_row = match3_row(swap.from) == match3_row(swap.to);
    return match3_has(same_row ? moves.across : moves.down, match3_first(match3_swap_cells(swap)));
}

Match3Swap match3_best_move(Match3Moves moves, Match3Worth *worth_of, const void *game)
{
    Match3Swap best = match3_move_at(moves, 0);
    int32_t most = INT32_MIN;
    for (int i = 0; i < match3_move_count(moves); i++) {
        Match3Swap swap = match3_move_at(moves, i);
        int32_t worth = worth_of(game, swap);
        if (worth > most) {
            most = worth;
            best = swap;
        }
    }
    return best;
}
