#include "gfx/gpu/batcher.h"

#include "base/memory.h"
#include "gfx/cell_mask.h"
#include "gfx/digest.h"
#include "gfx/gpu/exposure.h"
#include "gfx/gpu/mesh.h"
#include "gfx/sheet.h"

enum {
    MAX_BATCHES = 512,
    MAX_VERTICES = (DRAW_LIST_MAX_ITEMS + EXPOSURE_MAX_PARTS) * MESH_MAX_VERTICES,
    MAX_COPIES = 256,
    /* The first copy costs a shader and a render target, so most screens do without. */
    BATCHES_BEFORE_FIRST_COPY = 8,
    BATCHES_BEFORE_COPYING = 4,
    LARGEST_COPY_SHARE = 8, /* of the shared page */
    END = -1,
};

/* A batch while it gathers items. */
typedef struct {
    const Page *page; /* NULL while it holds only white shapes, which any page serves */
    int first, last;  /* items */
    CellMask touched;
} Bin;

typedef struct {
    int next;   /* in its bin */
    Box source; /* on its bin's page */
} Member;

/* Memory is taken only as far as these arrays are used. */
struct Batcher {
    uint32_t shared_id, serial; /* the page that it copies onto, and its mark on those copies */
    bool has_copied;
    int copy_count;
    SpriteCopy copies[MAX_COPIES];
    int count;
    Bin bins[MAX_BATCHES];
    Member members[DRAW_LIST_MAX_ITEMS];
    Exposure exposure;
    Batch batches[MAX_BATCHES];
    Vertex vertices[MAX_VERTICES];
};

Batcher *batcher_create(void)
{
    return memory_zeroed(sizeof(Batcher));
}

void batcher_destroy(Batcher *batcher)
{
    free(batcher);
}

/* An item may sink to an earlier batch of its page if it passes nothing that it overlaps. */
static Bin *find_bin(Batcher *batcher, const Page *page, Footprint footprint)
{
    Bin *found = NULL;
    for (int i = batcher->count - 1; i >= 0; i--) {
        Bin *bin = &batcher->bins[i];
        if (!page || !bin->page || bin->page == page)
            found = bin;
        if (i == 0 || mask_touches(&bin->touched, footprint))
            break;
    }
    return found;
}

/* Finds or orders a copy of a sprite on the shared page, with the texels that filtering reads. */
static bool copy_to(Batcher *batcher, const Page *shared, const DrawItem *item, Box *source)
{
    Box from = box_inset(item->source, -1);
    if (box_area(from) > box_area(image_box(&shared->image)) / LARGEST_COPY_SHARE)
        return false;
    uint64_t key =
        digest_bytes(digest_add(DIGEST_START, (uint64_t)batcher->serial << 32 | item->page->id),
                     &from, sizeof from);
    const SheetEntry *copy = sheet_find(shared->sheet, key);
    if (!copy) {
        if (batcher->copy_count == MAX_COPIES)
            return false;
        copy = sheet_add_urgently(shared->sheet, key, box_width(from), box_height(from));
        if (!copy)
            return false;
        batcher->copies[batcher->copy_count++] = (SpriteCopy){item->page, from, copy->box};
    }
    *source = box_inset(copy->box, 1);
    return true;
}

static void add_item(Batcher *batcher, const DrawList *list, int index, Footprint footprint)
{
    const DrawItem *item = &list->items[index];
    const Page *page = item->page;
    Member *member = &batcher->members[index];
    *member = (Member){END, item->source};
    Bin *bin = find_bin(batcher, page, footprint);
    int enough = batcher->has_copied ? BATCHES_BEFORE_COPYING : BATCHES_BEFORE_FIRST_COPY;
    if (!bin && batcher->count >= enough && page != list->pages[0] &&
        copy_to(batcher, list->pages[0], item, &member->source)) {
        batcher->has_copied = true;
        page = list->pages[0];
        bin = find_bin(batcher, page, footprint);
    }
    if (bin) {
        batcher->members[bin->last].next = index;
    } else {
        if (batcher->count == MAX_BATCHES)
            return;
        bin = &batcher->bins[batcher->count++];
        *bin = (Bin){.first = index};
    }
    bin->page = page ? page : bin->page;
    bin->last = index;
    mask_add(&bin->touched, footprint);
}

static Batch build_batch(const Batcher *batcher, const DrawList *list, const Bin *bin, Mesh *mesh)
{
    const Page *page = bin->page ? bin->page : list->pages[0];
    const Vertex *start = mesh->next;
    mesh->texel = vec2(1 / (float)page->image.width, 1 / (float)page->image.height);
    for (int index = bin->first; index != END; index = batcher->members[index].next) {
        DrawItem part = list->items[index];
        part.source = batcher->members[index].source;
        Parts parts = batcher->exposure.parts[index];
        for (int i = 0; i < parts.count; i++) {
            part.bounds = parts.boxes[i];
            mesh_add(mesh, &part);
        }
    }
    return (Batch){page, start, (int)(mesh->next - start)};
}

Batches batcher_build(Batcher *batcher, const DrawList *list)
{
    CellGrid grid = cell_grid_for(list->width, list->height);
    exposure_find(&batcher->exposure, list);
    batcher->count = batcher->copy_count = 0;
    if (batcher->shared_id != list->pages[0]->id) {
        batcher->shared_id = list->pages[0]->id;
        batcher->serial = sheet_new_serial(list->pages[0]->sheet);
    }
    for (int i = 0; i < list->count; i++)
        if (batcher->exposure.parts[i].count > 0)
            add_item(batcher, list, i, footprint_of(grid, list->items[i].bounds));
    Mesh mesh = {.next = batcher->vertices};
    for (int i = 0; i < batcher->count; i++)
        batcher->batches[i] = build_batch(batcher, list, &batcher->bins[i], &mesh);
    return (Batches){batcher->copies, batcher->copy_count, batcher->batches, batcher->count,
                     mesh.area / ((float)list->width * (float)list->height)};
}
