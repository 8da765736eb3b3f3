/* A plucked string, after Karplus and Strong: the shape of the pluck circulates in a delay line one
 * period long, losing a little treble on each lap. The voice's envelope supplies the decay. */
#pragma once

#include <stdint.h>

#include "audio/instrument.h"

enum { PLUCKED_MAX_PERIOD = 4096 };

typedef struct {
    int length, position;
    float loss, loss_memory;     /* a one-pole low-pass */
    float tuning, tuning_memory; /* an all-pass, which supplies the fraction of a sample */
    float line[PLUCKED_MAX_PERIOD];
} PluckedString;

/* A note whose period does not fit the line, or is under four samples, moves by octaves. */
void plucked_start(PluckedString *string, const Layer *layer, float hz, float rate, uint32_t seed);

void plucked_render(PluckedString *string, float *samples);
