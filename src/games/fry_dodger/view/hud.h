/* The wave, score, power, streak and pause button. An upright screen has them as bare lettering
 * under the hazards; a wide one has them on panels beside the field, with the best scores and
 * the cook. */
#pragma once

#include "game/view.h"
#include "ui/tween.h"

Rect fry_hud_pause_rect(Rect screen);

void fry_hud_draw(const Scene *scene, const Counter *score, Canvas *canvas);
