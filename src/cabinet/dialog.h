/* A panel with a heading, in a game's theme or the cabinet's. */
#pragma once

#include "game/theme.h"

#define DIALOG_GAP 10.0f
#define DIALOG_BUTTON_HEIGHT 56.0f

typedef struct {
    const Theme *theme;
    Rect frame, heading, body;
} Dialog;

/* Centred, and no larger than the screen allows. */
Dialog dialog_lay_out(const Theme *theme, Rect screen, Vec2 size);

/* Takes room for a row of buttons off the bottom of `body`. */
Rect dialog_cut_button(Rect *body);

void dialog_draw(Canvas *canvas, const Dialog *dialog, const char *heading);

/* The theme's body text, wrapped; and the same in its accent colour, on one line. */
TextStyle dialog_text(const Theme *theme, float size, TextAlign align);
TextStyle dialog_accent(const Theme *theme, float size, TextAlign align);

/* What stands in for a game that must not be seen: its colour, papered with its mascot. */
void dialog_draw_wallpaper(Canvas *canvas, const GameCard *card, Rect screen);

/* Faint rays in the accent colour, to stand something in. */
void dialog_draw_halo(Canvas *canvas, const Theme *theme, Rect area);

/* A mascot standing on the bottom of the area, and bobbing. */
void dialog_draw_mascot(Canvas *canvas, SpriteId mascot, Rect area, float seconds);
