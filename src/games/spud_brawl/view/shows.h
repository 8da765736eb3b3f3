/* What plays over the table: a round's banner, a boss's entrance, and three cards becoming one. */
#pragma once

#include "games/spud_brawl/rules/state.h"
#include "games/spud_brawl/view/layout.h"
#include "games/spud_brawl/view/look.h"

/* Whether a show hides the table, so that nothing under it should take input. */
bool brawl_show_covers(const BrawlState *state);

/* Whether this is the tick at which the boss lands, or the cards meet. */
bool brawl_show_peaks(const BrawlState *state);

void brawl_show_draw(const Scene *scene, const BrawlLayout *layout, Canvas *canvas);
