/* The loudness of one note over time: an even rise from 0 to 1, a decay towards the sustain level
 * while the note is held, and a release. It ends on exactly 0. */
#pragma once

#include <stdbool.h>

#include "audio/instrument.h"

typedef enum { ENVELOPE_DONE, ENVELOPE_ATTACK, ENVELOPE_DECAY, ENVELOPE_RELEASE } EnvelopeStage;

typedef struct {
    EnvelopeStage stage;
    float level;
    float rise, decay, sustain, release; /* for one step */
    float faintest;                      /* the level at which it ends */
    float step_seconds;
    int steps_held;
    bool fading; /* it was told to end early */
} Envelope;

/* `gain` is what a level of 1 will be played at. A quiet note is lost in the mix, and ends, sooner.
 */
void envelope_start(Envelope *envelope, const EnvelopeShape *shape, float gain, float held_seconds,
                    float step_seconds);

/* Releases now, taking at most `seconds`. */
void envelope_fade(Envelope *envelope, float seconds);

/* Advances one step and returns the level. */
float envelope_step(Envelope *envelope);
