/* The curtain between the attract loop's screens, from the `attract` atlas. */
#pragma once

#include "gfx/canvas.h"

/* For it to close, and as long again to open. */
enum { CURTAIN_TICKS = 20 };

/* `closed` runs from 0, out of sight, to 1, hiding the whole screen. */
void curtain_draw(Canvas *canvas, Rect screen, float closed);
