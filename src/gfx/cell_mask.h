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

/* The same columns of cells, in each of a run of rows. */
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

/* The cells that a box covers wholly, or as far as they lie on the panel. */
static inline Footprint footprint_within(CellGrid grid, Box box, Box panel)
{
    int width = 1 << grid.column_shift, height = 1 << grid.row_shift;
    Box inner = {(box.left + width - 1) & -width, (box.top + height - 1) & -height,
                 box.right == panel.right ? box.right : box.right & -width,
                 box.bottom == panel.bottom ? box.bottom : box.bottom & -height};
    Footprint none = {0};
    return box_is_empty(inner) ? none : footprint_of(grid, inner);
}

/* The leftmost of some columns. For all 64 bits at once, 32-bit ARM would call a library. */
static inline int columns_first(uint64_t columns)
{
    if (sizeof(long) == sizeof columns || (uint32_t)columns != 0)
        return __builtin_ctzl((unsigned long)columns);
    return MASK_SIDE / 2 + __builtin_ctz((uint32_t)(columns >> MASK_SIDE / 2));
}

/* Removes the leftmost of some columns, and returns its number. */
static inline int columns_take_first(uint64_t *columns)
{
    int first = columns_first(*columns);
    *columns &= *columns - 1;
    return first;
}

/* Removes the leftmost run of columns from a footprint that has some, and returns its pixels. */
static inline Box footprint_take_box(CellGrid grid, Footprint *footprint)
{
    int left = columns_first(footprint->columns);
    uint64_t beyond = footprint->columns + (UINT64_C(1) << left);
    int right = beyond ? columns_first(beyond) : MASK_SIDE;
    footprint->columns &= beyond;
    return (Box){left << grid.column_shift, footprint->top << grid.row_shift,
                 right << grid.column_shift, footprint->bottom << grid.row_shift};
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
