#include "audio/filter.h"

#include <math.h>

#include "base/geometry.h"

#define HIGHEST_CUTOFF 0.45f
#define NEGLIGIBLE 1e-15f /* flushed to zero before it can become a slow denormal */

static Quad weigh(FilterWeights weights, Quad input, Quad first, Quad second)
{
    return weights.input * input + weights.first * first + weights.second * second;
}

/* Follows three causes through four steps, each in a lane of its own. */
void filter_define(Filter *filter, FilterStep step)
{
    enum { IMPULSE, FIRST, SECOND };
    Quad input = {1, 0, 0, 0}, first = {0, 1, 0, 0}, second = {0, 0, 1, 0};
    Quad out[QUAD];
    for (int i = 0; i < QUAD; i++) {
        out[i] = weigh(step.output, input, first, second);
        Quad next_first = weigh(step.first, input, first, second);
        second = weigh(step.second, input, first, second);
        first = next_first;
        input = (Quad){0};
        filter->to_input[QUAD - 1 - i].memory = (Quad){first[IMPULSE], second[IMPULSE]};
    }
    Quad heard = {out[0][IMPULSE], out[1][IMPULSE], out[2][IMPULSE], out[3][IMPULSE]};
    for (int i = 0; i < QUAD; i++) {
        filter->to_input[i].output = heard;
        heard = (Quad){0, heard[0], heard[1], heard[2]};
    }
    for (int lane = FIRST; lane <= SECOND; lane++) {
        filter->to_memory[lane - FIRST] = (FilterResponse){
            .output = {out[0][lane], out[1][lane], out[2][lane], out[3][lane]},
            .memory = {first[lane], second[lane]},
        };
    }
}

static FilterWeights output_weights(FilterKind kind, FilterWeights band, FilterWeights low,
                                    float damping)
{
    if (kind == FILTER_LOWPASS)
        return low;
    FilterWeights peak = {damping * band.input, damping * band.first, damping * band.second};
    if (kind == FILTER_BANDPASS)
        return peak;
    return (FilterWeights){1 - peak.input - low.input, -peak.first - low.first,
                           -peak.second - low.second};
}

/* The memories are the integrators of the band and of the low output. */
void filter_tune(Filter *filter, FilterKind kind, float cutoff, float resonance)
{
    float g = (float)tan((double)(TURN / 2 * float_clamp(cutoff, 0, HIGHEST_CUTOFF)));
    float damping = 1 / resonance;
    float a = 1 / (1 + g * (g + damping));
    FilterWeights band = {g * a, a, -g * a};
    FilterWeights low = {g * g * a, g * a, 1 - g * g * a};
    FilterStep step = {
        .output = output_weights(kind, band, low, damping),
        .first = {2 * band.input, 2 * band.first - 1, 2 * band.second},
        .second = {2 * low.input, 2 * low.first, 2 * low.second - 1},
    };
    filter_define(filter, step);
}

static inline FilterResponse respond(const FilterResponse *to, float first, float second)
{
    return (FilterResponse){to[0].output * first + to[1].output * second,
                            to[0].memory * first + to[1].memory * second};
}

void filter_run(Filter *filter, const float *input, float *output)
{
    const Filter tuned = *filter;
    Quad memory = tuned.memory;
    for (int i = 0; i < BLOCK_QUADS; i++) {
        Quad in = block_const_quads(input)[i];
        FilterResponse early = respond(tuned.to_input, in[0], in[1]);
        FilterResponse late = respond(tuned.to_input + 2, in[2], in[3]);
        FilterResponse past = respond(tuned.to_memory, memory[0], memory[1]);
        block_quads(output)[i] = early.output + late.output + past.output;
        memory = early.memory + late.memory + past.memory;
    }
    if (fabsf(memory[0]) + fabsf(memory[1]) < NEGLIGIBLE)
        memory = (Quad){0};
    filter->memory = memory;
}
