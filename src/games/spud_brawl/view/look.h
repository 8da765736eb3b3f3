/* The tavern's colours, lettering and buttons, and the picture that goes with each thing. */
#pragma once

#include "art/spud-brawl.h"
#include "game/theme.h"
#include "game/view.h"
#include "games/spud_brawl/rules/cards.h"

#define BRAWL_INK RGB(0x4A2810)
#define BRAWL_INK_GOOD RGB(0x1C6420)
#define BRAWL_INK_BAD RGB(0xA82414)
#define BRAWL_OUTLINE RGB(0x2C1204)
#define BRAWL_CREAM RGB(0xFFF4D6)
#define BRAWL_GOLDEN RGB(0xFFD23A)
#define BRAWL_GOOD RGB(0x4CC038)
#define BRAWL_BAD RGB(0xE8402C)
#define BRAWL_PLAIN RGB(0x8A7860)

/* Sizes of lettering. */
#define BRAWL_SMALL 15.0f
#define BRAWL_BODY 17.0f
#define BRAWL_LARGE 22.0f
#define BRAWL_HEADING 26.0f
#define BRAWL_HUGE 34.0f

extern const ButtonSkin BRAWL_WOOD_BUTTON, BRAWL_GREEN_BUTTON, BRAWL_RED_BUTTON;
extern const Theme BRAWL_THEME;

/* Dark and wrapping, for parchment. */
TextStyle brawl_ink(float size, Color color, TextAlign align);

/* Outlined, for wood and pictures. */
TextStyle brawl_paint(float size, Color color);

/* Outlined, in shaded gold. */
TextStyle brawl_gilt(float size);

/* Each boss is large and has an atlas to itself. These are in the order of their kinds. */
#define BRAWL_BOSS_ATLASES "boss_russet", "boss_nator", "boss_mash", "boss_swarm"
const char *brawl_boss_atlas(BrawlKind boss);

SpriteId brawl_portrait(BrawlKind kind);
SpriteId brawl_element_badge(BrawlElement element);
SpriteId brawl_ability_badge(BrawlAbility ability);
Color brawl_element_color(BrawlElement element);

/* Where a figure at rest is now. It hops twice every few seconds, at times that `who` decides, so
 * that few figures change in any frame. */
Rect brawl_fidget(Rect figure, int who, float seconds);

void brawl_draw_table(Canvas *canvas, Rect screen);

/* A candle and a tankard, if there is room for them at the two ends of the area. */
void brawl_draw_clutter(Canvas *canvas, Rect area, float seconds);

/* Each draws its panel and returns the part of it that text may fill. */
Rect brawl_draw_parchment(Canvas *canvas, Rect area);
Rect brawl_draw_plaque(Canvas *canvas, Rect area);

void brawl_draw_mat(Canvas *canvas, Rect area);
void brawl_draw_banner(Canvas *canvas, Rect area, const char *text);

/* A coloured lozenge with a word on it. `icon` may be 0. */
void brawl_draw_tag(Canvas *canvas, Rect area, Color color, SpriteId icon, const char *text);

/* Says how the one element fares against the other. Returns the colour that it is said in. */
Color brawl_draw_matchup(Canvas *canvas, Rect area, BrawlElement mine, BrawlElement theirs);

/* An icon and a word, centred together. */
void brawl_draw_captioned(Canvas *canvas, Rect area, SpriteId icon, const TextStyle *style,
                          const char *text);

/* Rays of light, which are large and so keep still, with sparks that stream out along them. */
void brawl_draw_rays(Canvas *canvas, Vec2 centre, float size, Color color, float seconds);

/* Which element beats which. */
void brawl_draw_triangle(Canvas *canvas, Rect area);
