#include "audio/limiter.h"

#include <math.h>

#define RECOVERY_SECONDS 0.12f

void limiter_reset(Limiter *limiter, float rate)
{
    *limiter = (Limiter){
        .waiting_limit = 1,
        .gain = 1,
        .recovery = 1 - expf(-BLOCK_FRAMES / (rate * RECOVERY_SECONDS)),
    };
}

static float raise_to_peak(float peak, const float *samples)
{
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        if (fabsf(samples[i]) > peak)
            peak = fabsf(samples[i]);
    }
    return peak;
}

void limiter_run(Limiter *limiter, Bus *bus)
{
    float peak = raise_to_peak(raise_to_peak(LIMITER_CEILING, bus->left), bus->right);
    float limit = LIMITER_CEILING / peak;
    float recovered = limiter->gain + (1 - limiter->gain) * limiter->recovery;
    float gain = fminf(recovered, fminf(limit, limiter->waiting_limit));

    Bus ready = limiter->waiting;
    block_ramp(ready.left, limiter->gain, gain);
    block_ramp(ready.right, limiter->gain, gain);
    limiter->waiting = *bus;
    limiter->waiting_limit = limit;
    limiter->gain = gain;
    *bus = ready;
}
