#include "gfx/gpu/batcher.h"

#include "base/memory.h"
#include "gfx/cell_mask.h"
#include "gfx/digest.h"
#include "gfx/gpu/exposure.h"
#include "gfx/gpu/mesh.h"
#include "gfx/sheet.h"

enum {
    MAX_BATCHES = 512,
    MAX_SOLID_BATCHES = 3,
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

/* The items of one page whose solid parts are drawn before all else, without blending. */
typedef struct {
    const Page *page; /* as a bin's */
    int count;
    uint16_t items[EXPOSURE_MAX_BLOCKS];
} SolidBin;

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
    int solid_count;
    SolidBin solid_bins[MAX_SOLID_BATCHES];
    Batch batches[MAX_SOLID_BATCHES + MAX_BATCHES];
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
    /* A tall copy opens a shelf of its own, and crowds letters off the page. */
    bool readily = batcher->has_copied &&
                   box_height(item->source) <= list->pages[0]->image.height / LARGEST_COPY_SHARE;
    int enough = readily ? BATCHES_BEFORE_COPYING : BATCHES_BEFORE_FIRST_COPY;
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

/* False if other pages have all the bins. */
static bool add_solid(Batcher *batcher, const Page *page, int index)
{
    SolidBin *bin = batcher->solid_bins, *end = bin + batcher->solid_count;
    while (bin < end && page && bin->page && bin->page != page)
        bin++;
    if (bin == end) {
        if (batcher->solid_count == MAX_SOLID_BATCHES)
            return false;
        batcher->solid_count++;
        bin->page = NULL;
        bin->count = 0;
    }
    bin->page = page ? page : bin->page;
    bin->items[bin->count++] = (uint16_t)index;
    return true;
}

static void sort_into_bins(Batcher *batcher, const DrawList *list)
{
    CellGrid grid = cell_grid_for(list->width, list->height);
    batcher->count = batcher->solid_count = batcher->copy_count = 0;
    for (int i = 0; i < list->count; i += draw_item_span(&list->items[i])) {
        Parts *parts = &batcher->exposure.parts[i];
        if (parts->solid_count > 0 && !add_solid(batcher, list->items[i].page, i))
            parts->solid_count = 0;
        if (parts->count > parts->solid_count)
            add_item(batcher, list, i, footprint_of(grid, list->items[i].bounds));
    }
}

static Batch start_batch(const DrawList *list, const Page *page, Mesh *mesh)
{
    page = page ? page : list->pages[0];
    mesh->texel = vec2(1 / (float)page->image.width, 1 / (float)page->image.height);
    return (Batch){.page = page, .vertices = mesh->next};
}

static Batch build_solid_batch(const Batcher *batcher, const DrawList *list, const SolidBin *bin,
                               Mesh *mesh)
{
    Batch batch = start_batch(list, bin->page, mesh);
    for (const uint16_t *index = bin->items; index < bin->items + bin->count; index++) {
        const DrawItem *item = &list->items[*index];
        Parts parts = batcher->exposure.parts[*index];
        mesh_add(mesh, item, item->source, parts.boxes, parts.solid_count);
    }
    batch.vertex_count = (int)(mesh->next - batch.vertices);
    batch.solid = true;
    return batch;
}

static Batch build_batch(const Batcher *batcher, const DrawList *list, const Bin *bin, Mesh *mesh)
{
    Batch batch = start_batch(list, bin->page, mesh);
    for (int index = bin->first; index != END; index = batcher->members[index].next) {
        Parts parts = batcher->exposure.parts[index];
        const DrawItem *item = &list->items[index];
        if (item->shape == SHAPE_GROUP)
            mesh_add_group(mesh, item);
        else
            mesh_add(mesh, item, batcher->members[index].source, parts.boxes + parts.solid_count,
                     parts.count - parts.solid_count);
    }
    batch.vertex_count = (int)(mesh->next - batch.vertices);
    return batch;
}

Batches batcher_build(Batcher *batcher, const DrawList *list)
{
    if (batcher->shared_id != list->pages[0]->id) {
        batcher->shared_id = list->pages[0]->id;
        batcher->serial = sheet_new_serial(list->pages[0]->sheet);
    }
    exposure_find(&batcher->exposure, list);
    sort_into_bins(batcher, list);
    Mesh mesh = {.next = batcher->vertices};
    int count = 0;
    for (int i = 0; i < batcher->solid_count; i++)
        batcher->batches[count++] =
            build_solid_batch(batcher, list, &batcher->solid_bins[i], &mesh);
    for (int i = 0; i < batcher->count; i++)
        batcher->batches[count++] = build_batch(batcher, list, &batcher->bins[i], &mesh);
    return (Batches){batcher->copies, batcher->copy_count, batcher->batches, count,
                     mesh.area / ((float)list->width * (float)list->height)};
}
