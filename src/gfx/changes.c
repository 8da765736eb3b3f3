#include "gfx/changes.h"

#include <string.h>

#include "base/memory.h"
#include "gfx/digest.h"

enum {
    MOST_CELLS = 3000,
    SMALLEST_CELL_SHIFT = 4,
    STILL_AGE = 20, /* frames; something that bobs a pixel at a time must not count as still */
    AGE_SLOTS = 2 * DRAW_LIST_MAX_ITEMS,
    NO_ITEM = DRAW_LIST_MAX_ITEMS,
};

/* What the list puts in a cell. */
typedef struct {
    uint64_t digest;
    uint64_t still_digest; /* of the items before `moving` */
    uint16_t first;        /* the lowest that shows */
    uint16_t moving;       /* the lowest that is not still */
    bool hidden;           /* `first` hides the black beneath */
} Stack;

/* Digests of what the two images hold in a cell. */
typedef struct {
    uint64_t frame, still;
} Held;

typedef struct {
    uint16_t from, count;
} Range;

/* For how many frames each item has been in the list, by digest, with open addressing. */
typedef struct {
    uint32_t mask;
    struct {
        uint32_t tag, age;
    } slots[AGE_SLOTS];
} Ages;

struct Changes {
    int shift, columns, rows;
    Stack stacks[MOST_CELLS];
    Held held[MOST_CELLS];
    Range ranges[STEP_COUNT][MOST_CELLS];
    bool needed[STEP_COUNT];
    Ages ages[2];
    int newest_ages;
};

Changes *changes_create(int width, int height)
{
    Changes *changes = memory_zeroed(sizeof *changes);
    changes->shift = SMALLEST_CELL_SHIFT - 1;
    do {
        changes->shift++;
        changes->columns = ((width - 1) >> changes->shift) + 1;
        changes->rows = ((height - 1) >> changes->shift) + 1;
    } while (changes->columns * changes->rows > MOST_CELLS);
    return changes;
}

void changes_destroy(Changes *changes)
{
    free(changes);
}

static void clear_ages(Ages *ages, int item_count)
{
    uint32_t size = 2;
    while (size < 2 * (uint32_t)item_count)
        size *= 2;
    ages->mask = size - 1;
    memset(ages->slots, 0, size * sizeof *ages->slots);
}

static uint32_t age_slot(const Ages *ages, uint32_t tag)
{
    uint32_t slot = tag & ages->mask;
    while (ages->slots[slot].age != 0 && ages->slots[slot].tag != tag)
        slot = (slot + 1) & ages->mask;
    return slot;
}

/* A mistake here, from two items with one tag, costs only time. */
static bool note_and_tell_if_still(Changes *changes, uint32_t tag)
{
    Ages *now = &changes->ages[changes->newest_ages];
    const Ages *before = &changes->ages[!changes->newest_ages];
    uint32_t age = before->slots[age_slot(before, tag)].age, slot = age_slot(now, tag);
    now->slots[slot].tag = tag;
    now->slots[slot].age = age < STILL_AGE ? age + 1 : age;
    return age == STILL_AGE;
}

static Box cells_touched(const Changes *changes, Box box)
{
    int shift = changes->shift;
    return (Box){box.left >> shift, box.top >> shift, ((box.right - 1) >> shift) + 1,
                 ((box.bottom - 1) >> shift) + 1};
}

static void hide_beneath(Changes *changes, const DrawList *list, int index)
{
    Box opaque = list->items[index].opaque;
    if (box_is_empty(opaque))
        return;
    int shift = changes->shift, almost = (1 << shift) - 1;
    int right = opaque.right == list->width ? changes->columns : opaque.right >> shift;
    int bottom = opaque.bottom == list->height ? changes->rows : opaque.bottom >> shift;
    for (int row = (opaque.top + almost) >> shift; row < bottom; row++)
        for (int column = (opaque.left + almost) >> shift; column < right; column++)
            changes->stacks[row * changes->columns + column] =
                (Stack){DIGEST_START, DIGEST_START, (uint16_t)index, NO_ITEM, true};
}

static void stack_item(Changes *changes, const DrawItem *item, int index)
{
    uint64_t digest = draw_item_digest(item);
    bool still = note_and_tell_if_still(changes, (uint32_t)digest);
    Box cells = cells_touched(changes, item->bounds);
    for (int row = cells.top; row < cells.bottom; row++) {
        Stack *stack = &changes->stacks[row * changes->columns + cells.left];
        for (const Stack *end = stack + box_width(cells); stack < end; stack++) {
            stack->digest = digest_add(stack->digest, digest);
            if (stack->moving != NO_ITEM)
                continue;
            if (still)
                stack->still_digest = stack->digest;
            else
                stack->moving = (uint16_t)index;
        }
    }
}

static void schedule(Changes *changes, int cell, Step step, int from, int to)
{
    changes->ranges[step][cell] = (Range){(uint16_t)from, (uint16_t)(to - from)};
    changes->needed[step] = true;
}

static void plan_cell(Changes *changes, int cell)
{
    const Stack *stack = &changes->stacks[cell];
    Held *held = &changes->held[cell];
    if (held->frame == stack->digest)
        return;
    held->frame = stack->digest;
    schedule(changes, cell, STEP_DAMAGE, 0, 1);
    if (stack->still_digest == DIGEST_START) {
        if (!stack->hidden)
            schedule(changes, cell, STEP_FRAME_BLACK, 0, 1);
        schedule(changes, cell, STEP_FRAME_ITEMS, stack->first, NO_ITEM);
        return;
    }
    if (held->still != stack->still_digest) {
        held->still = stack->still_digest;
        if (!stack->hidden)
            schedule(changes, cell, STEP_STILL_BLACK, 0, 1);
        schedule(changes, cell, STEP_STILL_ITEMS, stack->first, stack->moving);
    }
    schedule(changes, cell, STEP_COPY_STILL, 0, 1);
    schedule(changes, cell, STEP_FRAME_ITEMS, stack->moving, NO_ITEM);
}

void changes_plan(Changes *changes, const DrawList *list)
{
    int cell_count = changes->columns * changes->rows;
    for (int cell = 0; cell < cell_count; cell++)
        changes->stacks[cell] = (Stack){DIGEST_START, DIGEST_START, 0, NO_ITEM, false};
    changes->newest_ages = !changes->newest_ages;
    clear_ages(&changes->ages[changes->newest_ages], list->count);
    for (int i = 0; i < list->count; i++) {
        hide_beneath(changes, list, i);
        stack_item(changes, &list->items[i], i);
    }
    for (int step = 0; step < STEP_COUNT; step++) {
        if (changes->needed[step])
            memset(changes->ranges[step], 0, (size_t)cell_count * sizeof(Range));
        changes->needed[step] = false;
    }
    for (int cell = 0; cell < cell_count; cell++)
        plan_cell(changes, cell);
}

bool changes_need(const Changes *changes, Step step)
{
    return changes->needed[step];
}

static inline bool in_range(Range range, int index)
{
    return (unsigned)(index - range.from) < range.count;
}

static inline Box pixels_of(const Changes *changes, Box cells, Box bounds)
{
    int shift = changes->shift;
    return box_intersect(bounds, (Box){cells.left << shift, cells.top << shift,
                                       cells.right << shift, cells.bottom << shift});
}

void changes_visit(const Changes *changes, Step step, int index, Box bounds, BoxVisitor *visit,
                   void *context)
{
    Box cells = cells_touched(changes, bounds), pending = {0};
    for (int row = cells.top; row < cells.bottom; row++) {
        const Range *ranges = &changes->ranges[step][row * changes->columns];
        for (int column = cells.left; column < cells.right; column++) {
            int start = column;
            while (column < cells.right && in_range(ranges[column], index))
                column++;
            if (column == start)
                continue;
            if (pending.left == start && pending.right == column && pending.bottom == row) {
                pending.bottom++;
                continue;
            }
            if (!box_is_empty(pending))
                visit(context, pixels_of(changes, pending, bounds));
            pending = box_at(start, row, column - start, 1);
        }
    }
    if (!box_is_empty(pending))
        visit(context, pixels_of(changes, pending, bounds));
}
