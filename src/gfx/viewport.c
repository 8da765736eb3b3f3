#include "gfx/viewport.h"

enum { SHORT_SIDE_UNITS = 480, LONG_SIDE_UNITS = 720, PERCENT = 100, LARGEST_MARGIN = 40 };
enum { QUARTER_TURN = 90, HALF_TURN = 180, THREE_QUARTER_TURN = 270 };

Viewport viewport_make(int panel_width, int panel_height, int rotation, int margin_percent)
{
    REQUIRE(panel_width > 0 && panel_height > 0);
    REQUIRE(rotation >= 0 && rotation <= THREE_QUARTER_TURN && rotation % QUARTER_TURN == 0);
    REQUIRE(margin_percent >= 0 && margin_percent <= LARGEST_MARGIN);
    bool sideways = rotation % HALF_TURN != 0;
    int width = sideways ? panel_height : panel_width;
    int height = sideways ? panel_width : panel_height;
    int left = width * margin_percent / PERCENT, top = height * margin_percent / PERCENT;
    width -= 2 * left;
    height -= 2 * top;
    float scale = fminf((float)int_min(width, height) / SHORT_SIDE_UNITS,
                        (float)int_max(width, height) / LONG_SIDE_UNITS);
    return (Viewport){.panel_width = panel_width,
                      .panel_height = panel_height,
                      .rotation = rotation,
                      .picture = box_at(left, top, width, height),
                      .scale = scale,
                      .size = vec2((float)width / scale, (float)height / scale)};
}

Vec2 viewport_units_to_upright(const Viewport *viewport, Vec2 units)
{
    return vec2_add(vec2_scale(units, viewport->scale),
                    vec2(viewport->picture.left, viewport->picture.top));
}

Vec2 viewport_upright_to_units(const Viewport *viewport, Vec2 upright)
{
    return vec2((upright.x - (float)viewport->picture.left) / viewport->scale,
                (upright.y - (float)viewport->picture.top) / viewport->scale);
}

Rect viewport_rect_to_upright(const Viewport *viewport, Rect units)
{
    Vec2 corner = viewport_units_to_upright(viewport, vec2(units.x, units.y));
    return (Rect){corner.x, corner.y, units.w * viewport->scale, units.h * viewport->scale};
}

Vec2 viewport_upright_to_panel(const Viewport *viewport, Vec2 upright)
{
    float width = (float)viewport->panel_width, height = (float)viewport->panel_height;
    switch (viewport->rotation) {
    case QUARTER_TURN:
        return vec2(width - upright.y, upright.x);
    case HALF_TURN:
        return vec2(width - upright.x, height - upright.y);
    case THREE_QUARTER_TURN:
        return vec2(upright.y, height - upright.x);
    default:
        return upright;
    }
}

Vec2 viewport_panel_to_upright(const Viewport *viewport, Vec2 panel)
{
    float width = (float)viewport->panel_width, height = (float)viewport->panel_height;
    switch (viewport->rotation) {
    case QUARTER_TURN:
        return vec2(panel.y, width - panel.x);
    case HALF_TURN:
        return vec2(width - panel.x, height - panel.y);
    case THREE_QUARTER_TURN:
        return vec2(height - panel.y, panel.x);
    default:
        return panel;
    }
}

Box viewport_box_to_panel(const Viewport *viewport, Box upright)
{
    int width = box_width(upright), height = box_height(upright);
    int from_right = viewport->panel_width, from_bottom = viewport->panel_height;
    switch (viewport->rotation) {
    case QUARTER_TURN:
        return box_at(from_right - upright.bottom, upright.left, height, width);
    case HALF_TURN:
        return box_at(from_right - upright.right, from_bottom - upright.bottom, width, height);
    case THREE_QUARTER_TURN:
        return box_at(upright.top, from_bottom - upright.right, height, width);
    default:
        return upright;
    }
}
