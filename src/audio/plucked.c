#include "audio/plucked.h"

#include <math.h>

#include "audio/oscillator.h"
#include "audio/pitch.h"
#include "base/geometry.h"

#define MIN_PERIOD (2.0f * QUAD) /* leaves the line a quad, whatever the bridge delays */
#define DAMPING_HZ 2000.0f       /* where a layer's `damping` is measured */
#define MAX_LAP_LOSS 6.0f        /* decibels */
#define MIN_FRACTION 0.5f        /* an all-pass with less delay than this rings */
#define ROUGHNESS 0.35f          /* noise in the pluck, so that no two are alike */
#define PLUCK_STRENGTH 0.5f      /* root mean square */

/* The pole of the low-pass that loses `decibels` at the angular frequency `omega`. */
static float loss_pole(float decibels, float omega)
{
    float k = (decibels_to_gain(2 * decibels) - 1) / (2 * (1 - cosf(omega)));
    return 2 * k / (2 * k + 1 + sqrtf(4 * k + 1));
}

/* Makes the bridge a low-pass and then an all-pass, whose delays depend on the pitch. Returns the
 * whole samples of the period that are left for the line. The bridge is left as a steady input of 1
 * would leave it. */
static int tune_bridge(Filter *bridge, float period, float pole)
{
    float omega = TURN / period;
    float loss_delay = (float)atan((double)(pole * sinf(omega) / (1 - pole * cosf(omega)))) / omega;
    int length = (int)(period - loss_delay - MIN_FRACTION);
    float fraction = period - loss_delay - (float)length;
    float tuning = sinf((1 - fraction) * omega / 2) / sinf((1 + fraction) * omega / 2);
    float kept = 1 - tuning * tuning;
    FilterStep step = {
        .output = {tuning * (1 - pole), tuning * pole, 1},
        .first = {1 - pole, pole, 0},
        .second = {kept * (1 - pole), kept * pole, -tuning},
    };
    filter_define(bridge, step);
    bridge->memory = (Quad){1, 1 - tuning};
    return length;
}

/* The force on the bridge is a pulse as wide as the plucking point is far along the string. A soft
 * finger rounds it; the first lap only settles that smoothing, so that the ends meet. */
static void pluck(float *shape, int length, const Layer *layer, uint32_t seed)
{
    float smoothing = 1 - expf(-TURN * layer->brightness / (float)length);
    float smoothed = 0;
    for (int lap = 0; lap < 2; lap++) {
        for (int i = 0; i < length; i++) {
            float force = (float)i < layer->duty * (float)length ? 1.0f : 0.0f;
            smoothed += smoothing * (force + ROUGHNESS * noise_next(&seed) - smoothed);
            shape[i] = smoothed;
        }
    }
}

static void normalise(float *shape, int length)
{
    float sum = 0, squares = 0;
    for (int i = 0; i < length; i++) {
        sum += shape[i];
        squares += shape[i] * shape[i];
    }
    float mean = sum / (float)length;
    float power = squares / (float)length - mean * mean;
    float gain = power > 0 ? PLUCK_STRENGTH / sqrtf(power) : 0;
    for (int i = 0; i < length; i++)
        shape[i] = (shape[i] - mean) * gain;
}

void plucked_start(PluckedString *string, const Layer *layer, float hz, float rate, uint32_t seed)
{
    float period = rate / hz;
    while (period > PLUCKED_MAX_PERIOD)
        period /= 2;
    while (period < MIN_PERIOD)
        period *= 2;
    float lap_loss = fminf(layer->damping * period / rate, MAX_LAP_LOSS);
    float pole = loss_pole(lap_loss, TURN * DAMPING_HZ / rate);
    int length = tune_bridge(&string->bridge, period, pole);

    float shape[PLUCKED_MAX_PERIOD];
    pluck(shape, length, layer, seed);
    normalise(shape, length);
    delay_start(&string->line, string->storage, length);
    delay_fill(&string->line, shape);
    string->bridge.memory *= shape[length - 1];
}

const float *plucked_render(PluckedString *string)
{
    float *block = delay_input(&string->line);
    filter_run(&string->bridge, delay_output(&string->line), block);
    delay_advance(&string->line);
    return block;
}
