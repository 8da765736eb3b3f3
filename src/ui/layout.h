/* Dividing rectangles. A screen lays itself out by cutting pieces off what is left. */
#pragma once

#include "base/geometry.h"

/* Each takes a strip off `area` and returns it. */
Rect layout_cut_top(Rect *area, float height);
Rect layout_cut_bottom(Rect *area, float height);
Rect layout_cut_left(Rect *area, float width);
Rect layout_cut_right(Rect *area, float width);

/* One of `count` equal parts, `gap` apart. */
Rect layout_column(Rect area, int index, int count, float gap);
Rect layout_row(Rect area, int index, int count, float gap);

/* One cell of a grid, counted by rows from the top left. */
Rect layout_cell(Rect area, int index, int columns, int rows, float gap);

/* A box of at most that size inside `area`. `anchor` (0, 0) is the top left, (1, 1) bottom right.
 */
Rect layout_place(Rect area, Vec2 size, Vec2 anchor);
Rect layout_centred(Rect area, float width, float height);

/* The largest centred box whose width is `aspect` times its height. */
Rect layout_fit(Rect area, float aspect);
