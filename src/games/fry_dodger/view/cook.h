/* The cook, who wants the potato dead and shows it. He stands beside the field on a wide screen. */
#pragma once

#include "game/view.h"

/* On the bottom edge of the area, from the `kitchen` atlas. */
void fry_draw_cook(const Scene *scene, Rect area, Canvas *canvas);
