/* Sets of coarse cells of the panel, a word to a row. */
#pragma once

#include "gfx/box.h"

enum { MASK_SIDE = 64 };

typedef struct {
    uint64_t rows[MASK_SIDE];
} CellMask;

/* A cell is 1 << shift pixels across and down. */
typedef struct {
    int column_shift, row_shift;
} CellGrid;

/* A rectangle of cells. */
typedef struct {
    uint64_t columns;
    int top, bottom;
} Footprint;

static inline CellGrid cell_grid_for(int width, int height)
{
    CellGrid grid = {0, 0};
    while (MASK_SIDE << grid.column_shift < width)
        grid.column_shift++;
    while (MASK_SIDE << grid.row_shift < height)
        grid.row_shift++;
    return grid;
}

/* The cells that a box, which is not empty, touches. */
static inline Footprint footprint_of(CellGrid grid, Box box)
{
    int first = box.left >> grid.column_shift, last = (box.right - 1) >> grid.column_shift;
    return (Footprint){UINT64_MAX << first & UINT64_MAX >> (MASK_SIDE - 1 - last),
                       box.top >> grid.row_shift, ((box.bottom - 1) >> grid.row_shift) + 1};
}

static inline void mask_add(CellMask *mask, Footprint footprint)
{
    for (int row = footprint.top; row < footprint.bottom; row++)
        mask->rows[row] |= footprint.columns;
}

static inline bool mask_touches(const CellMask *mask, Footprint footprint)
{
    for (int row = footprint.top; row < footprint.bottom; row++)
        if (mask->rows[row] & footprint.columns)
            return true;
    return false;
}
