#include "audio/synth.h"

#include <stddef.h>

enum { SPARE_VOICES = 16 };

#define MAKE_ROOM_SECONDS 0.02f

_Static_assert(SYNTH_VOICES == 64, "a voice is a bit of Synth.sounding");

static uint64_t bit_of(int voice)
{
    return UINT64_C(1) << voice;
}

static int first_of(uint64_t voices)
{
    return __builtin_ctzll(voices);
}

static int last_of(uint64_t voices)
{
    return SYNTH_VOICES - 1 - __builtin_clzll(voices);
}

static uint64_t without_first(uint64_t voices)
{
    return voices & (voices - 1);
}

void synth_reset(Synth *synth, float rate)
{
    synth->rate = rate;
    synth->seed = 0;
    synth->sounding = 0;
}

static void fade_faintest(Synth *synth)
{
    Voice *faintest = NULL;
    for (uint64_t rest = synth->sounding; rest; rest = without_first(rest)) {
        Voice *voice = &synth->voices[first_of(rest)];
        if (voice->envelope.stage != ENVELOPE_ATTACK && !voice->envelope.fading &&
            (!faintest || voice->last_gain < faintest->last_gain))
            faintest = voice;
    }
    if (faintest)
        envelope_fade(&faintest->envelope, MAKE_ROOM_SECONDS);
}

static void play_layer(Synth *synth, const Layer *layer, const Note *note)
{
    uint64_t idle = ~synth->sounding;
    if (__builtin_popcountll(idle) <= SPARE_VOICES)
        fade_faintest(synth);
    if (!idle)
        return;
    /* Strings keep to one end, so that most of their storage is never touched, nor resident. */
    int place = layer->source == SOURCE_STRING ? first_of(idle) : last_of(idle);
    synth->sounding |= bit_of(place);
    synth->seed += NOISE_SEED_STRIDE;
    synth->voices[place].string = &synth->strings[place];
    voice_start(&synth->voices[place], layer, note, synth->rate, synth->seed);
}

void synth_play(Synth *synth, const Note *note)
{
    for (int i = 0; i < note->instrument->layer_count; i++)
        play_layer(synth, &note->instrument->layers[i], note);
}

void synth_fade(Synth *synth, float seconds)
{
    for (uint64_t rest = synth->sounding; rest; rest = without_first(rest))
        envelope_fade(&synth->voices[first_of(rest)].envelope, seconds);
}

void synth_render(Synth *synth, Bus *bus)
{
    for (uint64_t rest = synth->sounding; rest; rest = without_first(rest)) {
        if (!voice_render(&synth->voices[first_of(rest)], bus))
            synth->sounding &= ~bit_of(first_of(rest));
    }
}
