/* Finding matches. Lines of three or more that share a cell are one group. */
#pragma once

#include "games/match3/rules/board.h"

enum { MATCH3_LINE = 3, MATCH3_MAX_GROUPS = MATCH3_CELLS / MATCH3_LINE };

typedef struct {
    Match3Set cells;
    uint8_t kind;
    uint8_t across; /* length of its longest line in a row, or 0 */
    uint8_t down;   /* length of its longest line in a column, or 0 */
} Match3Group;

typedef struct {
    Match3Group groups[MATCH3_MAX_GROUPS];
    int count;
    Match3Set cells; /* of all groups */
} Match3Groups;

/* The cells of `set` that lie in a line of three or more of its cells. */
Match3Set match3_lines(Match3Set set);

/* Every cell that is part of a match. */
Match3Set match3_matched(const Match3Board *board);

void match3_find_groups(const Match3Board *board, Match3Groups *found);

/* The cell that a group keeps when it makes a special: a plain one that was just `swapped`, else
 * its lowest, leftmost plain one. MATCH3_NO_CELL if it has no plain cell. */
int match3_keeper(const Match3Board *board, const Match3Group *group, Match3Set swapped);
