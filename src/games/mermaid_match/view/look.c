#include "games/mermaid_match/view/look.h"

#include "art/mermaid-match.h"
#include "games/mermaid_match/rules/state.h"
#include "ui/layout.h"
#include "ui/tween.h"

#define BUTTON_CORNER 22.0f
/* Shares of a ribbon. */
#define RIBBON_TEXT_SHARE vec2(0.76f, 0.7f)
#define RIBBON_TEXT_DEPTH 0.42f
#define TILE_OVERHANG 0.02f
#define PEARL_OVERHANG 0.19f
/* A pop swells and whitens for this share of its time, and then shrinks away. */
#define POP_PEAK 0.45f
#define POP_SWELL 0.18f
#define BEAM_GROWTH 0.25f
#define BEAM_FADE 0.6f
#define BEAM_LENGTH 1.2f
#define BEAM_BREADTH 1.7f
#define SPLASH_FADE 0.55f
#define LEAN_ANGLE 0.04f

const Theme MERMAID_THEME = {
    .panel = ART_PLAY_PANEL,
    .panel_corner = 40,
    .panel_padding = 24,
    .primary = {ART_PLAY_BUTTON_YELLOW,
                BUTTON_CORNER,
                {.size = 28, .color = COLOR_WHITE, .outline = RGB(0xA84505)}},
    .secondary = {ART_PLAY_BUTTON_BLUE,
                  BUTTON_CORNER,
                  {.size = 20, .color = COLOR_WHITE, .outline = MERMAID_INK}},
    .heading = {.size = 40, .color = MERMAID_PALE_YELLOW, .outline = MERMAID_INK},
    .body = {.size = 20, .color = COLOR_WHITE, .wrap = true},
    .accent = MERMAID_GOLD,
};

TextStyle mermaid_white_text(float size)
{
    return (TextStyle){.size = size, .color = COLOR_WHITE, .outline = MERMAID_INK};
}

TextStyle mermaid_gold_text(float size)
{
    return (TextStyle){
        .size = size, .color = MERMAID_PALE_YELLOW, .lower = MERMAID_GOLD, .outline = MERMAID_INK};
}

void mermaid_draw_glass(Canvas *canvas, Rect area)
{
    draw_panel(canvas, ART_PLAY_GLASS, area, 22.0f);
}

void mermaid_draw_ribbon(Canvas *canvas, Rect area, const char *heading)
{
    Vec2 size = sprite_size(canvas, ART_PLAY_RIBBON);
    area = layout_fit(area, size.x / size.y);
    TextStyle style = {.size = 48.0f, .color = MERMAID_PALE_YELLOW, .outline = MERMAID_PLUM};
    draw_sprite(canvas, ART_PLAY_RIBBON, area);
    draw_text(canvas, &style,
              rect_around(rect_point(area, 0.5f, RIBBON_TEXT_DEPTH), area.w * RIBBON_TEXT_SHARE.x,
                          area.h * RIBBON_TEXT_SHARE.y),
              heading);
}

Color mermaid_tile_color(int kind)
{
    static const Color colors[MERMAID_KIND_COUNT] = {
        RGB(0xFF9440), RGB(0xFFE94D), RGB(0x7CF584), RGB(0xD49CFF), RGB(0x9CECFF),
    };
    return colors[kind];
}

SpriteId mermaid_tile_sprite(int kind)
{
    static const SpriteId sprites[MERMAID_KIND_COUNT] = {
        ART_PLAY_STARFISH, ART_PLAY_SEAHORSE, ART_PLAY_TURTLE, ART_PLAY_OCTOPUS, ART_PLAY_GEM,
    };
    return sprites[kind];
}

static void draw_on_cell(Canvas *canvas, SpriteId sprite, Rect cell)
{
    Vec2 size = sprite_size(canvas, sprite);
    Pose pose = pose_at(rect_centre(cell), 1);
    pose.scale = vec2_scale(vec2(cell.w / size.x, cell.h / size.y), 1 + 2 * TILE_OVERHANG);
    draw_posed(canvas, sprite, pose);
}

void mermaid_draw_tile(Canvas *canvas, Match3Tile tile, Rect cell)
{
    draw_on_cell(canvas, mermaid_tile_sprite(tile.kind), cell);
    if (tile.special == MERMAID_PEARL)
        draw_on_cell(canvas, ART_PLAY_PEARL,
                     rect_inset(cell, -cell.w * PEARL_OVERHANG, -cell.h * PEARL_OVERHANG));
}

void mermaid_draw_popping_tile(Canvas *canvas, Match3Tile tile, Rect cell, float progress)
{
    float whiteness = tween_progress(progress, 0, POP_PEAK);
    float shrinking = tween_progress(progress, POP_PEAK, 1 - POP_PEAK);
    float size = cell.w * (1 + POP_SWELL * whiteness) * (1 - ease_in(shrinking));
    Rect area = rect_around(rect_centre(cell), size, size);
    if (whiteness < 1)
        mermaid_draw_tile(canvas, tile, area);
    canvas_push(canvas);
    canvas_fade(canvas, whiteness);
    draw_on_cell(canvas, ART_PLAY_POP, area);
    canvas_pop(canvas);
}

void mermaid_draw_beam(Canvas *canvas, Rect lane, float progress)
{
    Vec2 size = sprite_size(canvas, ART_PLAY_BEAM);
    float length = fmaxf(lane.w, lane.h) * ease_out(tween_progress(progress, 0, BEAM_GROWTH));
    float breadth =
        fminf(lane.w, lane.h) * (1 - tween_progress(progress, BEAM_FADE, 1 - BEAM_FADE));
    Pose pose = pose_at(rect_centre(lane), 1);
    pose.scale = vec2(BEAM_LENGTH * length / size.x, BEAM_BREADTH * breadth / size.y);
    pose.angle = rect_is_tall(lane) ? TURN / 4 : 0;
    draw_posed(canvas, ART_PLAY_BEAM, pose);
}

void mermaid_draw_splash(Canvas *canvas, Vec2 centre, float width, float progress)
{
    Pose pose =
        pose_at(centre, ease_out(progress) * width / sprite_size(canvas, ART_PLAY_SPLASH).x);
    pose.tint =
        color_faded(COLOR_WHITE, 1 - tween_progress(progress, SPLASH_FADE, 1 - SPLASH_FADE));
    draw_posed(canvas, ART_PLAY_SPLASH, pose);
}

float mermaid_lean(float seconds, float period)
{
    return LEAN_ANGLE * wave(seconds + period / 4, period);
}

Pose mermaid_floating(Vec2 at, float scale, float reach, float seconds, float period)
{
    Pose pose = pose_at(vec2(at.x, at.y + reach * wave(seconds, period)), scale);
    pose.angle = mermaid_lean(seconds, period);
    return pose;
}
