#include "games/match3/view/grid.h"

#define WIDEST_PAN 0.5f

Vec2 match3_cell_centre(Rect area, int cell)
{
    return rect_point(area, ((float)match3_column(cell) + 0.5f) / MATCH3_SIDE,
                      ((float)match3_row(cell) + 0.5f) / MATCH3_SIDE);
}

Rect match3_cell_rect(Rect area, int cell)
{
    float size = match3_cell_size(area);
    return rect_around(match3_cell_centre(area, cell), size, size);
}

Vec2 match3_set_centre(Rect area, Match3Set set)
{
    float share = 1.0f / (float)match3_count(set);
    Vec2 sum = {0, 0};
    while (set)
        sum = vec2_add(sum, match3_cell_centre(area, match3_take(&set)));
    return vec2_scale(sum, share);
}

float match3_cell_pan(int cell)
{
    return float_mix(-WIDEST_PAN, WIDEST_PAN, (float)match3_column(cell) / (MATCH3_SIDE - 1));
}
