/* Keeps every sample under a ceiling without clipping. It looks one block ahead, so the gain is
 * already down when a peak arrives. */
#pragma once

#include "audio/block.h"

#define LIMITER_CEILING 0.79f /* -2 dBFS, which leaves room for peaks between samples */

typedef struct {
    Bus buses[2]; /* one is mixed while the other waits */
    int mixing;
    float waiting_limit; /* the most gain that the waiting block can bear */
    float gain;
    float recovery;
} Limiter;

void limiter_reset(Limiter *limiter, float rate);

/* A silent bus in which to mix the next block. */
Bus *limiter_begin(Limiter *limiter);

/* Takes that block, and returns the one before it, limited. */
Bus *limiter_finish(Limiter *limiter);
