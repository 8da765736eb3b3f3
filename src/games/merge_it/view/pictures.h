/* The moving pictures of the menu card, the help and the intro. */
#pragma once

#include "game/theme.h"

extern const GameCard MERGE_CARD;
extern const HelpPanel MERGE_HELP[HELP_PANELS];

/* A row of three equal blocks that merge, over and over, a number higher each time. It fits the
 * area, and needs only the `card` and `cast` atlases. */
void merge_draw_merging_row(Canvas *canvas, Rect area, float seconds);
