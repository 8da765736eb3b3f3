#include "gfx/cpu/changes.h"

#include "base/memory.h"
#include "gfx/cpu/diff.h"
#include "gfx/digest.h"

enum {
    SMALLEST_CELL_SHIFT = 4,
    STILL_AGE = 6, /* frames; something that bobs a pixel at a time must not count as still */
};

/* The lowest items of a cell, from the first that shows. */
typedef struct {
    uint64_t digest;
    uint16_t end; /* the index after the last of them */
} Layer;

typedef struct {
    /* What the list puts here. */
    uint64_t digest;
    Layer still;       /* the items beneath the lowest that moves */
    uint16_t kept_end; /* the still image already holds the items before this one */
    uint16_t first;    /* the lowest that shows */
    bool hidden;       /* `first` hides the black beneath */
    bool moving;

    /* Digests of what the two images hold. */
    uint64_t held, held_still;
} Cell;

struct Changes {
    Box panel;
    CellGrid grid;
    int columns;
    bool started;
    Diff *diff;
    CellMask suspects;
    CellMask wanted[STEP_COUNT];
    Cell cells[MASK_SIDE * MASK_SIDE];
    int involved_count;
    uint16_t involved[DRAW_LIST_MAX_ITEMS];
};

Changes *changes_create(int width, int height)
{
    Changes *changes = memory_zeroed(sizeof *changes);
    CellGrid finest = cell_grid_for(width, height);
    int shift = int_max(SMALLEST_CELL_SHIFT, int_max(finest.column_shift, finest.row_shift));
    changes->panel = box_at(0, 0, width, height);
    changes->grid = (CellGrid){shift, shift};
    changes->columns = ((width - 1) >> shift) + 1;
    changes->diff = diff_create();
    return changes;
}

void changes_destroy(Changes *changes)
{
    if (changes)
        diff_destroy(changes->diff);
    free(changes);
}

static inline int cell_index(const Changes *changes, int row, int column)
{
    return row * changes->columns + column;
}

/* Forgets what lies in the suspect cells of an area: they now start at this item. */
static void start_stacks(Changes *changes, Footprint area, int first, bool hidden)
{
    for (int row = area.top; row < area.bottom; row++) {
        for (uint64_t left = changes->suspects.rows[row] & area.columns; left != 0;) {
            Cell *cell = &changes->cells[cell_index(changes, row, columns_take_first(&left))];
            cell->digest = DIGEST_START;
            cell->first = cell->kept_end = cell->still.end = (uint16_t)first;
            cell->hidden = hidden;
            cell->moving = false;
        }
    }
}

static void stack_item(Changes *changes, Footprint area, int index, const ItemTrace *item)
{
    for (int row = area.top; row < area.bottom; row++) {
        for (uint64_t left = changes->suspects.rows[row] & area.columns; left != 0;) {
            Cell *cell = &changes->cells[cell_index(changes, row, columns_take_first(&left))];
            cell->digest = digest_add(cell->digest, item->digest);
            cell->moving |= item->age < STILL_AGE;
            /* What comes back to its place, as after a shake, is still at once. */
            bool kept = cell->digest == cell->held_still;
            if (kept)
                cell->kept_end = (uint16_t)(index + 1);
            if (kept || !cell->moving)
                cell->still = (Layer){cell->digest, (uint16_t)(index + 1)};
        }
    }
}

static void want(Changes *changes, Step step, int row, int column)
{
    changes->wanted[step].rows[row] |= UINT64_C(1) << column;
}

static void plan_cell(Changes *changes, int row, int column)
{
    Cell *cell = &changes->cells[cell_index(changes, row, column)];
    if (cell->held == cell->digest)
        return;
    cell->held = cell->digest;
    want(changes, STEP_FRAME_ITEMS, row, column);
    want(changes, STEP_DAMAGE, row, column);
    if (cell->still.end == cell->first) {
        if (!cell->hidden)
            want(changes, STEP_FRAME_BLACK, row, column);
        return;
    }
    want(changes, STEP_COPY_STILL, row, column);
    if (cell->kept_end == cell->still.end)
        return;
    cell->held_still = cell->still.digest;
    want(changes, STEP_STILL_ITEMS, row, column);
    if (!cell->hidden && cell->kept_end == cell->first)
        want(changes, STEP_STILL_BLACK, row, column);
}

void changes_plan(Changes *changes, const DrawList *list)
{
    Footprint all = footprint_of(changes->grid, changes->panel);
    changes->suspects = (CellMask){0};
    if (!changes->started)
        mask_add(&changes->suspects, all);
    changes->started = true;
    const Traces *traces = diff_next(changes->diff, list, changes->grid, &changes->suspects);

    start_stacks(changes, all, 0, false);
    changes->involved_count = 0;
    for (const ItemTrace *item = traces->items; item < traces->items + traces->count; item++) {
        int i = item->index;
        Footprint area = footprint_of(changes->grid, item->bounds);
        if (!mask_touches(&changes->suspects, area))
            continue;
        start_stacks(changes,
                     footprint_within(changes->grid, list->items[i].opaque, changes->panel), i,
                     true);
        stack_item(changes, area, i, item);
        changes->involved[changes->involved_count++] = (uint16_t)i;
    }
    for (int step = 0; step < STEP_COUNT; step++)
        changes->wanted[step] = (CellMask){0};
    for (int row = all.top; row < all.bottom; row++)
        for (uint64_t left = changes->suspects.rows[row]; left != 0;)
            plan_cell(changes, row, columns_take_first(&left));
}

ItemIndices changes_involve(const Changes *changes)
{
    return (ItemIndices){changes->involved, changes->involved_count};
}

bool changes_need(const Changes *changes, Step step)
{
    return mask_touches(&changes->wanted[step], footprint_of(changes->grid, changes->panel));
}

/* Of these columns, those where the step paints this item. */
static uint64_t columns_showing(const Changes *changes, Step step, int index, int row,
                                uint64_t columns)
{
    if (step != STEP_STILL_ITEMS && step != STEP_FRAME_ITEMS)
        return columns;
    uint64_t showing = 0;
    while (columns != 0) {
        int column = columns_take_first(&columns);
        const Cell *cell = &changes->cells[cell_index(changes, row, column)];
        bool shows = step == STEP_FRAME_ITEMS ? index >= cell->still.end
                                              : index >= cell->kept_end && index < cell->still.end;
        showing |= (uint64_t)shows << column;
    }
    return showing;
}

void changes_visit(const Changes *changes, Step step, int index, Box bounds, BoxVisitor *visit,
                   void *context)
{
    Footprint area = footprint_of(changes->grid, bounds);
    Footprint band = {0, area.top, area.top}; /* rows with the same columns are painted together */
    for (int row = area.top; row <= area.bottom; row++) {
        uint64_t columns = row < area.bottom ? changes->wanted[step].rows[row] & area.columns : 0;
        columns = columns_showing(changes, step, index, row, columns);
        if (columns == band.columns)
            continue;
        band.bottom = row;
        while (band.columns != 0)
            visit(context, box_intersect(footprint_take_box(changes->grid, &band), bounds));
        band = (Footprint){columns, row, row};
    }
}
