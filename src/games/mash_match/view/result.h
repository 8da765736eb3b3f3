/* The panel between levels: stars, the score's breakdown, and the buttons `next`, `retry` and
 * `quit`. */
#pragma once

#include "games/mash_match/rules/rules.h"
#include "games/mash_match/view/effects.h"

/* Each is for while the run is at MASH_STAGE_RESULT. */
GameCommand mash_result_control(const Scene *scene);
void mash_result_update(const Scene *scene, MashEffects *effects);
void mash_result_draw(const Scene *scene, Canvas *canvas);

/* Whether the panel is still on its way in, and has no buttons yet. */
bool mash_result_opening(const MashState *state);
