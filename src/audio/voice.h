/* One layer of one sounding note. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "audio/block.h"
#include "audio/envelope.h"
#include "audio/filter.h"
#include "audio/oscillator.h"
#include "audio/plucked.h"
#include "audio/score.h"

typedef struct {
    const Layer *layer;
    float rate, block_seconds;
    float age;         /* seconds */
    float frequency;   /* cycles a sample, before any bend */
    float cutoff;      /* cycles a sample, before any sweep; 0 if there is no filter */
    float bend, sweep; /* what remains of each gesture */
    float bend_fall, sweep_fall;
    float gain, last_gain;
    float left, right, room;
    Phase phase;
    Phase wobble, wobble_step; /* the slow wave that drives vibrato and tremolo */
    uint32_t seed;
    Envelope envelope;
    Filter filter;
    PluckedString *string; /* storage that the owner provides */
} Voice;

/* The note's length is in seconds, and its start is ignored. `voice->string` must be set. */
void voice_start(Voice *voice, const Layer *layer, const Note *note, float rate, uint32_t seed);

/* Adds the next block to `bus`. Returns false once the note has died away. */
bool voice_render(Voice *voice, Bus *bus);
