#include "audio/envelope.h"

#include <math.h>

#define INAUDIBLE 0.001f /* -60 dB, to which decay and release times are measured */
#define FINISHED 0.003f  /* a voice is not worth computing 50 dB below its own peak... */
#define MASKED 0.00025f  /* ...or at -72 dBFS, about as far below the music */

static float fall_per_step(float seconds, float step_seconds)
{
    return powf(INAUDIBLE, step_seconds / seconds);
}

void envelope_start(Envelope *envelope, const EnvelopeShape *shape, float gain, float held_seconds,
                    float step_seconds)
{
    *envelope = (Envelope){
        .stage = ENVELOPE_ATTACK,
        .rise = step_seconds / shape->attack,
        .decay = fall_per_step(shape->decay, step_seconds),
        .sustain = shape->sustain,
        .release = fall_per_step(shape->release, step_seconds),
        .faintest = fmaxf(FINISHED, MASKED / gain),
        .step_seconds = step_seconds,
        .steps_held = (int)ceilf(held_seconds / step_seconds),
    };
    /* A struck sound that is dying faster than its release keeps doing so. */
    if (shape->sustain == 0)
        envelope->release = fminf(envelope->release, envelope->decay);
}

void envelope_fade(Envelope *envelope, float seconds)
{
    envelope->release = fminf(envelope->release, fall_per_step(seconds, envelope->step_seconds));
    envelope->steps_held = 0;
    envelope->fading = true;
}

float envelope_step(Envelope *envelope)
{
    if (envelope->stage != ENVELOPE_DONE && envelope->steps_held-- <= 0)
        envelope->stage = ENVELOPE_RELEASE;
    switch (envelope->stage) {
    case ENVELOPE_ATTACK:
        envelope->level = fminf(envelope->level + envelope->rise, 1);
        if (envelope->level >= 1)
            envelope->stage = ENVELOPE_DECAY;
        return envelope->level;
    case ENVELOPE_DECAY:
        envelope->level += (envelope->sustain - envelope->level) * (1 - envelope->decay);
        break;
    case ENVELOPE_RELEASE:
        envelope->level *= envelope->release;
        break;
    case ENVELOPE_DONE:
        break;
    }
    if (envelope->level < envelope->faintest) {
        envelope->level = 0;
        envelope->stage = ENVELOPE_DONE;
    }
    return envelope->level;
}
