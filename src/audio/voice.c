#include "audio/voice.h"

#include <math.h>

#include "audio/output.h"
#include "audio/pitch.h"

#define CENTS_PER_SEMITONE 100.0f
#define VIBRATO_ONSET 0.3f /* seconds; a player eases into vibrato */
#define SETTLED 0.002f     /* semitones or octaves left of a gesture that is over */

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

void voice_start(Voice *voice, const Layer *layer, const Note *note, float rate, uint32_t seed)
{
    float block_seconds = BLOCK_FRAMES / rate;
    float above_c4 = exp2f((note->pitch - PITCH_C4) / PITCH_OCTAVE);
    float hz = layer->hz > 0 ? layer->hz * above_c4 : layer->ratio * pitch_to_hz(note->pitch);
    hz *= exp2f(layer->detune / CENTS_PER_SEMITONE / PITCH_OCTAVE);
    *voice = (Voice){
        .layer = layer,
        .rate = rate,
        .frequency = hz / rate,
        .cutoff = (layer->lowpass + layer->bandpass + layer->highpass) * above_c4 / rate,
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
    envelope_start(&voice->envelope, &layer->envelope, note->length, block_seconds);
    if (voice->cutoff > 0)
        tune_filter(voice);
    if (layer->source == SOURCE_STRING)
        plucked_start(voice->string, layer, hz, rate, seed);
    /* Noise spreads its power up to half the rate; this keeps what can be heard of it the same. */
    if (layer->source == SOURCE_NOISE)
        voice->gain *= sqrtf(rate / SOUND_RATE_DEFAULT);
}

/* The slow wave that drives vibrato and tremolo. */
static float wobble(const Voice *voice, const Wavetables *tables)
{
    float cycles = voice->age * voice->layer->wobble_rate;
    return tables->sine[(uint64_t)(cycles * WAVE_LENGTH) % WAVE_LENGTH];
}

static float bent_frequency(const Voice *voice, const Wavetables *tables)
{
    const Layer *layer = voice->layer;
    float semitones = voice->bend + layer->slide * voice->age;
    if (layer->vibrato > 0) {
        float depth = layer->vibrato / CENTS_PER_SEMITONE * fminf(voice->age / VIBRATO_ONSET, 1);
        semitones += depth * wobble(voice, tables);
    }
    return semitones == 0 ? voice->frequency : voice->frequency * exp2f(semitones / PITCH_OCTAVE);
}

static void render_source(Voice *voice, const Wavetables *tables, float *samples)
{
    const Layer *layer = voice->layer;
    if (layer->source == SOURCE_STRING)
        plucked_render(voice->string, samples);
    else if (layer->source == SOURCE_NOISE)
        noise_render(&voice->seed, layer->crackle > 0 ? layer->crackle / voice->rate : 1, samples);
    else
        oscillator_render(tables, layer, bent_frequency(voice, tables), &voice->phase, samples);
}

static float settle(float gesture, float fall)
{
    return fabsf(gesture) < SETTLED ? 0 : gesture * fall;
}

void voice_render(Voice *voice, const Wavetables *tables, Bus *bus)
{
    float samples[BLOCK_FRAMES];
    render_source(voice, tables, samples);
    if (voice->cutoff > 0) {
        if (voice->sweep != 0)
            tune_filter(voice);
        filter_run(&voice->filter, samples);
    }

    float tremolo = 1 - voice->layer->tremolo * (1 - wobble(voice, tables)) / 2;
    float gain = voice->gain * tremolo * envelope_step(&voice->envelope);
    block_ramp(samples, voice->last_gain, gain);
    block_add(bus->left, samples, voice->left);
    block_add(bus->right, samples, voice->right);
    block_add(bus->room, samples, voice->room);

    voice->last_gain = gain;
    voice->age += BLOCK_FRAMES / voice->rate;
    voice->bend = settle(voice->bend, voice->bend_fall);
    voice->sweep = settle(voice->sweep, voice->sweep_fall);
}
