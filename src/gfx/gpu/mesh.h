/* The triangles of draw items, cut to boxes so that a GPU needs no scissor. */
#pragma once

#include "gfx/gpu/batcher.h"

enum { MESH_MAX_VERTICES = 18 }; /* of one box: a parallelogram cut to an octagon */

typedef struct {
    Vertex *next;
    Vec2 texel; /* its size in texture coordinates */
    float area; /* of all that was added, in pixels */
} Mesh;

/* Adds what an item shows in some boxes within its bounds. `source` stands for the item's own. */
void mesh_add(Mesh *mesh, const DrawItem *item, Box source, const Box *boxes, int count);

/* Adds all of a group's triangles. */
void mesh_add_group(Mesh *mesh, const DrawItem *group);
