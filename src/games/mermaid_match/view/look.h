/* The colours, type, buttons and tiles that every screen of Mermaid Match shares. */
#pragma once

#include "game/theme.h"
#include "games/match3/rules/board.h"

#define MERMAID_INK RGB(0x0A2C7E)
#define MERMAID_PLUM RGB(0x5A1070)
#define MERMAID_PALE_YELLOW RGB(0xFFF6B0)
#define MERMAID_GOLD RGB(0xFFD23F)
#define MERMAID_FOAM RGB(0xC8F6FF)

extern const Theme MERMAID_THEME;

/* White or golden letters, outlined in deep blue. */
TextStyle mermaid_white_text(float size);
TextStyle mermaid_gold_text(float size);

void mermaid_draw_glass(Canvas *canvas, Rect area);

/* A heading on a ribbon, as large as fits in `area`. */
void mermaid_draw_ribbon(Canvas *canvas, Rect area, const char *heading);

SpriteId mermaid_tile_sprite(int kind);
Color mermaid_tile_color(int kind);

/* `cell` is the tile's share of the board; its shadow reaches a little beyond. */
void mermaid_draw_tile(Canvas *canvas, Match3Tile tile, Rect cell);

/* A tile that pops white; `progress` runs from 0 to 1. */
void mermaid_draw_popping_tile(Canvas *canvas, Match3Tile tile, Rect cell, float progress);

/* A beam along the middle of `lane`, a row or a column; `progress` runs from 0 to 1. */
void mermaid_draw_beam(Canvas *canvas, Rect lane, float progress);

void mermaid_draw_splash(Canvas *canvas, Vec2 centre, float width, float progress);

/* The angle of something that bobs once a `period`. It glides, as a sprite that is not upright is
 * not rounded to whole pixels. */
float mermaid_lean(float seconds, float period);

/* A pose that bobs by `reach` about `at`, and leans. */
Pose mermaid_floating(Vec2 at, float scale, float reach, float seconds, float period);
