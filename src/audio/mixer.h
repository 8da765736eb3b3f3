/* Plays one tune and any number of cues, and mixes them for the speakers:
 *
 *     tune -> synthesiser -> music volume, ducking -+-> room -> mono -> limiter -> volume
 *     cues -> synthesiser --------------------------+
 *
 * It belongs to one thread, and never allocates. */
#pragma once

#include "audio/conductor.h"
#include "audio/limiter.h"
#include "audio/room.h"

enum { MIXER_CUES = 24 };

/* A change of tune or gain takes effect smoothly. */
typedef struct {
    const Tune *tune; /* NULL for no music */
    float tempo;      /* a factor of the written tempo */
    float gain, music_gain;
    bool mono;
} MixerControls;

typedef struct {
    const Cue *cue; /* NULL when the slot is free */
    int step;
    Sequencer sequencer; /* its position is the seconds since the cue began */
} PlayingCue;

typedef struct {
    float rate;
    Conductor conductor;
    PlayingCue cues[MIXER_CUES];
    uint32_t variation_seed;
    Synth music, effects;
    float gain, music_gain;
    float ringing_seconds; /* until the room is silent, and there is nothing to compute */
    Room room;
    Limiter limiter;
} Mixer;

/* Starts it afresh, with nothing playing. */
void mixer_reset(Mixer *mixer, unsigned rate);

/* `step` is clamped to those the cue has. A cue that has only just started on the same step is not
 * doubled: five blasts in one tick would be one sound, far too loud. */
void mixer_play(Mixer *mixer, const Cue *cue, int step, float pan);

/* Writes BLOCK_FRAMES interleaved stereo frames. */
void mixer_render(Mixer *mixer, const MixerControls *controls, int16_t *samples);
