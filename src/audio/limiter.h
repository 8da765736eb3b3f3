/* Keeps every sample under a ceiling without clipping. It looks one block ahead, so the gain is
 * already down when a peak arrives. */
#pragma once

#include "audio/block.h"

#define LIMITER_CEILING 0.79f /* -2 dBFS, which leaves room for peaks between samples */

typedef struct {
    Bus waiting;
    float waiting_limit; /* the most gain that the waiting block can bear */
    float gain;
    float recovery;
} Limiter;

void limiter_reset(Limiter *limiter, float rate);

/* Takes the block in `bus`, and puts the one before it there, limited. */
void limiter_run(Limiter *limiter, Bus *bus);
