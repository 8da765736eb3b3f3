/* A picture of what the GPU's path would show, made with no display. */
#pragma once

#include "gfx/draw_list.h"

/* Starts and ends SDL's video each time, so it suits only the odd picture. */
bool offscreen_write_png(const DrawList *list, const char *path, Error *error);
