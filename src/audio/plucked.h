/* A plucked string, after Karplus and Strong: the shape of the pluck circulates in a delay line one
 * period long, losing a little treble on each lap. The voice's envelope supplies the decay. */
#pragma once

#include "audio/delay.h"
#include "audio/filter.h"
#include "audio/instrument.h"

enum { PLUCKED_MAX_PERIOD = 4096 };

typedef struct {
    Filter bridge; /* takes the treble, and supplies the period's fraction of a sample */
    Delay line;
    float storage[DELAY_STORAGE(PLUCKED_MAX_PERIOD)];
} PluckedString;

/* A note whose period does not fit the line, or is under eight samples, moves by octaves. */
void plucked_start(PluckedString *string, const Layer *layer, float hz, float rate, uint32_t seed);

/* Returns the next block, which lasts until the next call. */
const float *plucked_render(PluckedString *string);
