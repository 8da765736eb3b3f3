#include "cabinet/service/slate.h"

#include "art/cabinet.h"

#define BACKDROP_TOP RGB(0x1B2438)
#define BACKDROP_BOTTOM RGB(0x111726)
#define HEADING_SIZE 28.0f

const Theme SLATE_THEME = {
    .panel = ART_SERVICE_CARD,
    .panel_corner = SLATE_CORNER,
    .panel_padding = 20,
    .primary = {ART_SERVICE_KEY_AMBER, SLATE_CORNER, {.size = 22, .color = RGB(0x3A2200)}},
    .secondary = {ART_SERVICE_KEY, SLATE_CORNER, {.size = 22, .color = SLATE_TEXT}},
    .heading = {.color = SLATE_TEXT},
    .body = {.color = SLATE_TEXT},
    .accent = SLATE_AMBER,
};

const ButtonSkin SLATE_FIELD = {
    ART_SERVICE_FIELD, SLATE_CORNER, {.size = 21, .color = SLATE_AMBER}};

TextStyle slate_text(float size, TextAlign align)
{
    return (TextStyle){.size = size, .color = SLATE_TEXT, .align = align};
}

void slate_draw_backdrop(Canvas *canvas, Rect screen)
{
    draw_gradient(canvas, screen, BACKDROP_TOP, BACKDROP_BOTTOM);
}

void slate_draw_card(Canvas *canvas, Rect area)
{
    draw_panel(canvas, SLATE_THEME.panel, area, SLATE_THEME.panel_corner);
}

void slate_draw_dialog(Canvas *canvas, const Dialog *dialog, const char *heading)
{
    TextStyle style = slate_text(HEADING_SIZE, ALIGN_CENTRE);
    Rect card = dialog->frame;
    card.h += card.y - dialog->heading.y;
    card.y = dialog->heading.y;
    slate_draw_card(canvas, card);
    draw_text(canvas, &style, dialog->heading, heading);
}
