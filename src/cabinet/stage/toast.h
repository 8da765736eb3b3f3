/* A short message that slides in from an edge of any screen. Ready when zeroed. */
#pragma once

#include "base/strings.h"
#include "gfx/canvas.h"

enum { TOAST_TEXT_SIZE = 240 };

typedef struct {
    char message[TOAST_TEXT_SIZE];
    SpriteId icon;
    int ticks_left;
    bool at_foot; /* It rises over the price strip, as low as it can, rather than at the top. */
} Toast;

void toast_show(Toast *toast, SpriteId icon, const char *message);
void toast_tick(Toast *toast);
void toast_draw(const Toast *toast, Canvas *canvas);

/* A message that stays, at the foot of the screen, unless it is "". */
void toast_draw_notice(Canvas *canvas, const char *text);
