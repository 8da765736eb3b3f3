#include "audio/plucked.h"

#include <math.h>

#include "audio/block.h"
#include "audio/oscillator.h"
#include "audio/pitch.h"
#include "base/geometry.h"

#define MIN_PERIOD 4.0f
#define DAMPING_HZ 2000.0f  /* where a layer's `damping` is measured */
#define MAX_LAP_LOSS 6.0f   /* decibels */
#define MIN_FRACTION 0.5f   /* an all-pass with less delay than this rings */
#define ROUGHNESS 0.35f     /* noise in the pluck, so that no two are alike */
#define PLUCK_STRENGTH 0.5f /* root mean square */

/* The pole of the low-pass that loses `decibels` at the angular frequency `omega`. */
static float loss_pole(float decibels, float omega)
{
    float k = (decibels_to_gain(2 * decibels) - 1) / (2 * (1 - cosf(omega)));
    return 2 * k / (2 * k + 1 + sqrtf(4 * k + 1));
}

/* Shares the period between the line and the two filters, whose delays depend on the pitch. */
static void tune(PluckedString *string, float period)
{
    float omega = TURN / period;
    float loss_delay = atan2f(string->loss * sinf(omega), 1 - string->loss * cosf(omega)) / omega;
    string->length = (int)(period - loss_delay - MIN_FRACTION);
    float fraction = period - loss_delay - (float)string->length;
    string->tuning = sinf((1 - fraction) * omega / 2) / sinf((1 + fraction) * omega / 2);
}

/* The force on the bridge is a pulse as wide as the plucking point is far along the string. A soft
 * finger rounds it; the first lap only settles that smoothing, so that the ends meet. */
static void pluck(PluckedString *string, const Layer *layer, uint32_t seed)
{
    float length = (float)string->length;
    float smoothing = 1 - expf(-TURN * layer->brightness / length);
    float smoothed = 0;
    for (int i = 0; i < 2 * string->length; i++) {
        int place = i % string->length;
        float force = (float)place < layer->duty * length ? 1.0f : 0.0f;
        smoothed += smoothing * (force + ROUGHNESS * noise_next(&seed) - smoothed);
        string->line[place] = smoothed;
    }
}

static void normalise(float *line, int length)
{
    float mean = 0;
    for (int i = 0; i < length; i++)
        mean += line[i] / (float)length;
    float power = 0;
    for (int i = 0; i < length; i++)
        power += (line[i] - mean) * (line[i] - mean) / (float)length;
    float gain = power > 0 ? PLUCK_STRENGTH / sqrtf(power) : 0;
    for (int i = 0; i < length; i++)
        line[i] = (line[i] - mean) * gain;
}

void plucked_start(PluckedString *string, const Layer *layer, float hz, float rate, uint32_t seed)
{
    float period = rate / hz;
    while (period > PLUCKED_MAX_PERIOD)
        period /= 2;
    while (period < MIN_PERIOD)
        period *= 2;
    float lap_loss = fminf(layer->damping * period / rate, MAX_LAP_LOSS);
    string->loss = loss_pole(lap_loss, TURN * DAMPING_HZ / rate);
    tune(string, period);
    pluck(string, layer, seed);
    normalise(string->line, string->length);
    string->position = 0;
    string->loss_memory = string->line[string->length - 1];
    string->tuning_memory = string->loss_memory * (1 - string->tuning);
}

void plucked_render(PluckedString *string, float *samples)
{
    const float loss = string->loss;
    const float tuning = string->tuning;
    float damped = string->loss_memory;
    float memory = string->tuning_memory;
    int position = string->position;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        damped = (1 - loss) * string->line[position] + loss * damped;
        float delayed = tuning * damped + memory;
        memory = (1 - tuning * tuning) * damped - tuning * memory;
        string->line[position] = delayed;
        samples[i] = delayed;
        if (++position == string->length)
            position = 0;
    }
    string->loss_memory = damped;
    string->tuning_memory = memory;
    string->position = position;
}
