#include "gfx/exposure.h"

#include "gfx/cell_mask.h"

/* For an item of fewer cells, the extra vertices would cost more than they save. */
enum { LEAST_CELLS = 24 };

/* Adds a box for each run of columns in a band of rows. False if the pool is full. */
static bool add_band(Exposure *exposure, CellGrid grid, Footprint band, Box bounds)
{
    for (uint64_t columns = band.columns; columns != 0;) {
        int left = __builtin_ctzll(columns);
        uint64_t beyond = columns + (UINT64_C(1) << left);
        int right = beyond ? __builtin_ctzll(beyond) : MASK_SIDE;
        columns &= beyond;
        if (exposure->used == EXPOSURE_MAX_PARTS)
            return false;
        Box cells = {left << grid.column_shift, band.top << grid.row_shift,
                     right << grid.column_shift, band.bottom << grid.row_shift};
        exposure->pool[exposure->used++] = box_intersect(cells, bounds);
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

static void hide(CellMask *hidden, CellGrid grid, Box opaque, const DrawList *list)
{
    int width = 1 << grid.column_shift, height = 1 << grid.row_shift;
    Box inner = {(opaque.left + width - 1) & -width, (opaque.top + height - 1) & -height,
                 opaque.right == list->width ? opaque.right : opaque.right & -width,
                 opaque.bottom == list->height ? opaque.bottom : opaque.bottom & -height};
    if (!box_is_empty(inner))
        mask_add(hidden, footprint_of(grid, inner));
}

void exposure_find(Exposure *exposure, const DrawList *list)
{
    CellGrid grid = cell_grid_for(list->width, list->height);
    CellMask hidden = {0};
    exposure->used = 0;
    for (int i = list->count - 1; i >= 0; i--) {
        const DrawItem *item = &list->items[i];
        exposure->parts[i] = exposed_parts(exposure, grid, &hidden, &item->bounds);
        if (!box_is_empty(item->opaque))
            hide(&hidden, grid, item->opaque, list);
    }
}
