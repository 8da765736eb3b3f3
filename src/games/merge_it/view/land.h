/* The candy land. It is pictures of low-poly models, which cost a painter far less than meshes. */
#pragma once

#include "gfx/canvas.h"

typedef struct {
    Rect screen;
    float horizon;
    float scale; /* Of all that stands or floats in it; at most 1. */
} MergeLand;

void merge_draw_land(Canvas *canvas, MergeLand land, float seconds);

/* Without the sweets that turn and float, and with no wind: it is painted once. */
void merge_draw_still_land(Canvas *canvas, MergeLand land);
