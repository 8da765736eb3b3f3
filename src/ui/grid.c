#include "ui/grid.h"

#include "ui/layout.h"
#include "ui/widgets_private.h"

Rect grid_cell_rect(Grid grid, int cell)
{
    return layout_cell(grid.area, cell, grid.columns, grid.rows, 0);
}

int grid_cell_at(Grid grid, Vec2 point)
{
    if (!rect_contains(grid.area, point))
        return NO_CELL;
    int column = (int)((point.x - grid.area.x) / grid.area.w * (float)grid.columns);
    int row = (int)((point.y - grid.area.y) / grid.area.h * (float)grid.rows);
    return int_min(row, grid.rows - 1) * grid.columns + int_min(column, grid.columns - 1);
}

int grid_neighbour(Grid grid, int cell, Direction direction)
{
    int column =
        cell % grid.columns + (direction == DIRECTION_RIGHT) - (direction == DIRECTION_LEFT);
    int row = cell / grid.columns + (direction == DIRECTION_DOWN) - (direction == DIRECTION_UP);
    bool on_board = column >= 0 && column < grid.columns && row >= 0 && row < grid.rows;
    return on_board ? row * grid.columns + column : NO_CELL;
}

int grid_move_cursor(Grid grid, int cursor, Direction step, Ui *ui)
{
    if (step == DIRECTION_NONE)
        return cursor;
    int next = grid_neighbour(grid, cursor, step);
    if (next == NO_CELL) {
        ui_move_focus(ui, grid_cell_rect(grid, cursor), step);
        return cursor;
    }
    sound_play(ui->sound, "focus");
    return next;
}
