/* A fixed pool of voices that plays notes. */
#pragma once

#include "audio/voice.h"

enum { SYNTH_VOICES = 64 };

typedef struct {
    float rate;
    uint32_t seed;
    uint64_t sounding; /* a bit for each voice */
    Voice voices[SYNTH_VOICES];
    PluckedString strings[SYNTH_VOICES]; /* apart, so that the voices share few cache lines */
} Synth;

/* Silences it at once, and sets the sample rate. */
void synth_reset(Synth *synth, float rate);

/* Starts a note whose length is in seconds. As the pool fills, the faintest voices are faded out
 * to make room; none is ever cut off, so a layer that finds the pool full is left out. */
void synth_play(Synth *synth, const Note *note);

/* Lets every note go within `seconds`. */
void synth_fade(Synth *synth, float seconds);

/* Adds the next block to `bus`. */
void synth_render(Synth *synth, Bus *bus);
