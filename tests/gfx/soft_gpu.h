/* Does with the batcher's triangles what a GPU would. */
#pragma once

#include "gfx/draw_list.h"

/* The caller destroys the picture. */
Image soft_gpu_paint(const DrawList *list);

/* Whether the batches give the same picture as every item drawn whole, in order. */
bool culling_is_unseen(const DrawList *list);

/* The pixels that have a colour channel off by more than the tolerance. */
int count_differences(const Image *a, const Image *b, float tolerance);
