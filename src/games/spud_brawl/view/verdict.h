/* After a battle: who won and why, who did the damage, and what it scored. */
#pragma once

#include "game/view.h"
#include "games/spud_brawl/view/layout.h"

/* Whether it has been up long enough that a press meant for the battle cannot dismiss it. */
bool brawl_verdict_is_ready(const Scene *scene);

/* Once it is ready. */
GameCommand brawl_verdict_control(const Scene *scene, const BrawlLayout *layout);
void brawl_verdict_draw(const Scene *scene, const BrawlLayout *layout, Canvas *canvas);
