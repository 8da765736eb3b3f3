#include "platform/pacer.h"

#include "platform/monotonic.h"

/* A frame's first tick may run early, and a second only when it is late. The gap between the two
 * is what absorbs jitter. */
#define EARLY_US (MICROS_PER_SECOND / TICKS_PER_SECOND / 2)
#define LATE_US (MICROS_PER_SECOND / TICKS_PER_SECOND / 4)

static int64_t next_tick_us(const Pacer *pacer)
{
    return pacer->origin_us + pacer->ticks * MICROS_PER_SECOND / TICKS_PER_SECOND;
}

Pacer pacer_start(int64_t now_us)
{
    return (Pacer){.origin_us = now_us};
}

int64_t pacer_wake_us(const Pacer *pacer, int64_t now_us)
{
    return next_tick_us(pacer) - now_us <= EARLY_US ? now_us : next_tick_us(pacer);
}

int pacer_take_ticks(Pacer *pacer, int64_t now_us)
{
    for (int count = 1; count <= PACER_MAX_TICKS; count++) {
        pacer->ticks++;
        if (now_us - next_tick_us(pacer) < LATE_US)
            return count;
    }
    *pacer = (Pacer){.origin_us = now_us, .ticks = 1};
    return PACER_MAX_TICKS;
}
