#include "audio/synth.h"

#include <stddef.h>

enum { SPARE_VOICES = 16 };

#define MAKE_ROOM_SECONDS 0.02f
#define SEED_STRIDE 0x9E3779B9u

void synth_reset(Synth *synth, float rate)
{
    synth->rate = rate;
    synth->seed = 0;
    for (int i = 0; i < SYNTH_VOICES; i++)
        synth->voices[i] = (Voice){.string = &synth->strings[i]};
}

static Voice *take_voice(Synth *synth)
{
    Voice *idle = NULL;
    Voice *faintest = NULL;
    int idle_count = 0;
    for (Voice *voice = synth->voices; voice < synth->voices + SYNTH_VOICES; voice++) {
        if (!voice_is_sounding(voice)) {
            idle = idle ? idle : voice;
            idle_count++;
        } else if (voice->envelope.stage != ENVELOPE_ATTACK && !voice->envelope.fading &&
                   (!faintest || voice->last_gain < faintest->last_gain)) {
            faintest = voice;
        }
    }
    if (idle_count <= SPARE_VOICES && faintest)
        envelope_fade(&faintest->envelope, MAKE_ROOM_SECONDS);
    return idle;
}

void synth_play(Synth *synth, const Note *note)
{
    for (int i = 0; i < note->instrument->layer_count; i++) {
        Voice *voice = take_voice(synth);
        if (!voice)
            return;
        synth->seed += SEED_STRIDE;
        voice_start(voice, &note->instrument->layers[i], note, synth->rate, synth->seed);
    }
}

void synth_fade(Synth *synth, float seconds)
{
    for (int i = 0; i < SYNTH_VOICES; i++) {
        if (voice_is_sounding(&synth->voices[i]))
            envelope_fade(&synth->voices[i].envelope, seconds);
    }
}

void synth_render(Synth *synth, const Wavetables *tables, Bus *bus)
{
    for (int i = 0; i < SYNTH_VOICES; i++) {
        if (voice_is_sounding(&synth->voices[i]))
            voice_render(&synth->voices[i], tables, bus);
    }
}
