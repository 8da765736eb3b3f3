/* A board of equal cells, counted by rows from the top left, and the stick's cursor on it. */
#pragma once

#include "ui/widgets.h"

enum { NO_CELL = -1 };

typedef struct {
    Rect area;
    int columns, rows;
} Grid;

Rect grid_cell_rect(Grid grid, int cell);

/* Both return NO_CELL off the board. */
int grid_cell_at(Grid grid, Vec2 point);
int grid_neighbour(Grid grid, int cell, Direction direction);

/* Returns the cursor after a push of the stick. At the edge it stays, and the focus goes on to the
 * buttons beyond. */
int grid_move_cursor(Grid grid, int cursor, Direction step, Ui *ui);
