/* The sea. Only its small things move, so a CPU has little to repaint. */
#pragma once

#include "gfx/canvas.h"

/* The whole backdrop. Most bubbles rise through the columns of `open`, where nothing hides them. */
void mermaid_draw_sea(Canvas *canvas, Rect screen, Rect open, float seconds);

/* The menu card draws these with a sprite of its own. */
void mermaid_draw_bubbles(Canvas *canvas, SpriteId bubble, Rect area, int count, float seconds);
