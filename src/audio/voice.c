#include "audio/voice.h"

#include <math.h>

#include "audio/output.h"
#include "audio/pitch.h"
#include "base/geometry.h"

#define CENTS_PER_SEMITONE 100.0f
#define CENTS_PER_OCTAVE (CENTS_PER_SEMITONE * PITCH_OCTAVE)
#define VIBRATO_ONSET 0.3f /* seconds; a player eases into vibrato */
#define SETTLED 0.01f      /* semitones or octaves left of a gesture that is over */

static FilterKind filter_kind(const Layer *layer)
{
    if (layer->lowpass > 0)
        return FILTER_LOWPASS;
    return layer->bandpass > 0 ? FILTER_BANDPASS : FILTER_HIGHPASS;
}

static void tune_filter(Voice *voice)
{
    filter_tune(&voice->filter, filter_kind(voice->layer), voice->cutoff * exp2f(voice->sweep),
                voice->layer->resonance);
}

static float octaves_above_c4(const Note *note)
{
    return (note->pitch - PITCH_C4) / PITCH_OCTAVE;
}

static float source_hz(const Layer *layer, const Note *note)
{
    float at_c4 = layer->hz > 0 ? layer->hz : layer->ratio * pitch_to_hz(PITCH_C4);
    return at_c4 * exp2f(octaves_above_c4(note) + layer->detune / CENTS_PER_OCTAVE);
}

static float cutoff_hz(const Layer *layer, const Note *note)
{
    float at_c4 = layer->lowpass + layer->bandpass + layer->highpass;
    return at_c4 * exp2f(layer->follow * octaves_above_c4(note));
}

void voice_start(Voice *voice, const Layer *layer, const Note *note, float rate, uint32_t seed)
{
    float block_seconds = BLOCK_FRAMES / rate;
    float hz = source_hz(layer, note);
    *voice = (Voice){
        .layer = layer,
        .rate = rate,
        .block_seconds = block_seconds,
        .wobble_step = phase_of(layer->wobble_rate * block_seconds),
        .frequency = hz / rate,
        .cutoff = cutoff_hz(layer, note) / rate,
        .bend = layer->bend.amount,
        .sweep = layer->sweep.amount,
        .bend_fall = expf(-block_seconds / layer->bend.time),
        .sweep_fall = expf(-block_seconds / layer->sweep.time),
        .gain = decibels_to_gain(note->level + note->instrument->level + layer->level),
        .left = sqrtf((1 - note->pan) / 2),
        .right = sqrtf((1 + note->pan) / 2),
        .room = note->instrument->room,
        .seed = seed,
        .string = voice->string,
    };
    envelope_start(&voice->envelope, &layer->envelope, voice->gain, note->length, block_seconds);
    if (voice->cutoff > 0)
        tune_filter(voice);
    if (layer->source == SOURCE_STRING)
        plucked_start(voice->string, layer, hz, rate, seed);
    /* Noise spreads its power up to half the rate; this keeps what can be heard of it the same. */
    if (layer->source == SOURCE_NOISE)
        voice->gain *= sqrtf(rate / SOUND_RATE_DEFAULT);
}

static float bent_frequency(const Voice *voice)
{
    const Layer *layer = voice->layer;
    float semitones = voice->bend + layer->slide * voice->age;
    if (layer->vibrato > 0) {
        float onset = float_clamp(voice->age / VIBRATO_ONSET, 0, 1);
        semitones += layer->vibrato / CENTS_PER_SEMITONE * onset * phase_sine(voice->wobble);
    }
    return semitones == 0 ? voice->frequency : voice->frequency * exp2f(semitones / PITCH_OCTAVE);
}

/* Returns the block, which is in `scratch` unless the source has a place of its own. */
static const float *render_source(Voice *voice, float *scratch)
{
    const Layer *layer = voice->layer;
    if (layer->source == SOURCE_STRING)
        return plucked_render(voice->string);
    if (layer->source == SOURCE_NOISE)
        noise_render(&voice->seed, layer->crackle > 0 ? layer->crackle / voice->rate : 1, scratch);
    else
        oscillator_render(layer, bent_frequency(voice), &voice->phase, scratch);
    return scratch;
}

static float next_gain(Voice *voice)
{
    float gain = voice->gain * envelope_step(&voice->envelope);
    float tremolo = voice->layer->tremolo;
    return tremolo > 0 ? gain * (1 - tremolo * (1 - phase_sine(voice->wobble)) / 2) : gain;
}

static void add_to_bus(const Voice *voice, const float *samples, Ramp ramp, Bus *bus)
{
    const float left = voice->left, right = voice->right, room = voice->room;
#pragma GCC unroll 4
    for (int i = 0; i < BLOCK_QUADS; i++, ramp.gain += ramp.step) {
        Quad quad = block_const_quads(samples)[i] * ramp.gain;
        block_quads(bus->left)[i] += quad * left;
        block_quads(bus->right)[i] += quad * right;
        block_quads(bus->room)[i] += quad * room;
    }
}

static float settle(float gesture, float fall)
{
    return fabsf(gesture) < SETTLED ? 0 : gesture * fall;
}

static void grow_older(Voice *voice)
{
    voice->age += voice->block_seconds;
    voice->wobble += voice->wobble_step;
    voice->bend = settle(voice->bend, voice->bend_fall);
    if (voice->sweep != 0 && voice->cutoff > 0) {
        voice->sweep = settle(voice->sweep, voice->sweep_fall);
        tune_filter(voice);
    }
}

bool voice_render(Voice *voice, Bus *bus)
{
    float scratch[BLOCK_FRAMES];
    const float *samples = render_source(voice, scratch);
    if (voice->cutoff > 0) {
        filter_run(&voice->filter, samples, scratch);
        samples = scratch;
    }
    float gain = next_gain(voice);
    add_to_bus(voice, samples, ramp_between(voice->last_gain, gain), bus);
    voice->last_gain = gain;
    grow_older(voice);
    return voice->envelope.stage != ENVELOPE_DONE;
}
