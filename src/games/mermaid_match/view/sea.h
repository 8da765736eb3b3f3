/* The sea. Only its small things move, so a CPU has little to repaint. */
#pragma once

#include "gfx/canvas.h"

/* The whole backdrop. */
void mermaid_draw_sea(Canvas *canvas, Rect screen, float seconds);

/* These three need only the `card` atlas. */
void mermaid_draw_water(Canvas *canvas, Rect area);
void mermaid_draw_bubbles(Canvas *canvas, Rect area, int count, float seconds);

/* A fish that crosses `lane` to and fro, once each way in `period` seconds. */
void mermaid_draw_fish(Canvas *canvas, SpriteId fish, Rect lane, float period, float seconds);
