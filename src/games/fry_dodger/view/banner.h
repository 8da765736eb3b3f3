/* The big words across the field. All follow from the state, so they survive a restart. */
#pragma once

#include "game/view.h"

/* The wave, a burst of knives, and how to steer. They belong under what is in play. */
void fry_draw_notices(const Scene *scene, bool has_steered, Canvas *canvas);

/* How the run ended. */
void fry_draw_verdict(const Scene *scene, Canvas *canvas);
