/* Mash Match's wood, chalk and butter: the lettering and furniture that all its screens share. */
#pragma once

#include "game/theme.h"
#include "ui/hud.h"

#define MASH_INK RGB(0x48240C)
#define MASH_BUTTER RGB(0xFFD83A)
#define MASH_CHALK RGB(0xF2F6EC)
#define MASH_LIME RGB(0xA5F05A)
#define MASH_DIM RGBA(0x140A1E, 0xA8)

#define MASH_NOTE_SIZE 18.0f
#define MASH_PANEL_CORNER 28.0f
#define MASH_PANEL_PADDING 15.0f

extern const Theme MASH_THEME;
extern const MeterSkin MASH_METER;

/* Wooden buttons with smaller lettering than the theme's. */
extern const ButtonSkin MASH_SMALL_BUTTON, MASH_SMALL_GO_BUTTON;

TextStyle mash_chalk_text(float size);
TextStyle mash_white_text(float size);
TextStyle mash_gold_text(float size);
/* Dark and wrapping, for paper. */
TextStyle mash_ink_text(float size);

void mash_write(Canvas *canvas, TextStyle style, Rect box, const char *text);

/* Each returns the room inside. */
Rect mash_draw_chalkboard(Canvas *canvas, Rect area);
Rect mash_draw_paper(Canvas *canvas, Rect area);

/* Like draw_sprite(), but not rounded to whole pixels: for a small thing that moves slowly. */
void mash_draw_gliding(Canvas *canvas, SpriteId sprite, Rect area);

/* A small dark sign. */
void mash_draw_plaque(Canvas *canvas, Rect area);
void mash_draw_ribbon(Canvas *canvas, Rect area, const char *text);
/* A dark rounded hollow, to set stars or words off from what is behind them. */
void mash_draw_groove(Canvas *canvas, Rect area);
void mash_draw_star(Canvas *canvas, Rect area, bool earned);

/* A star and a count after it, centred together. */
void mash_draw_star_count(Canvas *canvas, Rect area, const char *count);
