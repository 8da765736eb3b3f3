#include "gfx/outlines.h"

#include <ft2build.h>
#include FT_FREETYPE_H
#include <string.h>

#include "base/memory.h"

enum { SLOTS = 512, POINTS = 8192 };

typedef struct {
    uint64_t key;
    FT_Outline outline; /* it has no points if the slot is free */
} Slot;

/* An outline starts at the same index of all three arrays, as each contour has a point. */
struct Outlines {
    Slot slots[SLOTS];
    int used;
    FT_Vector points[POINTS];
    uint8_t tags[POINTS];
    int16_t contours[POINTS];
};

Outlines *outlines_create(void)
{
    return memory_zeroed(sizeof(Outlines));
}

void outlines_destroy(Outlines *outlines)
{
    free(outlines);
}

FT_Outline *outlines_find(Outlines *outlines, uint64_t key)
{
    Slot *slot = &outlines->slots[key % SLOTS];
    return slot->key == key && slot->outline.n_points > 0 ? &slot->outline : NULL;
}

void outlines_keep(Outlines *outlines, uint64_t key, const FT_Outline *outline)
{
    int count = outline->n_points;
    if (count == 0 || count > POINTS || outline->n_contours > count)
        return;
    if (outlines->used + count > POINTS) {
        memset(outlines->slots, 0, sizeof outlines->slots);
        outlines->used = 0;
    }
    int at = outlines->used;
    outlines->used += count;
    FT_Outline copy = *outline;
    copy.points = memcpy(outlines->points + at, outline->points, count * sizeof *copy.points);
    copy.tags = memcpy(outlines->tags + at, outline->tags, count * sizeof *copy.tags);
    copy.contours = memcpy(outlines->contours + at, outline->contours,
                           outline->n_contours * sizeof *copy.contours);
    outlines->slots[key % SLOTS] = (Slot){key, copy};
}
