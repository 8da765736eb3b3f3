/* The mermaid herself: a puppet whose parts all share one picture frame. */
#pragma once

#include "gfx/canvas.h"

typedef enum { MERMAID_SMILING, MERMAID_CHEERING, MERMAID_SORRY } MermaidMood;

/* `excitement` runs from 0 to 1, and makes her leap and wave. */
void mermaid_draw_mermaid(Canvas *canvas, Rect area, MermaidMood mood, float excitement,
                          float seconds);
