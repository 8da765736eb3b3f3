#include "gfx/cpu/stamps.h"

#include "base/memory.h"

enum { SETS = 512, WAYS = 4, LAST_ROOM_SHARE = 4 };

/* Places count on for ever, round and round the ring. */
typedef struct {
    uint64_t key, place;
} Entry;

struct Stamps {
    Entry entries[SETS][WAYS];
    uint64_t lap, next; /* the places of the ring's start, and of the next stamp */
    size_t size;
    uint32_t ring[];
};

Stamps *stamps_create(int pixels)
{
    Stamps *stamps = memory_zeroed(sizeof *stamps + (size_t)pixels * sizeof *stamps->ring);
    stamps->size = (size_t)pixels;
    stamps->lap = stamps->next = 2 * stamps->size; /* so an entry of zeros is long gone */
    return stamps;
}

void stamps_destroy(Stamps *stamps)
{
    free(stamps);
}

static Image image_at(const Stamps *stamps, uint64_t place, int width, int height)
{
    uint64_t offset = place + (place < stamps->lap ? stamps->size : 0) - stamps->lap;
    return (Image){width, height, (uint32_t *)stamps->ring + offset};
}

/* Steps over a stamp that fills most of the ring, once the others have nearly come round to it. */
static void spare_if_large(Stamps *stamps, Entry *entry, size_t size)
{
    uint64_t room_left = entry->place + stamps->size - stamps->next;
    if (size <= stamps->size / 2 || room_left >= (stamps->size - size) / LAST_ROOM_SHARE)
        return;
    if (entry->place >= stamps->lap)
        stamps->lap += stamps->size;
    entry->place += stamps->size;
    stamps->next = entry->place + size;
}

Image stamps_find(Stamps *stamps, uint64_t key, int width, int height)
{
    Entry *set = stamps->entries[key % SETS];
    for (Entry *entry = set; entry < set + WAYS; entry++) {
        if (entry->key != key || stamps->next - entry->place > stamps->size)
            continue;
        spare_if_large(stamps, entry, (size_t)width * (size_t)height);
        return image_at(stamps, entry->place, width, height);
    }
    return (Image){0};
}

Image stamps_add(Stamps *stamps, uint64_t key, int width, int height)
{
    size_t size = (size_t)width * (size_t)height;
    if (size > stamps->size)
        return (Image){0};
    if (stamps->next + size > stamps->lap + stamps->size)
        stamps->next = stamps->lap += stamps->size;
    Entry *set = stamps->entries[key % SETS], *oldest = set;
    for (Entry *entry = set; entry < set + WAYS; entry++)
        oldest = entry->place < oldest->place ? entry : oldest;
    *oldest = (Entry){key, stamps->next};
    stamps->next += size;
    return image_at(stamps, oldest->place, width, height);
}
