/* A board that is always full. The toolkit knows which tiles match and which may move; what a kind
 * or a special means is each game's own business. */
#pragma once

#include "games/match3/rules/cells.h"

/* Kinds below this are colours, and match their own kind. Higher kinds never match. */
enum { MATCH3_COLOURS = 6 };

typedef struct {
    uint8_t kind;
    uint8_t special; /* 0 for a plain tile; it travels with the tile */
} Match3Tile;

typedef struct {
    Match3Tile tiles[MATCH3_CELLS];
    Match3Set fixed; /* cells whose tile is neither swapped nor falls, though it may match */
} Match3Board;

/* Where each colour lies. */
typedef struct {
    Match3Set of[MATCH3_COLOURS];
    Match3Set any;
} Match3Colours;

/* The player moved the tile at `from` onto `to`. */
typedef struct {
    uint8_t from;
    uint8_t to;
} Match3Swap;

Match3Colours match3_colours(const Match3Board *board);
Match3Set match3_of_kind(const Match3Board *board, int kind);
Match3Set match3_of_special(const Match3Board *board, int special);

/* Whether both are cells, side by side, and neither is fixed. Any numbers may be asked about. */
bool match3_can_swap(const Match3Board *board, Match3Swap swap);

static inline Match3Set match3_swap_cells(Match3Swap swap)
{
    return match3_only(swap.from) | match3_only(swap.to);
}
