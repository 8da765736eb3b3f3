#include "audio/filter.h"

#include <math.h>

#include "audio/block.h"
#include "base/geometry.h"

#define HIGHEST_CUTOFF 0.45f
#define NEGLIGIBLE 1e-15f /* flushed to zero before it can become a slow denormal */

static FilterWeights output_weights(FilterKind kind, FilterWeights band, FilterWeights low,
                                    float damping)
{
    if (kind == FILTER_LOWPASS)
        return low;
    FilterWeights peak = {damping * band.input, damping * band.band, damping * band.low};
    if (kind == FILTER_BANDPASS)
        return peak;
    return (FilterWeights){1 - peak.input - low.input, -peak.band - low.band, -peak.low - low.low};
}

/* The loop is solved here, so that each sample is three sums that do not wait for each other. */
void filter_tune(Filter *filter, FilterKind kind, float cutoff, float resonance)
{
    float g = tanf(TURN / 2 * fminf(cutoff, HIGHEST_CUTOFF));
    float damping = 1 / resonance;
    float a = 1 / (1 + g * (g + damping));
    FilterWeights band = {g * a, a, -g * a};
    FilterWeights low = {g * g * a, g * a, 1 - g * g * a};
    filter->next_band = (FilterWeights){2 * band.input, 2 * band.band - 1, 2 * band.low};
    filter->next_low = (FilterWeights){2 * low.input, 2 * low.band, 2 * low.low - 1};
    filter->output = output_weights(kind, band, low, damping);
}

static inline float weigh(FilterWeights weights, float input, float band, float low)
{
    return weights.input * input + weights.band * band + weights.low * low;
}

void filter_run(Filter *filter, float *samples)
{
    const Filter tuned = *filter;
    float band = filter->band;
    float low = filter->low;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        float input = samples[i];
        samples[i] = weigh(tuned.output, input, band, low);
        float next_band = weigh(tuned.next_band, input, band, low);
        low = weigh(tuned.next_low, input, band, low);
        band = next_band;
    }
    filter->band = fabsf(band) < NEGLIGIBLE ? 0 : band;
    filter->low = fabsf(low) < NEGLIGIBLE ? 0 : low;
}
