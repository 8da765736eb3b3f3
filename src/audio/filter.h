/* A two-pole state-variable filter with trapezoidal integrators, which stays stable while its
 * cutoff is swept. A zeroed Filter is at rest. */
#pragma once

typedef enum { FILTER_LOWPASS, FILTER_BANDPASS, FILTER_HIGHPASS } FilterKind;

/* A weighted sum of the input and the two integrators. */
typedef struct {
    float input, band, low;
} FilterWeights;

typedef struct {
    FilterWeights next_band, next_low, output;
    float band, low;
} Filter;

/* `cutoff` is in cycles a sample, and is kept below half. `resonance` is the Q. */
void filter_tune(Filter *filter, FilterKind kind, float cutoff, float resonance);

/* Filters one block in place. */
void filter_run(Filter *filter, float *samples);
