/* A short message that drops in from the top of any screen. Ready when zeroed. */
#pragma once

#include "base/strings.h"
#include "gfx/canvas.h"

enum { TOAST_TEXT_SIZE = 240 };

typedef struct {
    char message[TOAST_TEXT_SIZE];
    SpriteId icon;
    int ticks_left;
    bool centred; /* It pops up in the middle instead. */
} Toast;

void toast_show(Toast *toast, SpriteId icon, const char *message);
void toast_tick(Toast *toast);
void toast_draw(const Toast *toast, Canvas *canvas);

/* A message that stays, at the foot of the screen, unless it is "". */
void toast_draw_notice(Canvas *canvas, const char *text);
