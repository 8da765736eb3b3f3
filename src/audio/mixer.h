/* Plays one tune and any number of cues, and mixes them for the speakers:
 *
 *     tune -> synthesiser -> music volume, ducking -+-> room -> mono -> limiter -> volume
 *     cues -> synthesiser --------------------------+
 *
 * It belongs to one thread, and never allocates. */
#pragma once

#include "audio/limiter.h"
#include "audio/room.h"
#include "audio/sequencer.h"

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
    float age;
    Sequencer sequencer;
} PlayingCue;

typedef struct {
    float rate;
    Wavetables tables;
    const Tune *tune;
    Sequencer sequencer;
    PlayingCue cues[MIXER_CUES];
    uint32_t variation_seed;
    Synth music, effects;
    bool started; /* the gains below jump to the controls on the first block */
    float gain, music_gain;
    Room room;
    Limiter limiter;
} Mixer;

void mixer_init(Mixer *mixer, unsigned rate);

/* Drops all that is playing, and changes the sample rate. */
void mixer_reset(Mixer *mixer, unsigned rate);

/* `step` is clamped to those the cue has. A cue that has only just started on the same step is not
 * doubled: five blasts in one tick would be one sound, far too loud. */
void mixer_play(Mixer *mixer, const Cue *cue, int step, float pan);

/* Writes BLOCK_FRAMES interleaved stereo frames. */
void mixer_render(Mixer *mixer, const MixerControls *controls, int16_t *samples);
