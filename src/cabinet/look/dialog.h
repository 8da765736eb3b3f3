/* A panel in a game's theme or the cabinet's, headed by a ribbon from the `dialog` atlas. */
#pragma once

#include "game/theme.h"

#define DIALOG_GAP 10.0f
#define DIALOG_BUTTON_HEIGHT 56.0f

typedef struct {
    const Theme *theme;
    Rect frame, heading, body;
    Rect left_corner, right_corner; /* Room for a square button at each end of the ribbon. */
} Dialog;

/* Centred, and no larger than the screen allows. */
Dialog dialog_lay_out(const Theme *theme, Rect screen, Vec2 size);

/* Takes room for a row of buttons off the bottom of `body`. */
Rect dialog_cut_button(Rect *body);

/* Declares `back`, and returns whether it or B was pressed. */
bool dialog_back_button(Ui *ui, const Theme *theme, Rect area);

/* Pushes the canvas, for what pops up from `seconds` = 0. End with canvas_pop(). */
void dialog_push_pop(Canvas *canvas, Rect screen, float seconds);

void dialog_draw(Canvas *canvas, const Dialog *dialog, const char *heading);

/* The heading alone, on a ribbon as high as the area. */
void dialog_draw_ribbon(Canvas *canvas, Rect area, const char *heading);

/* The theme's body text, wrapped; and the same in its accent colour, on one line. */
TextStyle dialog_text(const Theme *theme, float size, TextAlign align);
TextStyle dialog_accent(const Theme *theme, float size, TextAlign align);

/* A patch of the accent colour, to set something apart on the panel. */
void dialog_draw_well(Canvas *canvas, const Theme *theme, Rect area);

/* What stands in for a game that must not be seen: its colour, papered with its mascot. */
void dialog_draw_wallpaper(Canvas *canvas, const GameCard *card, Rect screen);
