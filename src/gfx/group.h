/* Triangles that move together, such as a solid's faces. The painters look for change in a group,
 * and sort it, as one thing, which costs far less than doing so for each. */
#pragma once

#include "gfx/canvas.h"

/* Between these two, draw nothing but triangles, under one clip. The second takes what the first
 * returned. */
int group_begin(Canvas *canvas);
void group_end(Canvas *canvas, int group);
