#include "games/merge_it/view/style.h"

#include "art/merge-it.h"
#include "lang/tr.h"
#include "ui/layout.h"

#define BUTTON_CORNER 22.0f
#define RIBBON_SIZE vec2(380, 99)
#define RIBBON_TEXT_INSET vec2(58, 9)

const Theme MERGE_THEME = {
    .panel = ART_PLAY_PANEL,
    .panel_corner = 40,
    .panel_padding = 24,
    .primary = {ART_PLAY_BUTTON_GO,
                BUTTON_CORNER,
                {.size = 30, .color = COLOR_WHITE, .outline = MERGE_WINE}},
    .secondary = {ART_PLAY_BUTTON,
                  BUTTON_CORNER,
                  {.size = 24, .color = COLOR_WHITE, .outline = RGB(0x0A5A80)}},
    .heading = {.size = 36, .color = RGB(0xFF6AB0), .lower = MERGE_BERRY},
    .body = {.size = 20, .color = MERGE_PLUM},
    .accent = MERGE_BERRY,
};

TextStyle merge_ink(float size, Color color)
{
    return (TextStyle){.size = size, .color = color};
}

TextStyle merge_icing(float size)
{
    return (TextStyle){
        .size = size, .color = COLOR_WHITE, .lower = RGB(0xFFE98A), .outline = MERGE_GRAPE};
}

void merge_draw_panel(Canvas *canvas, Rect area)
{
    draw_panel(canvas, MERGE_THEME.panel, area, MERGE_THEME.panel_corner);
}

void merge_draw_well(Canvas *canvas, Rect area)
{
    draw_panel(canvas, ART_PLAY_WELL, area, 18.0f);
}

void merge_draw_ribbon(Canvas *canvas, Vec2 centre, const char *headline, const char *subline)
{
    TextStyle large = merge_icing(44.0f), small = merge_icing(24.0f);
    Rect area = rect_around(centre, RIBBON_SIZE.x, RIBBON_SIZE.y);
    canvas_cover(canvas, area);
    draw_sprite(canvas, ART_PLAY_RIBBON, area);
    area = rect_inset(area, RIBBON_TEXT_INSET.x, RIBBON_TEXT_INSET.y);
    area.y -= RIBBON_TEXT_INSET.y / 2;
    if (subline)
        draw_text(canvas, &small, layout_cut_bottom(&area, 29.0f), subline);
    draw_text(canvas, &large, area, headline);
}

Label merge_ask_for(int target)
{
    const int begins_with_a_vowel = 8;
    if (target == begins_with_a_vowel)
        /* Translators: the same as "Create a %d", for the 8. */
        return label_format(tr("Create an %d"), target);
    /* Translators: %d is the number on the block to be made. About 14 letters. */
    return label_format(tr("Create a %d"), target);
}
