/* The top of an attract screen about one game: its mascot, its logo and the call to play. */
#pragma once

#include "cabinet/screen.h"

#define BILLBOARD_HEIGHT 96.0f

void billboard_draw(Canvas *canvas, const Stage *stage, int game, Rect area);
