/* Which parts of each item are worth shading: not those that opaque items above it hide, nor those
 * where it is clear. A GPU without a depth buffer shades whatever it is given. */
#pragma once

#include "gfx/cell_mask.h"
#include "gfx/draw_list.h"

enum { EXPOSURE_MAX_PARTS = 4096, EXPOSURE_MAX_BLOCKS = 256 };

typedef struct {
    const Box *boxes; /* within the item's bounds; only solid ones may overlap */
    int count;
    int solid_count; /* the first so many are opaque, and no other item lies beneath them */
} Parts;

typedef struct {
    uint64_t words[EXPOSURE_MAX_BLOCKS / 64];
} BlockSet;

/* A box in which an item hides what is beneath. */
typedef struct {
    Box box;
    int area;
    uint16_t item;
    bool bare; /* it is large, and nothing has been left beneath it */
} Block;

/* By cell along one axis: the blocks that start in or before it, and that end in or after it. */
typedef struct {
    BlockSet started[MASK_SIDE], unended[MASK_SIDE];
} BlockAxis;

typedef struct {
    /* By item. A group stays whole, and its triangles have none. */
    Parts parts[DRAW_LIST_MAX_ITEMS];
    Box pool[EXPOSURE_MAX_PARTS];
    int used;
    CellGrid grid;
    Block blocks[EXPOSURE_MAX_BLOCKS]; /* from the top down */
    BlockAxis columns, rows;
    BlockSet above, large_above; /* the item that is being cut */
} Exposure;

void exposure_find(Exposure *exposure, const DrawList *list);
