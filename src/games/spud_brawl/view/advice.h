/* The innkeeper, who teaches the game as it is played. */
#pragma once

#include "games/spud_brawl/view/layout.h"
#include "games/spud_brawl/view/selection.h"

/* A parchment that explains the card that is shown, or else has the innkeeper's advice. */
void brawl_draw_notes(const BrawlSelection *selection, const Scene *scene, Rect area,
                      Canvas *canvas);
