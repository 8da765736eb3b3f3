#include "gfx/cpu/raster.h"

#include "gfx/cpu/sprite_loop.h"
#include "gfx/cpu/triangle_loop.h"

const Raster RASTER_PORTABLE = {sprite_loop, triangle_loop, NULL};

const Raster *raster_best(void)
{
#ifdef __x86_64__
    extern const Raster RASTER_AVX2;
    if (__builtin_cpu_supports("avx2"))
        return &RASTER_AVX2;
#endif
    return &RASTER_PORTABLE;
}
