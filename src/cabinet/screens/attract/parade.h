/* The games' mascots on plinths that bear their logos, taking turns in a spotlight. It needs the
 * `title` atlas and the games' cards. */
#pragma once

#include "cabinet/stage/screen.h"

/* The height at which it looks its best. */
float parade_height(const Stage *stage);

void parade_draw(Canvas *canvas, const Stage *stage, Rect area);
