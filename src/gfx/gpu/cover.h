/* The boxes of the panel in which an item hides what is beneath it, or shows nothing. */
#pragma once

#include "gfx/draw_list.h"

/* Each finds up to SILHOUETTE_BOXES of at least `least_area` pixels, within the item's bounds,
 * and returns how many. They may overlap. */
int cover_solid(const DrawItem *item, int least_area, Box *boxes);
int cover_clear(const DrawItem *item, int least_area, Box *boxes);
