/* A Raster, in the kind of pack that the including file has chosen. */
#pragma once

#include "gfx/cpu/blend_loop.h"
#include "gfx/cpu/scale_loop.h"
#include "gfx/cpu/sprite_loop.h"
#include "gfx/cpu/triangle_loop.h"

_Static_assert((int)PACK <= (int)RASTER_LEAST_WIDTH, "a pack fits in any row");

#define RASTER_LOOPS copy_loop, blend_loop, fill_loop, scale_loop, sprite_loop, triangle_loop
