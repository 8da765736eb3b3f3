/* The sea. Only its small things move, so a CPU has little to repaint. */
#pragma once

#include "gfx/canvas.h"

void mermaid_draw_sea(Canvas *canvas, Rect screen, float seconds);

/* Bubbles that rise through the columns of `open`. They are cheapest drawn over what keeps still.
 */
void mermaid_draw_spring(Canvas *canvas, Rect screen, Rect open, float seconds);

/* The menu card draws these with a sprite of its own. */
void mermaid_draw_bubbles(Canvas *canvas, SpriteId bubble, Rect area, int count, float seconds);
