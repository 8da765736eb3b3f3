/* Fry Dodger in play, and its moving pictures for the menu card, the intro and the help panels. */
#pragma once

#include "game/theme.h"
#include "game/view.h"

extern const GameView FRY_VIEW;

/* A moment of play, for the intro. It needs the `play`, `field` and `kitchen` atlases. */
void fry_draw_preview(Canvas *canvas, Rect area, bool by_stick, float seconds);

/* A help panel's picture is composed in this many units of the field. End with canvas_pop(). */
#define FRY_STAGE ((Rect){0, 0, 200, 150})
void fry_push_stage(Canvas *canvas, Rect area);

extern const GameCard FRY_CARD;
extern const HelpPanel FRY_HELP[HELP_PANELS];
