#include "gfx/gpu/exposure.h"

#include <string.h>

#include "gfx/gpu/cover.h"

/* Areas, in pixels. A cut makes more pieces, which the CPU must build and a tiling GPU must sort
 * into tiles, so it is made only where it saves more shading than they are reckoned to cost. */
enum {
    PIECE_COST = 64,
    SLANTED_PIECE_COST = 3 * PIECE_COST, /* it has to be clipped, and has more corners */
    LEAST_BLOCK = 3 * PIECE_COST,
    LEAST_CLEAR = 3 * PIECE_COST,
    LEAST_BARE_BLOCK = 6000,
    BLENDING_SHARE = 4, /* of a pixel's cost */
    MOST_PIECES = 4,    /* that are left around a hole */
};

enum { WORD_BITS = 64, WORDS = EXPOSURE_MAX_BLOCKS / WORD_BITS };

/* An item while it is cut up. */
typedef struct {
    const DrawItem *item;
    Box clear[SILHOUETTE_BOXES];
    int clear_count;
} Cutting;

static void set_add(BlockSet *set, int block)
{
    set->words[block / WORD_BITS] |= UINT64_C(1) << block % WORD_BITS;
}

static void set_remove(BlockSet *set, int block)
{
    set->words[block / WORD_BITS] &= ~(UINT64_C(1) << block % WORD_BITS);
}

static void spread(BlockAxis *axis)
{
    for (int cell = 1; cell < MASK_SIDE; cell++) {
        for (int i = 0; i < WORDS; i++) {
            axis->started[cell].words[i] |= axis->started[cell - 1].words[i];
            axis->unended[MASK_SIDE - 1 - cell].words[i] |=
                axis->unended[MASK_SIDE - cell].words[i];
        }
    }
}

/* The cells at a box's four edges. */
static inline Box cells_of(CellGrid grid, Box box)
{
    return (Box){box.left >> grid.column_shift, box.top >> grid.row_shift,
                 (box.right - 1) >> grid.column_shift, (box.bottom - 1) >> grid.row_shift};
}

static void index_blocks(Exposure *exposure, int count)
{
    memset(&exposure->columns, 0, sizeof exposure->columns);
    memset(&exposure->rows, 0, sizeof exposure->rows);
    exposure->above = (BlockSet){0};
    for (int i = 0; i < count; i++) {
        Box cells = cells_of(exposure->grid, exposure->blocks[i].box);
        set_add(&exposure->columns.started[cells.left], i);
        set_add(&exposure->columns.unended[cells.right], i);
        set_add(&exposure->rows.started[cells.top], i);
        set_add(&exposure->rows.unended[cells.bottom], i);
        set_add(&exposure->above, i);
    }
    spread(&exposure->columns);
    spread(&exposure->rows);
}

/* The last quarter of the room is kept for large blocks, which tend to lie lowest. */
static int gather_blocks(Exposure *exposure, const DrawList *list)
{
    int count = 0;
    for (int i = list->count - 1; i >= 0; i--) {
        const DrawItem *item = &list->items[i];
        int least = count < EXPOSURE_MAX_BLOCKS * 3 / 4 ? LEAST_BLOCK : LEAST_BARE_BLOCK;
        if (item->shape == SHAPE_TRIANGLE || box_area(item->bounds) < least)
            continue;
        Box boxes[SILHOUETTE_BOXES];
        int found = int_min(cover_solid(item, least, boxes), EXPOSURE_MAX_BLOCKS - count);
        for (const Box *box = boxes; box < boxes + found; box++)
            exposure->blocks[count++] = (Block){
                *box, (uint16_t)i, item->shape != SHAPE_FREE && box_area(*box) >= LEAST_BARE_BLOCK};
    }
    return count;
}

/* Lists the blocks above the item that overlap a box, and returns how many. */
static inline int find_blocks_over(Exposure *exposure, Box box, Block **found)
{
    Box cells = cells_of(exposure->grid, box);
    int count = 0;
    for (int i = 0; i < WORDS && exposure->above.words[i] != 0; i++) {
        uint64_t near = exposure->above.words[i] & exposure->columns.started[cells.right].words[i] &
                        exposure->columns.unended[cells.left].words[i] &
                        exposure->rows.started[cells.bottom].words[i] &
                        exposure->rows.unended[cells.top].words[i];
        while (near != 0) {
            Block *block = &exposure->blocks[i * WORD_BITS + columns_take_first(&near)];
            if (block->box.left < box.right && block->box.right > box.left &&
                block->box.top < box.bottom && block->box.bottom > box.top)
                found[count++] = block;
        }
    }
    return count;
}

static inline bool is_upright(const DrawItem *item)
{
    return item->shape == SHAPE_ALIGNED || item->shape == SHAPE_FILL;
}

static inline int cost_of_cut(const DrawItem *item, Box piece, Box hole)
{
    int pieces = (hole.left > piece.left) + (hole.top > piece.top) + (hole.right < piece.right) +
                 (hole.bottom < piece.bottom);
    return is_upright(item) ? (pieces - 1) * PIECE_COST : pieces * SLANTED_PIECE_COST;
}

/* The largest hole that is worth cutting in a piece; empty if none is. */
static Box choose_hole(const Cutting *cutting, Box piece, Block *const *over, int count)
{
    Box best = {0};
    int best_area = 0;
    for (int i = 0; i < count + cutting->clear_count; i++) {
        Box box = i < count ? over[i]->box : cutting->clear[i - count];
        Box hole = box_intersect(piece, box);
        int area = box_area(hole), gain = area;
        if (area <= best_area)
            continue;
        /* Cutting a triangle can open a crack beside its neighbour, so it needs a better reason. */
        if (i < count && over[i]->bare && cutting->item->shape != SHAPE_TRIANGLE)
            gain += box_area(box) / BLENDING_SHARE;
        if (gain >= cost_of_cut(cutting->item, piece, hole)) {
            best = hole;
            best_area = area;
        }
    }
    return best;
}

static inline bool has_room(const Exposure *exposure, int parts)
{
    return exposure->used + parts <= EXPOSURE_MAX_PARTS;
}

/* Replaces a piece in the pool by what lies around a hole in it. Only pieces after it move. */
static void cut_hole(Exposure *exposure, int at, Box hole)
{
    Box piece = exposure->pool[at], *end = exposure->pool + exposure->used;
    exposure->pool[at] = *--end;
    if (hole.top > piece.top)
        *end++ = (Box){piece.left, piece.top, piece.right, hole.top};
    if (hole.bottom < piece.bottom)
        *end++ = (Box){piece.left, hole.bottom, piece.right, piece.bottom};
    if (hole.left > piece.left)
        *end++ = (Box){piece.left, hole.top, hole.left, hole.bottom};
    if (hole.right < piece.right)
        *end++ = (Box){hole.right, hole.top, piece.right, hole.bottom};
    exposure->used = (int)(end - exposure->pool);
}

static void leave_beneath(Block *const *over, int count)
{
    for (int i = 0; i < count; i++)
        over[i]->bare = false;
}

/* Cuts the pieces in the pool from `first` on, for as long as it pays. */
static void carve(Exposure *exposure, const Cutting *cutting, int first)
{
    Block *over[EXPOSURE_MAX_BLOCKS];
    for (int at = first; at < exposure->used;) {
        Box piece = exposure->pool[at];
        int count = find_blocks_over(exposure, piece, over);
        Box hole = choose_hole(cutting, piece, over, count);
        if (box_is_empty(hole) || !has_room(exposure, MOST_PIECES)) {
            leave_beneath(over, count);
            at++;
        } else {
            cut_hole(exposure, at, hole);
        }
    }
}

/* Takes a box out of the pieces in the pool from `first` on. False if the pool is full. */
static bool take_out(Exposure *exposure, int first, Box box)
{
    for (int at = first; at < exposure->used;) {
        Box hole = box_intersect(exposure->pool[at], box);
        if (box_is_empty(hole))
            at++;
        else if (has_room(exposure, MOST_PIECES))
            cut_hole(exposure, at, hole);
        else
            return false;
    }
    return true;
}

/* `own` are the item's blocks. False if the pool is full. */
static bool cut_up(Exposure *exposure, const DrawItem *item, const Block *own, int own_count,
                   Parts *parts)
{
    Cutting cutting = {.item = item};
    int first = exposure->used;
    if (!has_room(exposure, own_count))
        return false;
    for (int i = 0; i < own_count; i++)
        if (own[i].bare)
            exposure->pool[exposure->used++] = own[i].box;
    if (exposure->used > first)
        carve(exposure, &cutting, first);

    int rest = exposure->used;
    if (!has_room(exposure, 1))
        return false;
    exposure->pool[exposure->used++] = item->bounds;
    for (int i = 0; i < own_count; i++)
        if (own[i].bare && !take_out(exposure, rest, own[i].box))
            return false;
    if (box_area(item->bounds) > 2 * LEAST_CLEAR)
        cutting.clear_count = cover_clear(item, LEAST_CLEAR, cutting.clear);
    carve(exposure, &cutting, rest);
    *parts = (Parts){exposure->pool + first, exposure->used - first, rest - first};
    return true;
}

void exposure_find(Exposure *exposure, const DrawList *list)
{
    exposure->grid = cell_grid_for(list->width, list->height);
    exposure->used = 0;
    int above = gather_blocks(exposure, list);
    index_blocks(exposure, above);
    /* From the bottom up, so that it is known by an item's turn which of its blocks are bare. */
    for (int i = 0; i < list->count; i++) {
        const DrawItem *item = &list->items[i];
        int own_count = 0;
        for (; above > 0 && exposure->blocks[above - 1].item == i; own_count++)
            set_remove(&exposure->above, --above);
        if (cut_up(exposure, item, exposure->blocks + above, own_count, &exposure->parts[i]))
            continue;
        Block *over[EXPOSURE_MAX_BLOCKS];
        leave_beneath(over, find_blocks_over(exposure, item->bounds, over));
        exposure->parts[i] = (Parts){&item->bounds, 1, 0};
    }
}
