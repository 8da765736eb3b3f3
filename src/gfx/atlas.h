/* Sprites packed into pages, and the file in which the baker hands them to the program. */
#pragma once

#include "gfx/cutout.h"
#include "gfx/silhouette.h"
#include "gfx/sprite_id.h"

#include <stdio.h>

enum {
    ATLAS_PAGE_SIZE = 2048, /* the largest texture of a Pi 3 */
    ATLAS_MAX_PAGES = 12,
    ATLAS_MAX_SPRITES = 1024,
    ATLAS_WHITE_SIZE = 2, /* every page has a white square in its top left corner */
    ATLAS_SCALES = 3,
    SPRITE_MAX_LEVELS = 3,
    ATLAS_MAX_SILHOUETTES = 1 + ATLAS_MAX_SPRITES * SPRITE_MAX_LEVELS,
};

/* One rendering of a sprite, with its transparent margins cut off. */
typedef struct {
    int page;
    Box whole;      /* where the uncut picture would lie on the page */
    Box kept;       /* the part that is there, with its edges extended by a pixel */
    Box opaque;     /* a part that hides whatever is beneath; may be empty */
    int silhouette; /* its index in the atlas's; the first is blank, and serves small cuts */
} SpriteCut;

/* Each level is smaller than the one before, so that a sprite drawn small stays smooth. */
typedef struct {
    SpriteId id;
    float width, height; /* in units */
    int level_count;
    SpriteCut levels[SPRITE_MAX_LEVELS];
} Sprite;

typedef struct {
    int page_count, sprite_count, silhouette_count;
    Image pages[ATLAS_MAX_PAGES];
    Sprite *sprites;
    Silhouette *silhouettes;
    /* Only a loose atlas keeps these: a cutout for each cut, and the blocks that those borrow. */
    int cutout_count;
    Cutout *cutouts;
    uint8_t *packed;
    uint32_t *room;
} Atlas;

typedef enum {
    ATLAS_PAGED, /* all unpacked onto its pages, as a GPU needs */
    /* Its pages have no pixels, and each cut lies on cutouts[cut.page] instead. Only scenery has
     * been unpacked; the rest is small enough to wait until it is drawn. */
    ATLAS_LOOSE,
} AtlasForm;

/* Pixels a unit of the baked scales, smallest first. */
float atlas_scale(int index);

/* The index of the smallest scale that is sharp at this many pixels a unit. */
int atlas_scale_for(float pixels_per_unit);

/* A file is its scales, written in order. */
bool atlas_write(const Atlas *atlas, FILE *file);
bool atlas_read(Atlas *atlas, const char *path, int scale_index, AtlasForm form, Error *error);

void atlas_destroy(Atlas *atlas);
