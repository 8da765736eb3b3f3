#include "ui/layout.h"

Rect layout_cut_top(Rect *area, float height)
{
    Rect strip = {area->x, area->y, area->w, fminf(height, area->h)};
    area->y += strip.h;
    area->h -= strip.h;
    return strip;
}

Rect layout_cut_bottom(Rect *area, float height)
{
    height = fminf(height, area->h);
    area->h -= height;
    return (Rect){area->x, area->y + area->h, area->w, height};
}

Rect layout_cut_left(Rect *area, float width)
{
    Rect strip = {area->x, area->y, fminf(width, area->w), area->h};
    area->x += strip.w;
    area->w -= strip.w;
    return strip;
}

Rect layout_cut_right(Rect *area, float width)
{
    width = fminf(width, area->w);
    area->w -= width;
    return (Rect){area->x + area->w, area->y, width, area->h};
}

Rect layout_column(Rect area, int index, int count, float gap)
{
    float pitch = (area.w + gap) / (float)count;
    return (Rect){area.x + pitch * (float)index, area.y, pitch - gap, area.h};
}

Rect layout_row(Rect area, int index, int count, float gap)
{
    float pitch = (area.h + gap) / (float)count;
    return (Rect){area.x, area.y + pitch * (float)index, area.w, pitch - gap};
}

Rect layout_cell(Rect area, int index, int columns, int rows, float gap)
{
    return layout_column(layout_row(area, index / columns, rows, gap), index % columns, columns,
                         gap);
}

Rect layout_place(Rect area, Vec2 size, Vec2 anchor)
{
    float w = fminf(size.x, area.w);
    float h = fminf(size.y, area.h);
    return (Rect){area.x + (area.w - w) * anchor.x, area.y + (area.h - h) * anchor.y, w, h};
}

Rect layout_centred(Rect area, float width, float height)
{
    return layout_place(area, vec2(width, height), vec2(0.5f, 0.5f));
}

Rect layout_fit(Rect area, float aspect)
{
    return layout_centred(area, area.h * aspect, area.w / aspect);
}
