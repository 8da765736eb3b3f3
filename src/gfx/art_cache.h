/* The art that is in memory. Call it from one thread; it decodes on others. */
#pragma once

#include "gfx/atlas.h"
#include "gfx/draw_list.h"
#include "gfx/load.h"

enum { ART_CACHE_MAX_ATLASES = 40 };

typedef enum {
    LOAD_IN_BACKGROUND,
    LOAD_AT_ONCE, /* for scripts, whose runs must not depend on timing */
} LoadMode;

typedef struct ArtCache ArtCache;

ArtCache *art_cache_create(const char *data_dir, float pixels_per_unit, LoadMode mode);
void art_cache_destroy(ArtCache *art);
LoadMode art_cache_mode(const ArtCache *art);

/* Saves memory where no GPU is expected: atlases that are loaded from now on are loose, until some
 * art is recalled. */
void art_cache_keep_loose(ArtCache *art);

/* Names all the atlases that are needed, as "owner/atlas". The rest are freed at once, so call it
 * between frames. Repeating a request costs little. */
void art_cache_want(ArtCache *art, const char *const *names, int count);

/* Likewise for the operator's pictures of one kind, by their paths. */
void art_cache_want_pictures(ArtCache *art, ArtKind kind, const char *const *paths, int count);

/* Such a picture's sprite, once it has loaded. If it has failed, `fault` is set to "file: cause".
 */
SpriteId art_cache_picture(const ArtCache *art, ArtKind kind, const char *path, const char **fault);

/* Loads sharper or smaller art if the scale calls for it. The old art serves meanwhile. */
void art_cache_set_scale(ArtCache *art, float pixels_per_unit);

/* Takes in whatever has been decoded. True once each atlas that is wanted has loaded or failed;
 * pictures that load in the background are not waited for. Past 80 MiB, art is loaded again one
 * scale smaller. */
bool art_cache_ready(ArtCache *art);

/* Waits until art_cache_ready() is true, for the first frame. */
void art_cache_wait(ArtCache *art);

/* "file: cause" for an atlas that failed to load, or NULL. It has been logged. */
const char *art_cache_fault(const ArtCache *art);

/* Of the loaded pages, whether their pixels are here, on a GPU or still packed. */
size_t art_cache_bytes(const ArtCache *art);

/* A sprite's cuts lie on pages[cut.page]. */
typedef struct {
    SpriteId id;
    const Sprite *sprite;
    Page *pages;
} LoadedSprite;

/* NULL if it is not loaded. */
const LoadedSprite *art_cache_find(const ArtCache *art, SpriteId id);

/* For one of a sprite's pages that is `waiting`. */
void art_cache_unpack(ArtCache *art, Page *page);

/* Lists up to `room` loaded pages, and returns how many. */
int art_cache_pages(ArtCache *art, Page **pages, int room);

/* An id for a page that is made elsewhere. */
uint32_t art_cache_new_page_id(ArtCache *art);
