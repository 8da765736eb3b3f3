#include "gfx/cpu/diff.h"

#include <string.h>

#include "base/memory.h"

enum { NOT_FOUND = -1 };

struct Diff {
    Traces lists[2];
    int newest;
    /* The older list by digest, with open addressing: each slot is an index plus one, or zero. */
    uint32_t slot_mask;
    uint16_t slots[2 * DRAW_LIST_MAX_ITEMS];
};

Diff *diff_create(void)
{
    return memory_zeroed(sizeof(Diff));
}

void diff_destroy(Diff *diff)
{
    free(diff);
}

static uint32_t slot_of(const Diff *diff, const Traces *before, uint64_t digest)
{
    uint32_t slot = (uint32_t)digest & diff->slot_mask;
    while (diff->slots[slot] != 0 && before->items[diff->slots[slot] - 1].digest != digest)
        slot = (slot + 1) & diff->slot_mask;
    return slot;
}

static void index_by_digest(Diff *diff, const Traces *before)
{
    uint32_t size = 2;
    while (size < 2 * (uint32_t)before->count)
        size *= 2;
    diff->slot_mask = size - 1;
    memset(diff->slots, 0, size * sizeof *diff->slots);
    for (int i = before->count - 1; i >= 0; i--)
        diff->slots[slot_of(diff, before, before->items[i].digest)] = (uint16_t)(i + 1);
}

/* An item mostly follows the one that it followed before, so that place is tried first. */
static int find(const Diff *diff, const Traces *before, int likely, uint64_t digest)
{
    if (likely < before->count && before->items[likely].digest == digest)
        return likely;
    return diff->slots[slot_of(diff, before, digest)] + NOT_FOUND;
}

static void suspect(const ItemTrace *from, const ItemTrace *to, CellGrid grid, CellMask *suspects)
{
    for (const ItemTrace *item = from; item < to; item++)
        mask_add(suspects, footprint_of(grid, item->bounds));
}

/* The items that are passed over make a sequence that both lists hold in the same order. */
const Traces *diff_next(Diff *diff, const DrawList *list, CellGrid grid, CellMask *suspects)
{
    const Traces *before = &diff->lists[diff->newest];
    diff->newest = !diff->newest;
    Traces *now = &diff->lists[diff->newest];
    now->count = 0;
    index_by_digest(diff, before);

    int next = 0; /* the first item of the older list that is not accounted for */
    for (int i = 0; i < list->count; i += draw_item_span(&list->items[i])) {
        ItemTrace *item = &now->items[now->count++];
        *item =
            (ItemTrace){draw_item_digest(&list->items[i]), list->items[i].bounds, (uint16_t)i, 0};
        int was = find(diff, before, next, item->digest);
        if (was != NOT_FOUND)
            item->age = (uint8_t)int_min(before->items[was].age + 1, UINT8_MAX);
        if (was < next) {
            suspect(item, item + 1, grid, suspects);
            continue;
        }
        suspect(before->items + next, before->items + was, grid, suspects);
        next = was + 1;
    }
    suspect(before->items + next, before->items + before->count, grid, suspects);
    return now;
}
