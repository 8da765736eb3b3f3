/* The land's live models. `size` is about the radius of each one's roundest part, in units. */
#pragma once

#include "gfx/canvas.h"

void merge_draw_ice_cream(Canvas *canvas, Vec2 centre, float size, float seconds);
void merge_draw_lollipop(Canvas *canvas, Vec2 foot, float size, float seconds);
