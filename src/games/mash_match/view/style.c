#include "games/mash_match/view/style.h"

#include "art/mash-match.h"
#include "ui/layout.h"

#define BUTTON_CORNER 20.0f
#define PAPER_PADDING 11.0f
#define TROUGH_CORNER 10.0f
#define LEAF_INK RGB(0x143F0E)

#define BUTTON(sprite, text_size, ink)                                                             \
    {                                                                                              \
        sprite, BUTTON_CORNER,                                                                     \
        {                                                                                          \
            .size = (text_size), .color = COLOR_WHITE, .outline = (ink)                            \
        }                                                                                          \
    }

const Theme MASH_THEME = {
    .panel = ART_PLAY_CHALKBOARD,
    .panel_corner = MASH_PANEL_CORNER,
    .panel_padding = 22,
    .primary = BUTTON(ART_PLAY_BUTTON_GO, 30, LEAF_INK),
    .secondary = BUTTON(ART_PLAY_BUTTON, 25, MASH_INK),
    .heading = {.size = 38, .color = RGB(0xFFF7B0), .lower = RGB(0xFFB01F), .outline = MASH_INK},
    .body = {.size = 20, .color = MASH_CHALK, .wrap = true},
    .accent = MASH_BUTTER,
};

const MeterSkin MASH_METER = {.track = ART_PLAY_TROUGH,
                              .fill = ART_PLAY_TROUGH_FILL,
                              .track_corner = TROUGH_CORNER,
                              .fill_corner = 7,
                              .track_tint = COLOR_WHITE,
                              .rim = 3};

const ButtonSkin MASH_SMALL_BUTTON = BUTTON(ART_PLAY_BUTTON, 20, MASH_INK);
const ButtonSkin MASH_SMALL_GO_BUTTON = BUTTON(ART_PLAY_BUTTON_GO, 22, LEAF_INK);

TextStyle mash_chalk_text(float size)
{
    return (TextStyle){.font = FONT_CHALK, .size = size, .color = COLOR_WHITE};
}

TextStyle mash_white_text(float size)
{
    return (TextStyle){.size = size, .color = COLOR_WHITE, .outline = RGB(0x24140A)};
}

TextStyle mash_gold_text(float size)
{
    TextStyle style = MASH_THEME.heading;
    style.size = size;
    return style;
}

TextStyle mash_ink_text(float size)
{
    return (TextStyle){.size = size, .color = MASH_INK, .wrap = true};
}

void mash_write(Canvas *canvas, TextStyle style, Rect box, const char *text)
{
    draw_text(canvas, &style, box, text);
}

Rect mash_draw_chalkboard(Canvas *canvas, Rect area)
{
    const float shadow = 3;
    draw_panel(canvas, ART_PLAY_CHALKBOARD, area, MASH_PANEL_CORNER);
    area.h -= shadow;
    return rect_inset(area, MASH_PANEL_PADDING, MASH_PANEL_PADDING);
}

Rect mash_draw_paper(Canvas *canvas, Rect area)
{
    const float shadow = 4;
    draw_panel(canvas, ART_PLAY_BUBBLE, area, 22.0f);
    area.h -= shadow;
    return rect_inset(area, PAPER_PADDING, PAPER_PADDING / 2);
}

void mash_draw_gliding(Canvas *canvas, SpriteId sprite, Rect area)
{
    draw_sprite_mapped(canvas, sprite, rect_point(area, 0, 0), rect_point(area, 1, 0),
                       rect_point(area, 0, 1));
}

void mash_draw_plaque(Canvas *canvas, Rect area)
{
    draw_panel(canvas, ART_PLAY_PLAQUE, area, BUTTON_CORNER);
}

void mash_draw_ribbon(Canvas *canvas, Rect area, const char *text)
{
    const float tail = 0.125f, silk_middle = 0.4f, silk_height = 0.66f, letter_height = 0.47f;
    draw_sprite(canvas, ART_PLAY_RIBBON, area);
    TextStyle style = mash_white_text(area.h * letter_height);
    style.outline = RGB(0x4E0812);
    draw_text(canvas, &style,
              rect_around(rect_point(area, 0.5f, silk_middle), area.w * (1 - 2 * tail),
                          area.h * silk_height),
              text);
}

void mash_draw_groove(Canvas *canvas, Rect area)
{
    const float opacity = 0.62f;
    canvas_push(canvas);
    canvas_fade(canvas, opacity);
    draw_panel(canvas, ART_PLAY_TROUGH, area, TROUGH_CORNER);
    canvas_pop(canvas);
}

void mash_draw_star(Canvas *canvas, Rect area, bool earned)
{
    draw_sprite_fit(canvas, earned ? ART_PLAY_STAR : ART_PLAY_STAR_EMPTY, area);
}

void mash_draw_star_count(Canvas *canvas, Rect area, const char *count)
{
    const float letter_height = 0.78f, spacing = 1.3f;
    TextStyle style = mash_white_text(area.h * letter_height);
    area = layout_centred(area, area.h * spacing + text_width(canvas, &style, count), area.h);
    mash_draw_star(canvas, layout_cut_left(&area, area.h), true);
    draw_text(canvas, &style, area, count);
}
