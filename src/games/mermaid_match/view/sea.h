/* The sea. Only its small things move, so a CPU has little to repaint. */
#pragma once

#include "gfx/canvas.h"

/* The whole backdrop. */
void mermaid_draw_sea(Canvas *canvas, Rect screen, float seconds);

/* Its parts, which the menu card draws with sprites of its own. */
void mermaid_draw_water(Canvas *canvas, SpriteId sunlight, Rect area);
void mermaid_draw_bubbles(Canvas *canvas, SpriteId bubble, Rect area, int count, float seconds);
