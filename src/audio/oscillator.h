/* Periodic waves and noise. A wave is a polynomial of its phase, with its corners rounded over two
 * samples so that a high note does not alias. */
#pragma once

#include "audio/block.h"
#include "audio/instrument.h"

/* A whole turn is 2 to the 32, so that it wraps by itself. */
typedef uint32_t Phase;

/* `turns` is from 0 up to 1. */
Phase phase_of(float turns);
float phase_sine(Phase phase);

/* Writes a block of the layer's wave at `frequency` cycles a sample, and advances `phase`. */
void oscillator_render(const Layer *layer, float frequency, Phase *phase, float *samples);

/* Seeds that are this far apart give unrelated noise. */
#define NOISE_SEED_STRIDE 0x9E3779B9u

/* The next value of white noise, from -1 to 1. Any seed will do. */
static inline float noise_next(uint32_t *seed)
{
    const uint32_t multiplier = 1664525, increment = 1013904223; /* a linear congruence */
    *seed = *seed * multiplier + increment;
    return (float)(int32_t)*seed / -(float)INT32_MIN;
}

/* Writes a block of white noise in which only a share `density` of the samples are not zero. */
void noise_render(uint32_t *seed, float density, float *samples);
