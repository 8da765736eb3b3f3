/* Decoding one atlas or picture on a thread of its own. */
#pragma once

#include "gfx/atlas.h"

typedef enum { ART_KIND_ATLAS, ART_KIND_LOGO, ART_KIND_SLIDE } ArtKind;

typedef struct Load Load;

/* A logo or a slide is a PNG or JPEG. It becomes a paged atlas of one sprite, with no id yet, that
 * is no larger than a screen at that scale needs. */
Load *load_start(ArtKind kind, const char *path, int scale_index, AtlasForm form);

bool load_is_done(const Load *load);

/* Waits if need be, hands over the atlas and frees the load. A failure gives an empty one. */
bool load_finish(Load *load, Atlas *atlas, Error *error);
