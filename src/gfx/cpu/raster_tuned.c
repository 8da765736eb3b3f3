/* The Makefile compiles this file for AVX2 on x86-64, and for NEON on 32-bit ARM. */
#if defined __AVX2__
#define PACK_AVX2
#elif defined __ARM_NEON
#define PACK_NEON
#endif

#include "gfx/cpu/loops.h"

const Raster RASTER_TUNED = {RASTER_LOOPS};
