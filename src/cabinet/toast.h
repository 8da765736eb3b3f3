/* A short message that drops in from the top of any screen. Ready when zeroed. */
#pragma once

#include "base/strings.h"
#include "gfx/canvas.h"

typedef struct {
    Label message;
    SpriteId icon;
    int ticks_left;
} Toast;

void toast_show(Toast *toast, SpriteId icon, const char *message);
void toast_tick(Toast *toast);
void toast_draw(const Toast *toast, Canvas *canvas);
