#include "gfx/cpu/raster.h"

#include "gfx/cpu/loops.h"

const Raster RASTER_PORTABLE = {RASTER_LOOPS};

const Raster *raster_best(void)
{
    extern const Raster RASTER_TUNED;
#ifdef __x86_64__
    if (!__builtin_cpu_supports("avx2"))
        return &RASTER_PORTABLE;
#endif
    return &RASTER_TUNED;
}
