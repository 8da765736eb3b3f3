/* On x86-64 the Makefile compiles this file for AVX2, which makes a pack eight pixels. */
#include "gfx/cpu/raster.h"

#ifdef __AVX2__
#include "gfx/cpu/blend_loop.h"
#include "gfx/cpu/sprite_loop.h"
#include "gfx/cpu/triangle_loop.h"

_Static_assert((int)PACK <= (int)RASTER_LEAST_WIDTH, "a pack fits in any row");

const Raster RASTER_AVX2 = {sprite_loop, triangle_loop, blend_loop};
#endif
