#include "gfx/sheet.h"

#include <string.h>

#include "base/memory.h"

enum {
    BAND_ROWS = 4, /* shelves are whole bands high */
    MAX_BANDS = 2048,
    SETS = 512,
    WAYS = 8, /* with fewer, a screen of kanji would overfill some set */
    RESERVE_SHARE = 5,
    FRAMES_BETWEEN_CLEARS = 60,
    STALE_FRAMES = 180, /* a shelf this old is reused before fresh memory is touched */
};

/* Kept at the index of its first band. */
typedef struct {
    int bands;            /* zero if no shelf starts here */
    int filled, reported; /* columns: in use, and known to sheet_take_fresh() */
    uint32_t serial;
    int64_t last_used;
} Shelf;

struct Sheet {
    int width, band_count;
    int64_t frame, clear_allowed_at;
    bool clear_wanted;
    uint32_t last_serial;
    Shelf shelves[MAX_BANDS];
    uint16_t shelf_of_band[MAX_BANDS]; /* zero for a free band */
    SheetEntry entries[SETS][WAYS];
};

Sheet *sheet_create(int width, int height)
{
    Sheet *sheet = memory_zeroed(sizeof *sheet);
    sheet->width = width;
    sheet->band_count = int_min(height / BAND_ROWS, MAX_BANDS);
    return sheet;
}

void sheet_destroy(Sheet *sheet)
{
    free(sheet);
}

void sheet_next_frame(Sheet *sheet)
{
    sheet->frame++;
    if (!sheet->clear_wanted || sheet->frame < sheet->clear_allowed_at)
        return;
    memset(sheet->shelves, 0, sizeof sheet->shelves);
    memset(sheet->shelf_of_band, 0, sizeof sheet->shelf_of_band);
    sheet->clear_wanted = false;
    sheet->clear_allowed_at = sheet->frame + FRAMES_BETWEEN_CLEARS;
}

uint32_t sheet_new_serial(Sheet *sheet)
{
    return ++sheet->last_serial;
}

void sheet_make_all_fresh(Sheet *sheet)
{
    for (int at = 0; at < sheet->band_count; at++)
        sheet->shelves[at].reported = 0;
}

bool sheet_take_fresh(Sheet *sheet, Box *box)
{
    for (int at = 1; at < sheet->band_count; at += int_max(1, sheet->shelves[at].bands)) {
        Shelf *shelf = &sheet->shelves[at];
        if (shelf->reported == shelf->filled)
            continue;
        *box = box_at(shelf->reported, at * BAND_ROWS, shelf->filled - shelf->reported,
                      shelf->bands * BAND_ROWS);
        shelf->reported = shelf->filled;
        return true;
    }
    return false;
}

static bool is_live(const Sheet *sheet, const SheetEntry *entry)
{
    return entry->serial != 0 && entry->serial == sheet->shelves[entry->shelf].serial;
}

/* A set is kept in order of use, so its last entry is the one to lose. */
static SheetEntry *move_to_front(SheetEntry *set, int way)
{
    for (; way > 0; way--) {
        SheetEntry moved = set[way];
        set[way] = set[way - 1];
        set[way - 1] = moved;
    }
    return set;
}

const SheetEntry *sheet_find(Sheet *sheet, uint64_t key)
{
    SheetEntry *set = sheet->entries[key % SETS];
    for (int way = 0; way < WAYS; way++) {
        if (set[way].key == key && is_live(sheet, &set[way])) {
            sheet->shelves[set[way].shelf].last_used = sheet->frame;
            return move_to_front(set, way);
        }
    }
    return NULL;
}

/* Heights go up by about a quarter, so that pictures of like size share shelves. */
static int bands_for(int height)
{
    int bands = 1;
    while (bands * BAND_ROWS < height)
        bands += int_max(1, bands / 4);
    return bands;
}

/* The lowest shelf with room, of at most `most_bands`; zero if there is none. */
static int find_open_shelf(const Sheet *sheet, int limit, int width, int bands, int most_bands)
{
    int best = 0;
    for (int at = 1; at < limit; at += int_max(1, sheet->shelves[at].bands)) {
        const Shelf *shelf = &sheet->shelves[at];
        if (shelf->bands >= bands && shelf->bands <= most_bands &&
            shelf->filled + width <= sheet->width) {
            best = at;
            most_bands = shelf->bands - 1;
        }
    }
    return best;
}

static int64_t band_last_used(const Sheet *sheet, int band)
{
    int shelf = sheet->shelf_of_band[band];
    return shelf ? sheet->shelves[shelf].last_used : sheet->frame - STALE_FRAMES;
}

/* The run of bands whose latest use is longest ago; zero if all are in use. */
static int find_stalest_run(const Sheet *sheet, int limit, int bands)
{
    int best = 0;
    int64_t best_use = sheet->frame;
    for (int first = 1; first + bands <= limit;) {
        int latest = first;
        for (int band = first + 1; band < first + bands; band++)
            if (band_last_used(sheet, band) >= band_last_used(sheet, latest))
                latest = band;
        if (band_last_used(sheet, latest) < best_use) {
            best = first;
            best_use = band_last_used(sheet, latest);
        }
        first = latest + 1;
    }
    return best;
}

static void clear_shelf(Sheet *sheet, int shelf)
{
    for (int i = 0; i < sheet->shelves[shelf].bands; i++)
        sheet->shelf_of_band[shelf + i] = 0;
    sheet->shelves[shelf] = (Shelf){0};
}

static int open_shelf(Sheet *sheet, int limit, int bands)
{
    int first = find_stalest_run(sheet, limit, bands);
    if (first == 0)
        return 0;
    for (int band = first; band < first + bands; band++) {
        clear_shelf(sheet, sheet->shelf_of_band[band]);
        sheet->shelf_of_band[band] = (uint16_t)first;
    }
    sheet->shelves[first] = (Shelf){.bands = bands, .serial = sheet_new_serial(sheet)};
    return first;
}

/* Uses only the first `limit` bands. */
static SheetEntry *add_within(Sheet *sheet, int limit, uint64_t key, int width, int height)
{
    if (width > sheet->width)
        return NULL;
    int bands = bands_for(height);
    int at = find_open_shelf(sheet, limit, width, bands, 2 * bands);
    at = at ? at : open_shelf(sheet, limit, bands);
    at = at ? at : find_open_shelf(sheet, limit, width, bands, MAX_BANDS);
    if (at == 0)
        return NULL;
    SheetEntry *set = sheet->entries[key % SETS];
    int way = 0;
    while (way < WAYS - 1 && is_live(sheet, &set[way]))
        way++;
    Shelf *shelf = &sheet->shelves[at];
    set[way] = (SheetEntry){.key = key,
                            .box = box_at(shelf->filled, at * BAND_ROWS, width, height),
                            .shelf = (uint16_t)at,
                            .serial = shelf->serial};
    shelf->filled += width;
    shelf->last_used = sheet->frame;
    return move_to_front(set, way);
}

SheetEntry *sheet_add(Sheet *sheet, uint64_t key, int width, int height)
{
    return add_within(sheet, sheet->band_count - sheet->band_count / RESERVE_SHARE, key, width,
                      height);
}

SheetEntry *sheet_add_urgently(Sheet *sheet, uint64_t key, int width, int height)
{
    SheetEntry *entry = sheet_add(sheet, key, width, height);
    if (entry)
        return entry;
    sheet->clear_wanted = true;
    return add_within(sheet, sheet->band_count, key, width, height);
}
