/* What is said over the grid as a level opens, sticks, is won or is lost. */
#pragma once

#include "game/view.h"
#include "games/merge_it/view/stage.h"

/* Where Next Level goes, on the card of a won level. */
Rect merge_next_button(const MergeStage *stage);

void merge_draw_banner(Canvas *canvas, const MergeStage *stage, const Scene *scene);
