#include "audio/limiter.h"

#include <math.h>
#include <stdbool.h>

#define RECOVERY_SECONDS 0.12f
#define RECOVERED 0.999f

void limiter_reset(Limiter *limiter, float rate)
{
    *limiter = (Limiter){
        .waiting_limit = 1,
        .gain = 1,
        .recovery = 1 - expf(-BLOCK_FRAMES / (rate * RECOVERY_SECONDS)),
    };
}

Bus *limiter_begin(Limiter *limiter)
{
    Bus *bus = &limiter->buses[limiter->mixing];
    *bus = (Bus){0};
    return bus;
}

static bool reaches_ceiling(const Bus *bus)
{
    int over = 0;
    for (int i = 0; i < BLOCK_FRAMES; i++)
        over |= (fabsf(bus->left[i]) > LIMITER_CEILING) | (fabsf(bus->right[i]) > LIMITER_CEILING);
    return over;
}

static float bearable_gain(const Bus *bus)
{
    if (!reaches_ceiling(bus))
        return 1;
    float peak = 0;
    for (int i = 0; i < BLOCK_FRAMES; i++)
        peak = fmaxf(peak, fmaxf(fabsf(bus->left[i]), fabsf(bus->right[i])));
    return LIMITER_CEILING / peak;
}

Bus *limiter_finish(Limiter *limiter)
{
    float limit = bearable_gain(&limiter->buses[limiter->mixing]);
    float recovered =
        limiter->gain > RECOVERED ? 1 : limiter->gain + (1 - limiter->gain) * limiter->recovery;
    float gain = fminf(recovered, fminf(limit, limiter->waiting_limit));

    limiter->mixing = !limiter->mixing;
    Bus *ready = &limiter->buses[limiter->mixing];
    block_ramp(ready->left, limiter->gain, gain);
    block_ramp(ready->right, limiter->gain, gain);
    limiter->waiting_limit = limit;
    limiter->gain = gain;
    return ready;
}
