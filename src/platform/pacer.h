/* Holds the game to 60 ticks a second, whatever the display's refresh rate. */
#pragma once

#include <stdint.h>

/* After a longer stall the lost time is let go, so that play does not leap ahead unseen. */
enum { PACER_MAX_TICKS = 8 };

typedef struct {
    int64_t origin_us;
    int64_t ticks; /* run since then */
} Pacer;

/* The first tick is due at once. */
Pacer pacer_start(int64_t now_us);

/* When to wake for the next tick: `now_us` if it is near enough to run straight away. */
int64_t pacer_wake_us(const Pacer *pacer, int64_t now_us);

/* How many ticks to run before the next frame: at least one. Near 60 Hz it is exactly one for as
 * long as possible, however the wake-ups jitter. */
int pacer_take_ticks(Pacer *pacer, int64_t now_us);
