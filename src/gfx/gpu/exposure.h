/* Which parts of each large item are not hidden by opaque items above it. A GPU without a depth
 * buffer shades whatever it is given, and a Pi's is short of fill rate. */
#pragma once

#include "gfx/draw_list.h"

enum { EXPOSURE_MAX_PARTS = 2048 };

typedef struct {
    const Box *boxes; /* within the item's bounds, and not overlapping */
    int count;
} Parts;

typedef struct {
    Parts parts[DRAW_LIST_MAX_ITEMS]; /* by item */
    Box pool[EXPOSURE_MAX_PARTS];
    int used;
} Exposure;

void exposure_find(Exposure *exposure, const DrawList *list);
