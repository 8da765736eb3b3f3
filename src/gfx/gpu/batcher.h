/* Turns a draw list into a few runs of textured triangles, for a GPU.
 *
 * Upload the pages, make the copies, clear to black, and draw each batch in order with bilinear
 * filtering and, unless it is solid, the premultiplied blend (ONE, ONE_MINUS_SRC_ALPHA). Pages are
 * ARGB8888. */
#pragma once

#include "gfx/draw_list.h"

/* Laid out like SDL_Vertex. */
typedef struct {
    float x, y;
    uint8_t red, green, blue, alpha;
    float u, v;
} Vertex;

/* Three vertices a triangle, with no indices: SDL would only expand them again. */
typedef struct {
    const Page *page;
    const Vertex *vertices;
    int vertex_count;
    bool solid; /* all of it is opaque */
} Batch;

/* Where pages interleave, small sprites are drawn from the texture of the list's first page, to
 * save draw calls. A copy is ordered once, and is made on the GPU, which alone may have the art. */
typedef struct {
    const Page *page;
    Box from, to;
} SpriteCopy;

typedef struct {
    const SpriteCopy *copies;
    int copy_count;
    const Batch *batches;
    int count;
    float screens_shaded; /* the area of all the triangles, over the panel's */
} Batches;

typedef struct Batcher Batcher;

Batcher *batcher_create(void);
void batcher_destroy(Batcher *batcher);

/* A batcher serves one set of textures. Upload pages after this call, since it takes room on the
 * first. The result lasts until the next. Past 512 batches, items are lost. */
Batches batcher_build(Batcher *batcher, const DrawList *list);
