/* What the games' screens have in common: things that pop up, banners, counters, meters and
 * floating points. A game brings the art, the lettering and the place. */
#pragma once

#include "base/strings.h"
#include "ui/particles.h"
#include "ui/tween.h"

/* Pushes the canvas, scaled about the middle of `area`. End with canvas_pop(). */
void hud_push_scaled(Canvas *canvas, Rect area, float scale);

void hud_draw_tinted(Canvas *canvas, SpriteId sprite, Rect area, Color tint);
void hud_draw_tinted_panel(Canvas *canvas, SpriteId sprite, Rect area, float corner, Color tint);

/* One line, for a place that cannot grow, such as a card's ribbon. Words that are too long even at
 * the smallest size are drawn in narrower letters before they are cut. */
void hud_draw_condensed(Canvas *canvas, const TextStyle *style, Rect box, const char *text);

/* How a banner comes and goes. Times are in ticks. */
typedef struct {
    float pop, fade;
    float parting_swell; /* How much larger it grows as it fades. */
} BannerMotion;

/* Pushes the canvas for a banner that pops up at age 0 and is gone at `length`. End with
 * canvas_pop(). */
void hud_push_banner(Canvas *canvas, Rect area, BannerMotion motion, float age, float length);

/* The counter's number, with its bounce. */
void hud_draw_counter(Canvas *canvas, const Counter *counter, TextStyle style, Rect area);

typedef struct {
    SpriteId track, fill;
    float track_corner, fill_corner;
    Color track_tint;
    float rim;    /* Of the track, around the fill. */
    bool stepped; /* The fill moves by whole units, so one that creeps is painted less often. */
} MeterSkin;

/* Filled from the left to `share`, 0..1. The least fill is as wide as it is high. */
void hud_draw_meter(Canvas *canvas, const MeterSkin *skin, Rect area, float share, Color color);

/* Keep it in a static constant: floaters point to their styles. */
typedef struct {
    TextStyle plain, praised;
} PointsSkin;

/* Floats "+60" up from `at`. With a word of `praise` it is wide, so it is centred on `board`. */
void hud_float_points(Floaters *floaters, const PointsSkin *skin, Rect board, Vec2 at, int points,
                      const char *praise);
