#include "audio/oscillator.h"

#include <math.h>
#include <string.h>

#include "audio/block.h"
#include "base/geometry.h"

enum { FRACTION_BITS = 32 - WAVE_BITS };

#define PHASE_PER_CYCLE 4294967296.0f
#define HIGHEST_FREQUENCY 0.48f /* cycles a sample */

static void add_harmonic(Wave wave, const Wave sine, int harmonic, float amplitude)
{
    for (int i = 0; i <= WAVE_LENGTH; i++)
        wave[i] += amplitude * sine[i * harmonic % WAVE_LENGTH];
}

void wavetables_build(Wavetables *tables)
{
    for (int i = 0; i <= WAVE_LENGTH; i++)
        tables->sine[i] = sinf(TURN * (float)i / WAVE_LENGTH);

    Wave saw = {0};
    Wave triangle = {0};
    int harmonic = 1;
    for (int band = 0; band < WAVE_BANDS; band++) {
        for (; harmonic <= 1 << band; harmonic++) {
            float falloff = 1.0f / (float)harmonic;
            float sign = harmonic % 4 == 1 ? 1.0f : -1.0f;
            add_harmonic(saw, tables->sine, harmonic, falloff * 4 / TURN);
            if (harmonic % 2 == 1)
                add_harmonic(triangle, tables->sine, harmonic, sign * falloff * falloff);
        }
        memcpy(tables->saw[band], saw, sizeof saw);
        memcpy(tables->triangle[band], triangle, sizeof triangle);
    }
}

static const float *choose_wave(const Wavetables *tables, Source source, float frequency)
{
    if (source == SOURCE_SINE)
        return tables->sine;
    int band = WAVE_BANDS - 1;
    while (band > 0 && frequency * (float)(1 << band) > HIGHEST_FREQUENCY)
        band--;
    return source == SOURCE_TRIANGLE ? tables->triangle[band] : tables->saw[band];
}

static void read_wave(const float *restrict wave, uint32_t phase, uint32_t increment,
                      float *restrict samples)
{
    for (int i = 0; i < BLOCK_FRAMES; i++, phase += increment) {
        const float *pair = wave + (phase >> FRACTION_BITS);
        int32_t fraction = (int32_t)(phase & ((1u << FRACTION_BITS) - 1));
        samples[i] = pair[0] + (pair[1] - pair[0]) * (float)fraction / (1 << FRACTION_BITS);
    }
}

void oscillator_render(const Wavetables *tables, const Layer *layer, float frequency,
                       uint32_t *phase, float *samples)
{
    if (frequency > HIGHEST_FREQUENCY) {
        memset(samples, 0, BLOCK_FRAMES * sizeof *samples);
        return;
    }
    const float *wave = choose_wave(tables, layer->source, frequency);
    uint32_t increment = (uint32_t)(frequency * PHASE_PER_CYCLE);
    read_wave(wave, *phase, increment, samples);
    if (layer->source == SOURCE_PULSE) {
        /* A pulse is the difference of two saws, and so has no offset whatever its width. */
        float shifted[BLOCK_FRAMES];
        read_wave(wave, *phase + (uint32_t)(layer->duty * PHASE_PER_CYCLE), increment, shifted);
        block_add(samples, shifted, -1.0f);
    }
    *phase += increment * BLOCK_FRAMES;
}

void noise_render(uint32_t *seed, float density, float *samples)
{
    /* Sparser sparks are taller, which keeps the power the same. */
    float scale = 1.0f / (density * sqrtf(density));
    uint32_t state = *seed;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        float value = noise_next(&state);
        samples[i] = fabsf(value) <= density ? value * scale : 0.0f;
    }
    *seed = state;
}
