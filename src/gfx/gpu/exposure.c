#include "gfx/gpu/exposure.h"

#include "gfx/cell_mask.h"

/* For an item of fewer cells, the extra vertices would cost more than they save. */
enum { LEAST_CELLS = 24 };

/* Adds a box for each run of columns in a band of rows. False if the pool is full. */
static bool add_band(Exposure *exposure, CellGrid grid, Footprint band, Box bounds)
{
    while (band.columns != 0) {
        if (exposure->used == EXPOSURE_MAX_PARTS)
            return false;
        exposure->pool[exposure->used++] = box_intersect(footprint_take_box(grid, &band), bounds);
    }
    return true;
}

static Parts exposed_parts(Exposure *exposure, CellGrid grid, const CellMask *hidden,
                           const Box *bounds)
{
    Parts whole = {bounds, 1};
    if (box_area(*bounds) < LEAST_CELLS << (grid.column_shift + grid.row_shift))
        return whole;
    Footprint all = footprint_of(grid, *bounds);
    int first = exposure->used;
    for (int row = all.top; row < all.bottom;) {
        Footprint band = {all.columns & ~hidden->rows[row], row, row};
        while (row < all.bottom && (all.columns & ~hidden->rows[row]) == band.columns)
            band.bottom = ++row;
        if (!add_band(exposure, grid, band, *bounds))
            return whole;
    }
    return (Parts){exposure->pool + first, exposure->used - first};
}

void exposure_find(Exposure *exposure, const DrawList *list)
{
    CellGrid grid = cell_grid_for(list->width, list->height);
    Box panel = box_at(0, 0, list->width, list->height);
    CellMask hidden = {0};
    exposure->used = 0;
    for (int i = list->count - 1; i >= 0; i--) {
        const DrawItem *item = &list->items[i];
        exposure->parts[i] = exposed_parts(exposure, grid, &hidden, &item->bounds);
        mask_add(&hidden, footprint_within(grid, item->opaque, panel));
    }
}
