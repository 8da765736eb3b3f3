/* What a picture's alpha channel says about it. */
#pragma once

#include "gfx/image.h"
#include "gfx/silhouette.h"

/* The box around all that is visible, with a clear pixel around it where the image has one, so
 * that edges stay smooth when it is turned. Never empty. */
Box measure_visible(const Image *image);

/* The largest box of wholly opaque pixels. */
Box measure_opaque(const Image *image);

/* Of a box of a page whose edges have been extended. Boxes too small to be of use are left out. */
Silhouette measure_silhouette(const Image *page, Box kept);
