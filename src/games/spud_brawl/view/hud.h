/* What is always in view: the round, hearts, score, points and the triangle. */
#pragma once

#include "games/spud_brawl/view/effects.h"

void brawl_draw_hud(const BrawlEffects *effects, const Scene *scene, const BrawlLayout *layout,
                    Canvas *canvas);

/* What is left to spend on this battle. */
void brawl_draw_starch(const BrawlEffects *effects, const Scene *scene, Rect area, Canvas *canvas);
