#include "gfx/batcher.h"

#include "base/memory.h"
#include "gfx/mesh.h"

enum {
    MAX_BATCHES = 512,
    GRID_SIDE = 64, /* a row is the bits of one word */
    MAX_VERTICES = DRAW_LIST_MAX_ITEMS * MESH_MAX_VERTICES,
};

/* A batch while it gathers items. */
typedef struct {
    const Page *page;          /* NULL while it holds only white shapes, which any page serves */
    int first, last;           /* items */
    uint64_t cells[GRID_SIDE]; /* those that its items touch */
} Bin;

typedef struct {
    uint64_t columns;
    int top, bottom;
} Footprint;

struct Batcher {
    int count;
    Bin bins[MAX_BATCHES];
    int next_item[DRAW_LIST_MAX_ITEMS];
    Batch batches[MAX_BATCHES];
    Vertex vertices[MAX_VERTICES]; /* memory is taken only as far as it is used */
};

Batcher *batcher_create(void)
{
    return memory_zeroed(sizeof(Batcher));
}

void batcher_destroy(Batcher *batcher)
{
    free(batcher);
}

static int cell_shift(int pixels)
{
    int shift = 0;
    while (GRID_SIDE << shift < pixels)
        shift++;
    return shift;
}

static Footprint footprint_of(Box bounds, int column_shift, int row_shift)
{
    int left = bounds.left >> column_shift, last = (bounds.right - 1) >> column_shift;
    return (Footprint){UINT64_MAX << left & UINT64_MAX >> (GRID_SIDE - 1 - last),
                       bounds.top >> row_shift, ((bounds.bottom - 1) >> row_shift) + 1};
}

static bool touches(const Bin *bin, Footprint footprint)
{
    for (int row = footprint.top; row < footprint.bottom; row++)
        if (bin->cells[row] & footprint.columns)
            return true;
    return false;
}

/* An item may sink to an earlier batch of its page if it passes nothing that it overlaps. */
static Bin *find_bin(Batcher *batcher, const Page *page, Footprint footprint)
{
    Bin *found = NULL;
    for (int i = batcher->count - 1; i >= 0; i--) {
        Bin *bin = &batcher->bins[i];
        if (!page || !bin->page || bin->page == page)
            found = bin;
        if (i == 0 || touches(bin, footprint))
            break;
    }
    return found;
}

static void add_item(Batcher *batcher, int index, const Page *page, Footprint footprint)
{
    Bin *bin = find_bin(batcher, page, footprint);
    if (bin) {
        batcher->next_item[bin->last] = index;
    } else {
        if (batcher->count == MAX_BATCHES)
            return;
        bin = &batcher->bins[batcher->count++];
        *bin = (Bin){.first = index};
    }
    bin->page = page ? page : bin->page;
    bin->last = index;
    batcher->next_item[index] = -1;
    for (int row = footprint.top; row < footprint.bottom; row++)
        bin->cells[row] |= footprint.columns;
}

Batches batcher_build(Batcher *batcher, const DrawList *list)
{
    int column_shift = cell_shift(list->width), row_shift = cell_shift(list->height);
    batcher->count = 0;
    for (int i = 0; i < list->count; i++) {
        const DrawItem *item = &list->items[i];
        add_item(batcher, i, item->page, footprint_of(item->bounds, column_shift, row_shift));
    }
    Mesh mesh = {.next = batcher->vertices};
    for (int i = 0; i < batcher->count; i++) {
        const Bin *bin = &batcher->bins[i];
        const Page *page = bin->page ? bin->page : list->pages[0];
        const Vertex *start = mesh.next;
        mesh.texel = vec2(1 / (float)page->image.width, 1 / (float)page->image.height);
        for (int index = bin->first; index >= 0; index = batcher->next_item[index])
            mesh_add(&mesh, &list->items[index]);
        batcher->batches[i] = (Batch){page, start, (int)(mesh.next - start)};
    }
    return (Batches){batcher->batches, batcher->count,
                     mesh.area / ((float)list->width * (float)list->height)};
}
