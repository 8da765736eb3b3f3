/* Holds the game to 60 ticks a second, whatever the display's refresh rate.
 *
 * On a 60 Hz display each frame is exactly one tick for as long as possible, however the wake-ups
 * jitter. On any other, frames follow the display and fall between ticks. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* After a longer stall the lost time is let go, so that play does not leap ahead unseen. */
enum { PACER_MAX_TICKS = 8 };

typedef struct {
    int refresh_hz; /* for the caller to set; 0 is taken as 60 */
    int64_t origin_us, frame_us;
    int64_t ticks; /* run since the origin */
} Pacer;

typedef struct {
    int ticks;   /* to run before drawing */
    float blend; /* how far the frame is into the next, 0..1 */
} Pace;

/* The first tick is due at once. */
Pacer pacer_start(int64_t now_us);

/* When to begin the next frame; it may be past. `presented` says that the last one was new, and
 * that the display has just taken it. */
int64_t pacer_wake_us(const Pacer *pacer, int64_t now_us, bool presented);

Pace pacer_begin_frame(Pacer *pacer, int64_t now_us);
