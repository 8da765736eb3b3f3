#include "gfx/library.h"

#include <malloc.h>
#include <string.h>

#include "base/files.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/strings.h"
#include "gfx/load.h"

enum {
    SLOTS = 2 * LIBRARY_MAX_ATLASES, /* a load that is no longer wanted keeps its slot to the end */
    INDEX_SIZE = 4096,               /* a power of two */
    NO_SCALE = -1,
    ART_BUDGET = 80 << 20, /* with the largest glyph page, 96 MiB */
    LARGE_BLOCK = 128 << 10,
};

typedef struct {
    Path name; /* "owner/atlas" or a picture's path; empty in a free slot */
    bool is_picture, wanted;
    bool reduced;    /* it makes do with the next smaller scale, to keep within the budget */
    int scale_index; /* of the last load started */
    Load *load;
    Atlas atlas; /* its pixels have passed to `pages` */
    Page pages[ATLAS_MAX_PAGES];
    Error fault;
} Slot;

struct Library {
    Path data_dir;
    LoadMode mode;
    int scale_index;
    uint32_t last_page_id;
    Slot slots[SLOTS];
    LoadedSprite index[INDEX_SIZE]; /* open addressing, by id */
};

Library *library_create(const char *data_dir, float pixels_per_unit, LoadMode mode)
{
    /* Otherwise glibc learns to keep freed pages, and memory stays at the peak of all screens. */
    mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK);
    Library *library = memory_zeroed(sizeof *library);
    string_copy(library->data_dir.text, sizeof library->data_dir.text, data_dir);
    library->mode = mode;
    library->scale_index = atlas_scale_for(pixels_per_unit);
    return library;
}

uint32_t library_new_page_id(Library *library)
{
    return ++library->last_page_id;
}

static size_t index_place(const Library *library, SpriteId id)
{
    size_t place = id % INDEX_SIZE;
    while (library->index[place].id != id && library->index[place].id != SPRITE_NONE)
        place = (place + 1) % INDEX_SIZE;
    return place;
}

const LoadedSprite *library_find(const Library *library, SpriteId id)
{
    const LoadedSprite *found = &library->index[index_place(library, id)];
    return found->sprite ? found : NULL;
}

static void rebuild_index(Library *library)
{
    memset(library->index, 0, sizeof library->index);
    int count = 0;
    for (const Slot *slot = library->slots; slot < library->slots + SLOTS; slot++) {
        count += slot->atlas.sprite_count;
        REQUIRE(count < INDEX_SIZE);
        for (int i = 0; i < slot->atlas.sprite_count; i++) {
            const Sprite *sprite = &slot->atlas.sprites[i];
            if (sprite->id != SPRITE_NONE)
                library->index[index_place(library, sprite->id)] =
                    (LoadedSprite){sprite->id, sprite, slot->pages};
        }
    }
}

static int wanted_scale(const Library *library, const Slot *slot)
{
    return int_max(library->scale_index - slot->reduced, 0);
}

static void start_load(Library *library, Slot *slot)
{
    slot->scale_index = wanted_scale(library, slot);
    if (slot->is_picture) {
        slot->load = load_picture(slot->name.text, slot->scale_index);
        return;
    }
    const char *name = slot->name.text, *slash = strchr(name, '/');
    REQUIRE(slash != NULL);
    Path path;
    string_format(path.text, sizeof path.text, "%s/%.*s/art%s.atlas", library->data_dir.text,
                  (int)(slash - name), name, slash);
    slot->load = load_atlas(path.text, slot->scale_index);
}

static void unload(Slot *slot)
{
    for (int i = 0; i < slot->atlas.page_count; i++) {
        image_destroy(&slot->pages[i].image);
        slot->pages[i] = (Page){0};
    }
    atlas_destroy(&slot->atlas);
}

static void finish_load(Library *library, Slot *slot)
{
    unload(slot);
    if (!load_finish(slot->load, &slot->atlas, &slot->fault))
        log_error("%s", slot->fault.text);
    slot->load = NULL;
    for (int i = 0; i < slot->atlas.page_count; i++) {
        slot->pages[i] = (Page){.image = slot->atlas.pages[i], .id = library_new_page_id(library)};
        slot->atlas.pages[i].pixels = NULL;
    }
}

/* Moves a slot towards what is wanted of it. Returns whether its sprites changed. */
static bool settle(Library *library, Slot *slot, bool wait)
{
    bool changed = slot->load && (wait || load_is_done(slot->load));
    if (changed)
        finish_load(library, slot);
    if (slot->load || slot->name.text[0] == '\0')
        return changed;
    if (!slot->wanted) {
        unload(slot);
        *slot = (Slot){0};
        /* There may now be room for the others at their full size. */
        for (Slot *other = library->slots; other < library->slots + SLOTS; other++)
            other->reduced = false;
        return true;
    }
    /* An atlas's pages are released together. */
    if (slot->scale_index != wanted_scale(library, slot) || slot->pages[0].recalled)
        start_load(library, slot);
    return changed;
}

static size_t atlas_bytes(const Atlas *atlas)
{
    size_t bytes = 0;
    for (int i = 0; i < atlas->page_count; i++)
        bytes += image_bytes(&atlas->pages[i]);
    return bytes;
}

/* Picks the atlas with the largest sprites, since a backdrop loses least by being softer. */
static bool reduce_an_atlas(Library *library)
{
    Slot *chosen = NULL;
    size_t largest = 0;
    for (Slot *slot = library->slots; slot < library->slots + SLOTS; slot++) {
        size_t each = atlas_bytes(&slot->atlas) / (size_t)int_max(slot->atlas.sprite_count, 1);
        if (slot->wanted && !slot->reduced && slot->scale_index > 0 && each > largest) {
            chosen = slot;
            largest = each;
        }
    }
    if (!chosen)
        return false;
    chosen->reduced = true;
    start_load(library, chosen);
    return true;
}

static bool settle_all(Library *library, bool wait)
{
    bool changed = false, ready = true;
    for (Slot *slot = library->slots; slot < library->slots + SLOTS; slot++) {
        if (slot->name.text[0] == '\0')
            continue;
        changed |= settle(library, slot, wait);
        ready &= !(slot->wanted && slot->load);
    }
    if (changed) {
        rebuild_index(library);
        malloc_trim(0);
    }
    return ready && !(library_bytes(library) > ART_BUDGET && reduce_an_atlas(library));
}

void library_wait(Library *library)
{
    while (!settle_all(library, true))
        continue;
}

bool library_ready(Library *library)
{
    if (library->mode == LOAD_AT_ONCE)
        library_wait(library);
    return settle_all(library, false);
}

static Slot *find_slot(Library *library, const char *name, bool is_picture)
{
    for (Slot *slot = library->slots; slot < library->slots + SLOTS; slot++)
        if (slot->is_picture == is_picture && slot->name.text[0] == name[0] &&
            string_equal(slot->name.text, name))
            return slot;
    return NULL;
}

static void claim_slot(Library *library, const char *name, bool is_picture)
{
    if (!find_slot(library, "", false))
        library_wait(library);
    Slot *slot = find_slot(library, "", false);
    REQUIRE(slot != NULL);
    *slot = (Slot){.is_picture = is_picture, .wanted = true, .scale_index = NO_SCALE};
    string_copy(slot->name.text, sizeof slot->name.text, name);
}

static void want(Library *library, const char *const *names, int count, bool is_picture)
{
    for (Slot *slot = library->slots; slot < library->slots + SLOTS; slot++) {
        if (slot->is_picture != is_picture || slot->name.text[0] == '\0')
            continue;
        slot->wanted = false;
        for (int i = 0; i < count && !slot->wanted; i++)
            slot->wanted = string_equal(slot->name.text, names[i]);
    }
    /* The old art goes before the new comes, to keep the peak low. */
    settle_all(library, false);
    for (int i = 0; i < count; i++)
        if (!find_slot(library, names[i], is_picture))
            claim_slot(library, names[i], is_picture);
    library_ready(library);
}

void library_want(Library *library, const char *const *names, int count)
{
    REQUIRE(count <= LIBRARY_MAX_ATLASES);
    want(library, names, count, false);
}

SpriteId library_want_picture(Library *library, const char *path)
{
    bool any = path && path[0] != '\0';
    want(library, &path, any ? 1 : 0, true);
    return any ? SPRITE_PICTURE : SPRITE_NONE;
}

void library_set_scale(Library *library, float pixels_per_unit)
{
    library->scale_index = atlas_scale_for(pixels_per_unit);
    library_ready(library);
}

const char *library_fault(const Library *library)
{
    for (const Slot *slot = library->slots; slot < library->slots + SLOTS; slot++)
        if (slot->wanted && slot->fault.text[0] != '\0')
            return slot->fault.text;
    return NULL;
}

size_t library_bytes(const Library *library)
{
    size_t bytes = 0;
    for (const Slot *slot = library->slots; slot < library->slots + SLOTS; slot++)
        bytes += atlas_bytes(&slot->atlas);
    return bytes;
}

int library_pages(Library *library, Page **pages, int room)
{
    int count = 0;
    for (Slot *slot = library->slots; slot < library->slots + SLOTS; slot++)
        for (int i = 0; i < slot->atlas.page_count && count < room; i++)
            pages[count++] = &slot->pages[i];
    return count;
}

void library_destroy(Library *library)
{
    if (!library)
        return;
    for (Slot *slot = library->slots; slot < library->slots + SLOTS; slot++)
        slot->wanted = false;
    library_wait(library);
    free(library);
}
