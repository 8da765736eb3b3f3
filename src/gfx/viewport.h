/* How layout units map to a panel. There are three spaces: units; upright pixels, in which the
 * player sees the picture and scripts touch it; and panel pixels, after rotation. */
#pragma once

#include "base/geometry.h"
#include "gfx/box.h"

typedef struct {
    int panel_width, panel_height;
    int rotation; /* 0, 90, 180 or 270 degrees clockwise */
    Box picture;  /* in upright pixels; the margin around it stays black */
    float scale;  /* pixels a unit */
    Vec2 size;    /* in units */
} Viewport;

/* `margin_percent` of the width and of the height is left free on each side. */
Viewport viewport_make(int panel_width, int panel_height, int rotation, int margin_percent);

Vec2 viewport_units_to_upright(const Viewport *viewport, Vec2 units);
Vec2 viewport_upright_to_units(const Viewport *viewport, Vec2 upright);
Rect viewport_rect_to_upright(const Viewport *viewport, Rect units);

Vec2 viewport_upright_to_panel(const Viewport *viewport, Vec2 upright);
Vec2 viewport_panel_to_upright(const Viewport *viewport, Vec2 panel);
Box viewport_box_to_panel(const Viewport *viewport, Box upright);
