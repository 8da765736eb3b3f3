/* What plays over the table: a round's banner, a boss's entrance, and three cards becoming one. */
#pragma once

#include "games/spud_brawl/rules/state.h"
#include "games/spud_brawl/view/layout.h"
#include "games/spud_brawl/view/look.h"

/* Whether a show hides the table, so that nothing under it should take input. */
bool brawl_show_covers(const BrawlState *state);

/* Whether the boss has landed, or the cards have met. A hurried show skips ticks. */
bool brawl_show_has_peaked(const BrawlState *state);

void brawl_show_draw(const Scene *scene, const BrawlLayout *layout, Canvas *canvas);
