#include "audio/oscillator.h"

#include <math.h>
#include <string.h>

#include "base/geometry.h"

#define HALF_TURN 0x80000000u
#define QUARTER_TURN 0x40000000u
#define HIGHEST_FREQUENCY 0.48f          /* cycles a sample */
#define LOWEST_FREQUENCY 1e-5f           /* where a long slide down ends */
#define TRIANGLE_PEAK (TURN * TURN / 32) /* gives it a fundamental as tall as a sine */

typedef uint32_t Bits __attribute__((vector_size(sizeof(Quad))));

Phase phase_of(float turns)
{
    return (Phase)(turns * 2 * HALF_TURN);
}

/* From -1 to 1: it starts at 0, and jumps half way round. */
static inline float centred(Phase phase)
{
    return (float)(int32_t)phase / HALF_TURN;
}

/* A least-squares fit with the zeros of a sine, whose error is below -90 dB. */
static inline float sine(Phase phase)
{
    float x = centred(phase), xx = x * x;
    return x * (1 - xx) * (3.1415358f + xx * (-2.0249736f + xx * (0.5181195f - xx * 0.0642177f)));
}

float phase_sine(Phase phase)
{
    return sine(phase);
}

/* 1 at a corner, falling to 0 at `samples_away` = 1 and staying there. */
static inline float nearness(float samples_away)
{
    float left = 1 - samples_away;
    return (left + fabsf(left)) / 2;
}

/* Here and below, `steps` is the number of samples in half a turn. */
static inline float saw(Phase phase, float steps)
{
    float x = centred(phase + HALF_TURN);
    float near_jump = nearness((1 - fabsf(x)) * steps);
    return copysignf(near_jump * near_jump, x) - x;
}

static inline float triangle(Phase phase, float steps)
{
    float height = fabsf(centred(phase + QUARTER_TURN));
    float foot = nearness(height * steps), crest = nearness((1 - height) * steps);
    height += (foot * foot * foot - crest * crest * crest) * (1 / (3 * steps));
    return TRIANGLE_PEAK * (2 * height - 1);
}

static void render_wave(const Layer *layer, Phase phase, Phase increment, float *restrict samples)
{
    float steps = HALF_TURN / (float)increment;
    if (layer->source == SOURCE_SINE) {
        for (int i = 0; i < BLOCK_FRAMES; i++, phase += increment)
            samples[i] = sine(phase);
    } else if (layer->source == SOURCE_TRIANGLE) {
        for (int i = 0; i < BLOCK_FRAMES; i++, phase += increment)
            samples[i] = triangle(phase, steps);
    } else if (layer->source == SOURCE_SAW) {
        for (int i = 0; i < BLOCK_FRAMES; i++, phase += increment)
            samples[i] = saw(phase, steps);
    } else {
        /* A pulse is the difference of two saws, and so has no offset whatever its width. */
        Phase width = phase_of(layer->duty);
        for (int i = 0; i < BLOCK_FRAMES; i++, phase += increment)
            samples[i] = saw(phase, steps) - saw(phase + width, steps);
    }
}

void oscillator_render(const Layer *layer, float frequency, Phase *phase, float *samples)
{
    if (frequency > HIGHEST_FREQUENCY || frequency < LOWEST_FREQUENCY) {
        memset(samples, 0, BLOCK_FRAMES * sizeof *samples);
        return;
    }
    Phase increment = phase_of(frequency);
    render_wave(layer, *phase, increment, samples);
    *phase += increment * BLOCK_FRAMES;
}

/* Four of Marsaglia's xorshift generators, which need no multiplication. */
static inline Quad next_quad(Bits *bits)
{
    *bits ^= *bits << 13;
    *bits ^= *bits >> 17;
    *bits ^= *bits << 5;
    return __builtin_convertvector((IntQuad)*bits, Quad) / (float)HALF_TURN;
}

void noise_render(uint32_t *seed, float density, float *samples)
{
    Bits bits = {0};
    for (int lane = 0; lane < QUAD; lane++) {
        noise_next(seed);
        bits[lane] = *seed;
    }
    /* Sparser sparks are taller, which keeps the power the same. */
    float scale = 1.0f / (density * sqrtf(density));
    for (int i = 0; i < BLOCK_QUADS; i++) {
        Quad value = next_quad(&bits);
        IntQuad is_spark = value * value <= density * density;
        block_quads(samples)[i] = (Quad)((IntQuad)(value * scale) & is_spark);
    }
}
