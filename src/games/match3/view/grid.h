/* Where cells lie on the screen. `area` is the square that the 8x8 cells fill, with no frame. */
#pragma once

#include "games/match3/rules/cells.h"
#include "ui/grid.h"

static inline Grid match3_grid(Rect area)
{
    return (Grid){area, MATCH3_SIDE, MATCH3_SIDE};
}

static inline float match3_cell_size(Rect area)
{
    return area.w / MATCH3_SIDE;
}

/* Both also serve the places above the board that new tiles fall from. */
Vec2 match3_cell_centre(Rect area, int cell);
Rect match3_cell_rect(Rect area, int cell);

/* The middle of a set that is not empty. */
Vec2 match3_set_centre(Rect area, Match3Set set);

/* Where a sound from this cell belongs, from left (below 0) to right. */
float match3_cell_pan(int cell);
