/* The cabinet's own look: a night-time arcade, with brass, plum velvet and bulbs. All of look/
 * draws from plain values, and knows nothing of screens, money or records. */
#pragma once

#include "base/strings.h"
#include "game/theme.h"

/* Between the edge of the screen and anything on it. */
#define LOOK_MARGIN 8.0f
#define LOOK_STRIP_HEIGHT 28.0f

#define LOOK_INK RGB(0x24102E)
#define LOOK_CREAM RGB(0xFFF4DC)
#define LOOK_GOLD RGB(0xFFD84A)
#define LOOK_LILAC RGB(0xC9B2E8)
#define LOOK_PINK RGB(0xFF6FB5)
#define LOOK_CYAN RGB(0x5FE3FF)
#define LOOK_LIME RGB(0x8CF06A)

/* Its sprites are always loaded, like the plate. */
extern const Theme CABINET_THEME;

TextStyle look_gold(float size);
TextStyle look_cream(float size, TextAlign align);

/* The venue's colour, darkened until the cabinet's cream and gold words stand out on it. */
Color look_behind_words(Color accent);

/* A small dark panel that hides whatever is behind it. */
void look_draw_plate(Canvas *canvas, Rect area);

/* As large as fits. ART_COMMON_COIN_SLOT has a coin dropping into it. */
void look_draw_icon(Canvas *canvas, SpriteId icon, Rect area, float seconds);

/* A rounded patch of colour, behind a row or as a bar. */
void look_draw_pill(Canvas *canvas, Rect area, Color color);

/* A bar that is filled to `share`, 0..1. */
void look_draw_bar(Canvas *canvas, Rect area, float share, Color color);

/* Pushes the canvas and scales it about a point. End with canvas_pop(). */
void look_push_scale(Canvas *canvas, Vec2 pivot, float scale);

/* Wrapped text. If it needs two lines they are about as long as each other. */
void look_draw_evenly(Canvas *canvas, const TextStyle *style, Rect box, const char *text);

/* One line of an operator's text. If it cannot shrink to fit, it scrolls through its box. */
void look_draw_ticker(Canvas *canvas, const TextStyle *style, Rect box, const char *text,
                      float seconds);

void look_draw_hall(Canvas *canvas, Rect screen, float seconds);
