/* Turns a draw list into a few runs of textured triangles, for a GPU.
 *
 * Clear to black, then draw each batch in order with bilinear filtering and the premultiplied
 * blend (ONE, ONE_MINUS_SRC_ALPHA). Pages are ARGB8888. */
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
} Batch;

typedef struct {
    const Batch *batches;
    int count;
    float screens_shaded; /* the area of all the triangles, over the panel's */
} Batches;

typedef struct Batcher Batcher;

Batcher *batcher_create(void);
void batcher_destroy(Batcher *batcher);

/* Where pages interleave, it copies small sprites onto the list's first page to save draw calls, so
 * upload pages after this call. The result lasts until the next. Past 512 batches, items are lost.
 */
Batches batcher_build(Batcher *batcher, const DrawList *list);
