#include "audio/mixer.h"

#include <math.h>

#include "audio/pitch.h"
#include "base/common.h"

#define TUNE_FADE_SECONDS 0.25f
#define SAME_MOMENT_SECONDS 0.03f
#define GAIN_FALL_SECONDS 0.015f /* time constants: the music gives way fast and returns gently */
#define MUSIC_RISE_SECONDS 0.25f
#define GAIN_ARRIVED 1e-5f

void mixer_init(Mixer *mixer, unsigned rate)
{
    wavetables_build(&mixer->tables);
    mixer_reset(mixer, rate);
}

void mixer_reset(Mixer *mixer, unsigned rate)
{
    mixer->rate = (float)rate;
    mixer->tune = NULL;
    mixer->variation_seed = 0;
    mixer->started = false;
    for (int i = 0; i < MIXER_CUES; i++)
        mixer->cues[i] = (PlayingCue){0};
    synth_reset(&mixer->music, mixer->rate);
    synth_reset(&mixer->effects, mixer->rate);
    room_reset(&mixer->room, mixer->rate);
    limiter_reset(&mixer->limiter, mixer->rate);
}

static const Score *pick_variation(Mixer *mixer, const Cue *cue)
{
    float share = fabsf(noise_next(&mixer->variation_seed));
    return &cue->variations[(int)(share * (float)cue->variation_count) % cue->variation_count];
}

void mixer_play(Mixer *mixer, const Cue *cue, int step, float pan)
{
    float transposition = cue->steps[int_clamp(step, 0, cue->step_count - 1)];

    PlayingCue *slot = &mixer->cues[0]; /* a free one, else the oldest */
    for (PlayingCue *other = mixer->cues; other < mixer->cues + MIXER_CUES; other++) {
        if (other->cue == cue && other->age < SAME_MOMENT_SECONDS &&
            other->sequencer.transposition == transposition)
            return;
        if (slot->cue && (!other->cue || other->age > slot->age))
            slot = other;
    }
    *slot = (PlayingCue){
        .cue = cue,
        .sequencer = {.score = pick_variation(mixer, cue),
                      .transposition = transposition,
                      .pan = pan},
    };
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
        playing->age += seconds;
        if (!playing->sequencer.score && playing->age > playing->cue->seconds)
            playing->cue = NULL;
    }
    return duck;
}

static void advance_tune(Mixer *mixer, const MixerControls *controls, float seconds)
{
    const Tune *tune = controls->tune;
    if (tune != mixer->tune) {
        synth_fade(&mixer->music, TUNE_FADE_SECONDS);
        mixer->tune = tune;
        if (tune)
            mixer->sequencer = (Sequencer){.score = &tune->score, .loop = tune->beats};
    }
    if (tune) {
        float beats_per_second = tune->tempo * controls->tempo / SECONDS_PER_MINUTE;
        sequencer_advance(&mixer->sequencer, &mixer->music, seconds, beats_per_second);
    }
}

/* Scales the bus by a gain that moves a share of the way to `target`. */
static void apply_gain(Bus *bus, float *gain, float target, float share)
{
    float next = *gain + (target - *gain) * share;
    if (fabsf(target - next) < GAIN_ARRIVED)
        next = target;
    block_ramp(bus->left, *gain, next);
    block_ramp(bus->right, *gain, next);
    block_ramp(bus->room, *gain, next);
    *gain = next;
}

static void fold_to_mono(Bus *bus)
{
    for (int i = 0; i < BLOCK_FRAMES; i++)
        bus->left[i] = bus->right[i] = (bus->left[i] + bus->right[i]) / 2;
}

static void interleave(const Bus *bus, int16_t *samples)
{
    for (size_t i = 0; i < BLOCK_FRAMES; i++) {
        samples[2 * i] = (int16_t)(bus->left[i] * INT16_MAX);
        samples[2 * i + 1] = (int16_t)(bus->right[i] * INT16_MAX);
    }
}

void mixer_render(Mixer *mixer, const MixerControls *controls, int16_t *samples)
{
    float seconds = BLOCK_FRAMES / mixer->rate;
    advance_tune(mixer, controls, seconds);
    float music_gain = controls->music_gain * decibels_to_gain(-advance_cues(mixer, seconds));
    if (!mixer->started) {
        mixer->gain = controls->gain;
        mixer->music_gain = music_gain;
        mixer->started = true;
    }

    Bus bus = {0};
    synth_render(&mixer->music, &mixer->tables, &bus);
    float music_time = music_gain < mixer->music_gain ? GAIN_FALL_SECONDS : MUSIC_RISE_SECONDS;
    apply_gain(&bus, &mixer->music_gain, music_gain, seconds / music_time);
    synth_render(&mixer->effects, &mixer->tables, &bus);
    room_render(&mixer->room, &bus);
    if (controls->mono)
        fold_to_mono(&bus);
    limiter_run(&mixer->limiter, &bus);
    apply_gain(&bus, &mixer->gain, controls->gain, seconds / GAIN_FALL_SECONDS);
    interleave(&bus, samples);
}
