/* Periodic waves and noise. Waves are read from tables that hold only the harmonics below half the
 * sample rate, so a high note does not alias. */
#pragma once

#include <stdint.h>

#include "audio/instrument.h"

enum { WAVE_BITS = 11, WAVE_LENGTH = 1 << WAVE_BITS, WAVE_BANDS = 8 };

/* One cycle, and its first sample again for interpolation. */
typedef float Wave[WAVE_LENGTH + 1];

/* Band n holds the harmonics up to 2 to the n. */
typedef struct {
    Wave sine;
    Wave triangle[WAVE_BANDS];
    Wave saw[WAVE_BANDS];
} Wavetables;

void wavetables_build(Wavetables *tables);

/* Writes a block of the layer's wave at `frequency` cycles a sample, and advances `phase`. */
void oscillator_render(const Wavetables *tables, const Layer *layer, float frequency,
                       uint32_t *phase, float *samples);

/* The next value of white noise, from -1 to 1. Any seed will do. */
static inline float noise_next(uint32_t *seed)
{
    *seed = *seed * 1664525u + 1013904223u;
    return (float)(*seed >> 8) * (1.0f / (1 << 23)) - 1.0f;
}

/* Writes a block of white noise in which only a share `density` of the samples are not zero. */
void noise_render(uint32_t *seed, float density, float *samples);
