/* Boards written out in tests.
 *
 * A row is up to eight cells parted by spaces, each a kind's letter and perhaps a special's mark.
 * A `.`, and whatever is left out, is background: kinds 2 to 5 in a pattern with no match and no
 * move. Even rows run 2 3 4 5 2 3 4 5, and odd rows 4 5 2 3 4 5 2 3. */
#pragma once

#include "games/match3/rules/board.h"

typedef struct {
    const char *rows[MATCH3_SIDE];
} Drawing;

typedef struct {
    const char *kinds;    /* the letter of each kind */
    const char *specials; /* the mark of each special from 1 */
    const char *guest;    /* the cell that a `?` stands for */
} Legend;

/* Nothing on it is fixed. */
Match3Board drawn_board(const Drawing *drawing, Legend legend);

#define AT(row, column) ((row) * MATCH3_SIDE + (column))
