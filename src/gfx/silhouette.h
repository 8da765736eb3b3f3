/* Where a picture hides what is beneath it, and where it shows nothing. The baker measures it. */
#pragma once

#include "gfx/box.h"

enum { SILHOUETTE_BOXES = 8 };

/* Boxes of its page that do not overlap, largest first and then empty. Each keeps a texel from
 * anything unlike it, so filtering changes nothing. */
typedef struct {
    Box solid[SILHOUETTE_BOXES];
    Box clear[SILHOUETTE_BOXES];
} Silhouette;
