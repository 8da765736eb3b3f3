/* The table before a battle: picking cards up and putting them down, by tap, drag or stick. */
#pragma once

#include "games/spud_brawl/view/effects.h"
#include "games/spud_brawl/view/selection.h"

GameCommand brawl_deploying_control(BrawlSelection *selection, const Scene *scene,
                                    const BrawlLayout *layout);

/* The place in the hand of the card that is picked up, or BRAWL_NOBODY. */
int32_t brawl_deploying_held(const BrawlSelection *selection, const BrawlState *state);

void brawl_deploying_draw(const BrawlSelection *selection, const BrawlEffects *effects,
                          const Scene *scene, const BrawlLayout *layout, Canvas *canvas);
