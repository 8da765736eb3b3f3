/* Signs and dials that are edged with bulbs. No bulb lights more than about once a second. */
#pragma once

#include "gfx/canvas.h"

/* The time left of `length` seconds, in a ring of bulbs that go out one by one. */
void decor_draw_countdown(Canvas *canvas, Rect area, int length, float seconds);

/* From a sign's edge to the space inside its bulbs. */
#define MARQUEE_BORDER 28.0f

/* A sign edged with bulbs, from the `hall` atlas, in the venue's colour unless that is 0. Returns
 * the space inside them. */
Rect decor_draw_marquee(Canvas *canvas, Rect area, Color accent, float seconds);
