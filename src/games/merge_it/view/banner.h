/* What is said over the grid as a level opens, sticks, is won or is lost. */
#pragma once

#include "game/view.h"
#include "games/merge_it/rules/state.h"
#include "games/merge_it/view/stage.h"

/* Where Next Level goes, on the card of a won level. */
Rect merge_next_button(const MergeStage *stage);

/* What to tint the grid by, so that a card stands out from it. */
Color merge_banner_shade(const MergeState *state, float blend);

void merge_draw_banner(Canvas *canvas, const MergeStage *stage, const Scene *scene);
