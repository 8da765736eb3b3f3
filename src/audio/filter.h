/* A linear filter with two numbers of memory. Worked a sample at a time, each sample would wait for
 * the one before; so four steps are solved in advance, and taken at once. A zeroed Filter is at
 * rest. */
#pragma once

#include "audio/block.h"

typedef enum { FILTER_LOWPASS, FILTER_BANDPASS, FILTER_HIGHPASS } FilterKind;

enum { FILTER_MEMORIES = 2 };

/* A weighted sum of the input and the two memories. */
typedef struct {
    float input, first, second;
} FilterWeights;

/* What happens in one sample: the output, and what each memory becomes. */
typedef struct {
    FilterWeights output, first, second;
} FilterStep;

/* What one cause adds to a quad of output, and to the memories after it. */
typedef struct {
    Quad output;
    Quad memory; /* the first two lanes */
} FilterResponse;

typedef struct {
    FilterResponse to_input[QUAD], to_memory[FILTER_MEMORIES];
    Quad memory;
} Filter;

/* Changes what the filter does, and leaves what it remembers. */
void filter_define(Filter *filter, FilterStep step);

/* Makes it a two-pole state-variable filter with trapezoidal integrators, which stays stable while
 * it is swept. `cutoff` is in cycles a sample, and is kept below half. `resonance` is the Q. */
void filter_tune(Filter *filter, FilterKind kind, float cutoff, float resonance);

/* Filters one block. `input` may be `output`, or trail it by a quad or more to feed back. */
void filter_run(Filter *filter, const float *input, float *output);
