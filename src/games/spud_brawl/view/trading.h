/* Loot and the Spud Shop: choose a card to read about it, then press the button that acts on it. */
#pragma once

#include "games/spud_brawl/view/layout.h"
#include "games/spud_brawl/view/selection.h"

GameCommand brawl_loot_control(BrawlSelection *selection, const Scene *scene,
                               const BrawlLayout *layout);
GameCommand brawl_shop_control(BrawlSelection *selection, const Scene *scene,
                               const BrawlLayout *layout);

void brawl_loot_draw(const BrawlSelection *selection, const Scene *scene, const BrawlLayout *layout,
                     Canvas *canvas);
void brawl_shop_draw(const BrawlSelection *selection, const Scene *scene, const BrawlLayout *layout,
                     Canvas *canvas);
