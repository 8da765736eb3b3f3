#include "audio/mixer.h"

#include <math.h>
#include <string.h>

#include "audio/output.h"
#include "audio/pitch.h"
#include "base/common.h"

#define SAME_MOMENT_SECONDS 0.03f
#define GAIN_FALL_SECONDS 0.015f /* time constants: the music gives way fast and returns gently */
#define MUSIC_RISE_SECONDS 0.25f
#define GAIN_ARRIVED 1e-5f

void mixer_reset(Mixer *mixer, unsigned rate)
{
    mixer->rate = (float)rate;
    mixer->variation_seed = 0;
    mixer->ringing_seconds = 0;
    for (int i = 0; i < MIXER_CUES; i++)
        mixer->cues[i] = (PlayingCue){0};
    conductor_reset(&mixer->conductor);
    synth_reset(&mixer->music, mixer->rate);
    synth_reset(&mixer->effects, mixer->rate);
    room_reset(&mixer->room, mixer->rate);
    limiter_reset(&mixer->limiter, mixer->rate);
}

static Score pick_variation(Mixer *mixer, const Cue *cue)
{
    float share = fabsf(noise_next(&mixer->variation_seed));
    return cue->variations[(int)(share * (float)cue->variation_count) % cue->variation_count];
}

static bool has_just_started(const Mixer *mixer, const Cue *cue, int step)
{
    for (const PlayingCue *other = mixer->cues; other < mixer->cues + MIXER_CUES; other++) {
        if (other->cue == cue && other->step == step &&
            other->sequencer.position < SAME_MOMENT_SECONDS)
            return true;
    }
    return false;
}

static PlayingCue *free_or_oldest_slot(Mixer *mixer)
{
    PlayingCue *oldest = mixer->cues;
    for (PlayingCue *slot = mixer->cues; slot < mixer->cues + MIXER_CUES; slot++) {
        if (!slot->cue)
            return slot;
        if (slot->sequencer.position > oldest->sequencer.position)
            oldest = slot;
    }
    return oldest;
}

void mixer_play(Mixer *mixer, const Cue *cue, int step, float pan)
{
    step = int_clamp(step, 0, cue->step_count - 1);
    if (has_just_started(mixer, cue, step))
        return;
    Sequencer sequencer = {.score = pick_variation(mixer, cue), .pan = pan};
    sequencer.transposition = cue->steps[step] + cue->vary * noise_next(&mixer->variation_seed);
    *free_or_oldest_slot(mixer) = (PlayingCue){cue, step, sequencer};
}

/* Returns the decibels by which the cues now playing want the music lowered. */
static float advance_cues(Mixer *mixer, float seconds)
{
    float duck = 0;
    for (PlayingCue *playing = mixer->cues; playing < mixer->cues + MIXER_CUES; playing++) {
        if (!playing->cue)
            continue;
        sequencer_advance(&playing->sequencer, &mixer->effects, seconds, 1);
        duck = fmaxf(duck, playing->cue->duck);
        if (playing->sequencer.position > playing->cue->seconds)
            playing->cue = NULL;
    }
    return duck;
}

/* A gain that has moved a share of the way to `target`. */
static float approach(float gain, float target, float share)
{
    float next = gain + (target - gain) * share;
    return fabsf(target - next) < GAIN_ARRIVED ? target : next;
}

static void add_music(Mixer *mixer, float target_gain, float seconds, Bus *bus)
{
    float from = mixer->music_gain;
    float time = target_gain < from ? GAIN_FALL_SECONDS : MUSIC_RISE_SECONDS;
    mixer->music_gain = approach(from, target_gain, seconds / time);
    synth_render(&mixer->music, bus);
    block_ramp(bus->left, from, mixer->music_gain);
    block_ramp(bus->right, from, mixer->music_gain);
    block_ramp(bus->room, from, mixer->music_gain);
}

static void fold_to_mono(Bus *bus)
{
    for (int i = 0; i < BLOCK_FRAMES; i++)
        bus->left[i] = bus->right[i] = (bus->left[i] + bus->right[i]) / 2;
}

static void interleave(const Bus *restrict bus, int16_t *restrict samples)
{
    for (size_t i = 0; i < BLOCK_FRAMES; i++) {
        samples[2 * i] = (int16_t)(bus->left[i] * INT16_MAX);
        samples[2 * i + 1] = (int16_t)(bus->right[i] * INT16_MAX);
    }
}

static void mix(Mixer *mixer, const MixerControls *controls, float music_gain, int16_t *samples)
{
    float seconds = BLOCK_FRAMES / mixer->rate;
    Bus *bus = limiter_begin(&mixer->limiter);
    add_music(mixer, music_gain, seconds, bus);
    synth_render(&mixer->effects, bus);
    room_render(&mixer->room, bus);
    if (controls->mono)
        fold_to_mono(bus);

    bus = limiter_finish(&mixer->limiter);
    float from = mixer->gain;
    mixer->gain = approach(from, controls->gain, seconds / GAIN_FALL_SECONDS);
    block_ramp(bus->left, from, mixer->gain);
    block_ramp(bus->right, from, mixer->gain);
    interleave(bus, samples);
}

void mixer_render(Mixer *mixer, const MixerControls *controls, int16_t *samples)
{
    float seconds = BLOCK_FRAMES / mixer->rate;
    conductor_advance(&mixer->conductor, &mixer->music, controls->tune, controls->tempo, seconds);
    float music_gain = controls->music_gain * decibels_to_gain(-advance_cues(mixer, seconds));
    if (mixer->ringing_seconds <= 0) {
        /* In silence a gain may jump. */
        mixer->gain = controls->gain;
        mixer->music_gain = music_gain;
    }
    if (mixer->music.sounding || mixer->effects.sounding)
        mixer->ringing_seconds = ROOM_RING_SECONDS;
    if (mixer->ringing_seconds > 0) {
        mixer->ringing_seconds -= seconds;
        mix(mixer, controls, music_gain, samples);
    } else {
        memset(samples, 0, sizeof *samples * BLOCK_FRAMES * SOUND_CHANNELS);
    }
}
