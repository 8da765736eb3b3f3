/* The triangles of draw items, cut to their bounds so that a GPU needs no scissor. */
#pragma once

#include "gfx/gpu/batcher.h"

enum { MESH_MAX_VERTICES = 18 }; /* of one item: a parallelogram cut to an octagon */

typedef struct {
    Vertex *next;
    Vec2 texel; /* its size in texture coordinates */
    float area; /* of all that was added, in pixels */
} Mesh;

void mesh_add(Mesh *mesh, const DrawItem *item);
