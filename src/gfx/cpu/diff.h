/* Lines each draw list up with the one before, to find where they may differ and what is still. */
#pragma once

#include "gfx/cell_mask.h"
#include "gfx/draw_list.h"

/* What is known of one item, or one group, of the latest list. */
typedef struct {
    uint64_t digest;
    Box bounds;
    uint16_t index; /* in the list */
    uint8_t age;    /* how many lists in a row have held it before this one, up to a limit */
} ItemTrace;

typedef struct {
    int count;
    ItemTrace items[DRAW_LIST_MAX_ITEMS];
} Traces;

typedef struct Diff Diff;

Diff *diff_create(void);
void diff_destroy(Diff *diff);

/* Adds to `suspects` every cell that an item has entered or left, or where items have changed
 * places in the list. The result lasts until the next call. */
const Traces *diff_next(Diff *diff, const DrawList *list, CellGrid grid, CellMask *suspects);
