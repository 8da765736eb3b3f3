/* The length of a tune, which the cabinet itself never needs. */
#pragma once

#include "audio/tune.h"

/* How long it plays at its written tempo before it repeats. */
static inline float tune_seconds(const Tune *tune)
{
    int bars = 1;
    for (TunePlace place = {0}; tune_next_bar(tune, &place);)
        bars++;
    return (float)bars * tune->beats_per_bar * SECONDS_PER_MINUTE / tune->tempo;
}
