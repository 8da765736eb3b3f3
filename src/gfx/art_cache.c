#include "gfx/art_cache.h"

#include <malloc.h>
#include <string.h>

#include "base/files.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/strings.h"

#define LAST_PICTURE_ID 0xFFFFFFFFU

enum {
    SLOTS =
        2 * ART_CACHE_MAX_ATLASES, /* a load that is no longer wanted keeps its slot to the end */
    INDEX_SIZE = 4096,             /* a power of two */
    NO_SCALE = -1,
    ART_BUDGET = 80 << 20, /* with the largest glyph page, 96 MiB */
    LARGE_BLOCK = 128 << 10,
};

typedef struct {
    Path name; /* "owner/atlas" or a picture's path; empty in a free slot */
    ArtKind kind;
    bool wanted;
    bool reduced;    /* it makes do with the next smaller scale, to keep within the budget */
    int scale_index; /* of the last load started */
    Load *load;
    Atlas atlas; /* its pixels have passed to `pages` */
    Page pages[ATLAS_MAX_PAGES];
    Page *cutout_pages; /* if the atlas is loose */
    Error fault;
} Slot;

struct ArtCache {
    Path data_dir;
    LoadMode mode;
    AtlasForm form;
    Unpacker *unpacker;
    int scale_index;
    uint32_t last_page_id;
    int slots_used; /* the rest have always been free, and each tick looks through these often */
    Slot slots[SLOTS];
    LoadedSprite index[INDEX_SIZE]; /* open addressing, by id */
};

ArtCache *art_cache_create(const char *data_dir, float pixels_per_unit, LoadMode mode)
{
    /* Otherwise glibc learns to keep freed pages, and memory stays at the peak of all screens. */
    mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK);
    ArtCache *art = memory_zeroed(sizeof *art);
    string_copy(art->data_dir.text, sizeof art->data_dir.text, data_dir);
    art->mode = mode;
    art->unpacker = unpacker_create();
    art->scale_index = atlas_scale_for(pixels_per_unit);
    return art;
}

void art_cache_keep_loose(ArtCache *art)
{
    art->form = ATLAS_LOOSE;
}

uint32_t art_cache_new_page_id(ArtCache *art)
{
    return ++art->last_page_id;
}

static size_t index_place(const ArtCache *art, SpriteId id)
{
    size_t place = id % INDEX_SIZE;
    while (art->index[place].id != id && art->index[place].id != SPRITE_NONE)
        place = (place + 1) % INDEX_SIZE;
    return place;
}

const LoadedSprite *art_cache_find(const ArtCache *art, SpriteId id)
{
    const LoadedSprite *found = &art->index[index_place(art, id)];
    return found->sprite ? found : NULL;
}

void art_cache_unpack(ArtCache *art, Page *page)
{
    cutout_unpack(page->waiting, art->unpacker);
    page->waiting = NULL;
}

static void rebuild_index(ArtCache *art)
{
    memset(art->index, 0, sizeof art->index);
    int count = 0;
    for (Slot *slot = art->slots; slot < art->slots + art->slots_used; slot++) {
        Page *pages = slot->cutout_pages ? slot->cutout_pages : slot->pages;
        count += slot->atlas.sprite_count;
        REQUIRE(count < INDEX_SIZE);
        for (int i = 0; i < slot->atlas.sprite_count; i++) {
            const Sprite *sprite = &slot->atlas.sprites[i];
            if (sprite->id != SPRITE_NONE)
                art->index[index_place(art, sprite->id)] =
                    (LoadedSprite){sprite->id, sprite, pages};
        }
    }
}

static int wanted_scale(const ArtCache *art, const Slot *slot)
{
    return int_max(art->scale_index - slot->reduced, 0);
}

static void start_load(ArtCache *art, Slot *slot)
{
    slot->scale_index = wanted_scale(art, slot);
    if (slot->kind != ART_KIND_ATLAS) {
        slot->load = load_start(slot->kind, slot->name.text, slot->scale_index, ATLAS_PAGED);
        return;
    }
    const char *name = slot->name.text, *slash = strchr(name, '/');
    REQUIRE(slash != NULL);
    Path path;
    string_format(path.text, sizeof path.text, "%s/%.*s/art%s.atlas", art->data_dir.text,
                  (int)(slash - name), name, slash);
    slot->load = load_start(slot->kind, path.text, slot->scale_index, art->form);
}

static void unload(Slot *slot)
{
    for (int i = 0; i < slot->atlas.page_count; i++) {
        image_destroy(&slot->pages[i].image);
        slot->pages[i] = (Page){0};
    }
    free(slot->cutout_pages);
    slot->cutout_pages = NULL;
    atlas_destroy(&slot->atlas);
}

static Page *make_cutout_pages(ArtCache *art, const Atlas *atlas)
{
    Page *pages = memory_zeroed((size_t)atlas->cutout_count * sizeof *pages);
    for (int i = 0; i < atlas->cutout_count; i++) {
        Cutout *cutout = &atlas->cutouts[i];
        pages[i] = (Page){.image = cutout->image,
                          .id = art_cache_new_page_id(art),
                          .waiting = cutout->packed ? cutout : NULL};
    }
    return pages;
}

static void finish_load(ArtCache *art, Slot *slot)
{
    unload(slot);
    if (!load_finish(slot->load, &slot->atlas, &slot->fault))
        log_error("%s", slot->fault.text);
    else if (slot->kind != ART_KIND_ATLAS)
        slot->atlas.sprites->id = LAST_PICTURE_ID - (SpriteId)(slot - art->slots);
    slot->load = NULL;
    if (slot->atlas.cutouts)
        slot->cutout_pages = make_cutout_pages(art, &slot->atlas);
    for (int i = 0; i < slot->atlas.page_count; i++) {
        slot->pages[i] = (Page){.image = slot->atlas.pages[i],
                                .id = art_cache_new_page_id(art),
                                .loose = slot->atlas.cutouts != NULL,
                                .silhouettes = slot->atlas.silhouettes};
        slot->atlas.pages[i].pixels = NULL;
    }
}

/* Moves a slot towards what is wanted of it. Returns whether its sprites changed. */
static bool settle(ArtCache *art, Slot *slot, bool wait)
{
    bool changed = slot->load && (wait || load_is_done(slot->load));
    if (changed)
        finish_load(art, slot);
    if (slot->load || slot->name.text[0] == '\0')
        return changed;
    if (!slot->wanted) {
        unload(slot);
        *slot = (Slot){0};
        /* There may now be room for the others at their full size. */
        for (Slot *other = art->slots; other < art->slots + art->slots_used; other++)
            other->reduced = false;
        return true;
    }
    /* An atlas's pages are recalled together, and only where there is a GPU. */
    if (slot->pages[0].recalled)
        art->form = ATLAS_PAGED;
    if (slot->scale_index != wanted_scale(art, slot) || slot->pages[0].recalled)
        start_load(art, slot);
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
static bool reduce_an_atlas(ArtCache *art)
{
    Slot *chosen = NULL;
    size_t largest = 0;
    for (Slot *slot = art->slots; slot < art->slots + art->slots_used; slot++) {
        size_t each = atlas_bytes(&slot->atlas) / (size_t)int_max(slot->atlas.sprite_count, 1);
        if (slot->wanted && !slot->load && !slot->reduced && slot->scale_index > 0 &&
            each > largest) {
            chosen = slot;
            largest = each;
        }
    }
    if (!chosen)
        return false;
    chosen->reduced = true;
    start_load(art, chosen);
    return true;
}

static bool settle_all(ArtCache *art, bool wait)
{
    bool changed = false, ready = true;
    for (Slot *slot = art->slots; slot < art->slots + art->slots_used; slot++) {
        if (slot->name.text[0] == '\0')
            continue;
        changed |= settle(art, slot, wait);
        ready &= !(slot->wanted && slot->load &&
                   (slot->kind == ART_KIND_ATLAS || art->mode == LOAD_AT_ONCE));
    }
    if (changed) {
        rebuild_index(art);
        malloc_trim(0);
    }
    return ready && !(art_cache_bytes(art) > ART_BUDGET && reduce_an_atlas(art));
}

void art_cache_wait(ArtCache *art)
{
    while (!settle_all(art, true))
        continue;
}

bool art_cache_ready(ArtCache *art)
{
    if (art->mode == LOAD_AT_ONCE)
        art_cache_wait(art);
    return settle_all(art, false);
}

static Slot *find_slot(ArtCache *art, const char *name, ArtKind kind)
{
    for (Slot *slot = art->slots; slot < art->slots + art->slots_used; slot++)
        if (slot->kind == kind && slot->name.text[0] == name[0] &&
            string_equal(slot->name.text, name))
            return slot;
    return NULL;
}

static void claim_slot(ArtCache *art, const char *name, ArtKind kind)
{
    if (!find_slot(art, "", ART_KIND_ATLAS)) {
        if (art->slots_used < SLOTS)
            art->slots_used++;
        else
            art_cache_wait(art);
    }
    Slot *slot = find_slot(art, "", ART_KIND_ATLAS);
    REQUIRE(slot != NULL);
    *slot = (Slot){.kind = kind, .wanted = true, .scale_index = NO_SCALE};
    string_copy(slot->name.text, sizeof slot->name.text, name);
}

static void want(ArtCache *art, const char *const *names, int count, ArtKind kind)
{
    for (Slot *slot = art->slots; slot < art->slots + art->slots_used; slot++) {
        if (slot->kind != kind || slot->name.text[0] == '\0')
            continue;
        slot->wanted = false;
        for (int i = 0; i < count && !slot->wanted; i++)
            slot->wanted = string_equal(slot->name.text, names[i]);
    }
    /* The old art goes before the new comes, to keep the peak low. */
    settle_all(art, false);
    for (int i = 0; i < count; i++)
        if (!find_slot(art, names[i], kind))
            claim_slot(art, names[i], kind);
    art_cache_ready(art);
}

void art_cache_want(ArtCache *art, const char *const *names, int count)
{
    REQUIRE(count <= ART_CACHE_MAX_ATLASES);
    want(art, names, count, ART_KIND_ATLAS);
}

void art_cache_want_pictures(ArtCache *art, ArtKind kind, const char *const *paths, int count)
{
    want(art, paths, count, kind);
}

SpriteId art_cache_picture(const ArtCache *art, ArtKind kind, const char *path, const char **fault)
{
    for (const Slot *slot = art->slots; slot < art->slots + art->slots_used; slot++) {
        if (slot->kind != kind || !string_equal(slot->name.text, path))
            continue;
        if (slot->fault.text[0] != '\0')
            *fault = slot->fault.text;
        return slot->atlas.sprite_count > 0 ? slot->atlas.sprites->id : SPRITE_NONE;
    }
    return SPRITE_NONE;
}

void art_cache_set_scale(ArtCache *art, float pixels_per_unit)
{
    art->scale_index = atlas_scale_for(pixels_per_unit);
    art_cache_ready(art);
}

LoadMode art_cache_mode(const ArtCache *art)
{
    return art->mode;
}

const char *art_cache_fault(const ArtCache *art)
{
    for (const Slot *slot = art->slots; slot < art->slots + art->slots_used; slot++)
        if (slot->wanted && slot->kind == ART_KIND_ATLAS && slot->fault.text[0] != '\0')
            return slot->fault.text;
    return NULL;
}

size_t art_cache_bytes(const ArtCache *art)
{
    size_t bytes = 0;
    for (const Slot *slot = art->slots; slot < art->slots + art->slots_used; slot++)
        bytes += atlas_bytes(&slot->atlas);
    return bytes;
}

int art_cache_pages(ArtCache *art, Page **pages, int room)
{
    int count = 0;
    for (Slot *slot = art->slots; slot < art->slots + art->slots_used; slot++)
        for (int i = 0; i < slot->atlas.page_count && count < room; i++)
            pages[count++] = &slot->pages[i];
    return count;
}

void art_cache_destroy(ArtCache *art)
{
    if (!art)
        return;
    for (Slot *slot = art->slots; slot < art->slots + art->slots_used; slot++)
        slot->wanted = false;
    art_cache_wait(art);
    unpacker_destroy(art->unpacker);
    free(art);
}
