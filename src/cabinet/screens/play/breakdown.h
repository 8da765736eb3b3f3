/* What a banked play's score was made of. The game's World table, if any, takes turns with it. */
#pragma once

#include "cabinet/stage/screen.h"

/* In `lines`, or in `world` when it is that table's turn. */
void breakdown_draw(Canvas *canvas, const Stage *stage, Rect lines, Rect world);

/* How far the World table has come in, 0..1. */
float breakdown_world_presence(const Stage *stage);
