/* The word Spudcade, with the usher beside it, from the `title` and `hall` atlases. */
#pragma once

#include "gfx/canvas.h"

/* The letters pop up from `seconds` = 0, and then a wave runs along them now and again. */
void logo_draw(Canvas *canvas, Rect area, float seconds);
