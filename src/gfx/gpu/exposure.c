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
    SMALL_ITEM = 8 * PIECE_COST,
    SMALL_PIECE = 2 * PIECE_COST,
    BLENDING_SHARE = 4, /* of a pixel's cost */
    MOST_PIECES = 4,    /* that are left around a hole */
};

enum { WORD_BITS = 64, WORDS = EXPOSURE_MAX_BLOCKS / WORD_BITS };

/* An item while it is cut up. */
typedef struct {
    Shape shape;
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
    exposure->above = exposure->large_above = (BlockSet){0};
    for (int i = 0; i < count; i++) {
        Box cells = cells_of(exposure->grid, exposure->blocks[i].box);
        set_add(&exposure->columns.started[cells.left], i);
        set_add(&exposure->columns.unended[cells.right], i);
        set_add(&exposure->rows.started[cells.top], i);
        set_add(&exposure->rows.unended[cells.bottom], i);
        set_add(&exposure->above, i);
        if (exposure->blocks[i].bare)
            set_add(&exposure->large_above, i);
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
        if (item->shape >= SHAPE_TRIANGLE || box_area(item->bounds) < least)
            continue;
        Box boxes[SILHOUETTE_BOXES];
        int found = int_min(cover_solid(item, least, boxes), EXPOSURE_MAX_BLOCKS - count);
        for (const Box *box = boxes; box < boxes + found; box++)
            exposure->blocks[count++] =
                (Block){*box, box_area(*box), (uint16_t)i,
                        item->shape != SHAPE_FREE && box_area(*box) >= LEAST_BARE_BLOCK};
    }
    return count;
}

/* Whether a box is too small to repay a search, and near no block that might be kept bare. */
static inline bool is_negligible(const Exposure *exposure, Box box, int small)
{
    if (box_width(box) * box_height(box) >= small)
        return false;
    Box cells = cells_of(exposure->grid, box);
    for (int i = 0; i < WORDS && exposure->above.words[i] != 0; i++)
        if (exposure->large_above.words[i] & exposure->columns.unended[cells.left].words[i] &
            exposure->columns.started[cells.right].words[i] &
            exposure->rows.unended[cells.top].words[i] &
            exposure->rows.started[cells.bottom].words[i])
            return false;
    return true;
}

/* The search for the largest hole that is worth cutting in a piece. */
typedef struct {
    Shape shape;
    int left, top, right, bottom; /* the piece */
    const Box *best;
    int best_area;
} Search;

/* `bonus` is what a cut would save besides the hole. Returns whether the box overlaps the piece. */
static inline bool consider(Search *search, const Box *box, int bonus)
{
    int width = int_min(search->right, box->right) - int_max(search->left, box->left);
    int height = int_min(search->bottom, box->bottom) - int_max(search->top, box->top);
    if (width <= 0 || height <= 0)
        return false;
    int area = width * height;
    if (area <= search->best_area)
        return true;
    int pieces = (box->left > search->left) + (box->top > search->top) +
                 (box->right < search->right) + (box->bottom < search->bottom);
    bool upright = search->shape == SHAPE_ALIGNED || search->shape == SHAPE_FILL;
    if (area + bonus >= (upright ? (pieces - 1) * PIECE_COST : pieces * SLANTED_PIECE_COST)) {
        search->best = box;
        search->best_area = area;
    }
    return true;
}

/* A box to cut out of a piece. If there is none, or the piece must stay whole, this gives NULL and
 * notes that it lies beneath the blocks over it. */
static const Box *choose_hole(Exposure *exposure, const Cutting *cutting, Box piece, bool may_cut)
{
    Search search = {cutting->shape, piece.left, piece.top, piece.right, piece.bottom, NULL, 0};
    Box cells = cells_of(exposure->grid, piece);
    const BlockSet *left = &exposure->columns.unended[cells.left],
                   *right = &exposure->columns.started[cells.right],
                   *top = &exposure->rows.unended[cells.top],
                   *bottom = &exposure->rows.started[cells.bottom];
    Block *bare[EXPOSURE_MAX_BLOCKS];
    int bare_count = 0;
    for (int i = 0; i < WORDS && exposure->above.words[i] != 0; i++) {
        uint64_t near = exposure->above.words[i] & left->words[i] & right->words[i] &
                        top->words[i] & bottom->words[i];
        while (near != 0) {
            Block *block = &exposure->blocks[i * WORD_BITS + columns_take_first(&near)];
            if (!block->bare) {
                if (block->area > search.best_area)
                    consider(&search, &block->box, 0);
                continue;
            }
            /* Cutting a triangle can open a crack beside its neighbour, so it gets no bonus. */
            int blending = search.shape == SHAPE_TRIANGLE ? 0 : block->area;
            if (consider(&search, &block->box, blending / BLENDING_SHARE))
                bare[bare_count++] = block;
        }
    }
    for (int i = 0; i < cutting->clear_count; i++)
        consider(&search, &cutting->clear[i], 0);
    if (search.best && may_cut)
        return search.best;
    while (bare_count > 0)
        bare[--bare_count]->bare = false;
    return NULL;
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

/* Cuts the pieces in the pool from `first` on, for as long as it pays. */
static inline void carve(Exposure *exposure, const Cutting *cutting, int first)
{
    for (int at = first; at < exposure->used;) {
        Box piece = exposure->pool[at];
        const Box *hole =
            is_negligible(exposure, piece, SMALL_PIECE)
                ? NULL
                : choose_hole(exposure, cutting, piece, has_room(exposure, MOST_PIECES));
        if (hole)
            cut_hole(exposure, at, box_intersect(piece, *hole));
        else
            at++;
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

/* `own` are the item's blocks. If the pool is full, it gives false and leaves `parts` alone. */
static bool cut_up(Exposure *exposure, const DrawItem *item, const Block *own, int own_count,
                   Parts *parts)
{
    Cutting cutting = {.shape = item->shape};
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
    for (int i = 0; i < list->count; i += draw_item_span(&list->items[i])) {
        const DrawItem *item = &list->items[i];
        int own_count = 0;
        for (; above > 0 && exposure->blocks[above - 1].item == i; own_count++) {
            set_remove(&exposure->above, --above);
            set_remove(&exposure->large_above, above);
        }
        exposure->parts[i] = (Parts){&item->bounds, 1, 0};
        if (is_negligible(exposure, item->bounds, SMALL_ITEM))
            continue;
        if (item->shape == SHAPE_GROUP ||
            !cut_up(exposure, item, exposure->blocks + above, own_count, &exposure->parts[i]))
            choose_hole(exposure, &(Cutting){.shape = item->shape}, item->bounds, false);
    }
}
