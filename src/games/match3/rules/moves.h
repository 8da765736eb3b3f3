/* Listing the swaps that a board allows, for the rules, the hints and the bots alike. */
#pragma once

#include "games/match3/rules/board.h"

/* A set of swaps, each under its left or upper cell. */
typedef struct {
    Match3Set across;
    Match3Set down;
} Match3Moves;

/* The swaps that make a match, on a board where none stands. */
Match3Moves match3_matching_moves(const Match3Board *board);

/* Adds every swap of a cell in `these` with a neighbour in `those`. */
void match3_add_moves_between(Match3Moves *moves, Match3Set these, Match3Set those);

int match3_move_count(Match3Moves moves);

/* The swap at `index`, which is below the count. */
Match3Swap match3_move_at(Match3Moves moves, int index);

/* Whether the set holds this swap of two neighbours, in either direction. */
bool match3_is_move(Match3Moves moves, Match3Swap swap);

typedef int32_t Match3Worth(const void *game, Match3Swap swap);

/* The first of those with the greatest worth, for a hint. `moves` is not empty. */
Match3Swap match3_best_move(Match3Moves moves, Match3Worth *worth_of, const void *game);
