#include "audio/recording.h"

#include <math.h>

#include "base/memory.h"

enum { MOMENTS_PER_SECOND = 10, MOMENTS_PER_GATE = 4 };

#define FULL_SCALE 32768.0
#define SILENT_POWER 1e-7 /* the standard's absolute gate */
#define RELATIVE_GATE 0.1

#define SMALL_SPEAKER_HZ 300.0

typedef struct {
    double b0, b1, b2, a1, a2;
    double first, second;
} Biquad;

Recording recording_pull(Sound *sound, unsigned rate, double seconds)
{
    size_t frames = (size_t)(seconds * rate);
    Recording recording = {memory_zeroed(frames * SOUND_CHANNELS * sizeof(int16_t)), frames, rate};
    sound_pull(sound, recording.samples, frames);
    return recording;
}

Recording recording_of_tune(Sound *sound, const char *tune, unsigned rate, double seconds)
{
    sound_start_stream(sound, rate);
    sound_music(sound, tune);
    return recording_pull(sound, rate, seconds);
}

Recording recording_of_cue(Sound *sound, const char *cue, int step, unsigned rate, double seconds)
{
    sound_start_stream(sound, rate);
    sound_music(sound, NULL);
    sound_play_at(sound, cue, step, 0);
    return recording_pull(sound, rate, seconds);
}

Recording recording_slice(Recording recording, double start, double seconds)
{
    size_t first = (size_t)(start * recording.rate);
    size_t frames = (size_t)(seconds * recording.rate);
    REQUIRE(first + frames <= recording.frames);
    return (Recording){recording.samples + first * SOUND_CHANNELS, frames, recording.rate};
}

void recording_free(Recording recording)
{
    free(recording.samples);
}

double recording_peak(Recording recording)
{
    int peak = 0;
    for (size_t i = 0; i < recording.frames * SOUND_CHANNELS; i++)
        peak = int_max(peak, abs(recording.samples[i]));
    return peak > 0 ? 20 * log10(peak / FULL_SCALE) : -INFINITY;
}

/* The two stages of K-weighting, as analogue prototypes so that they serve any rate. */
static Biquad head_shelf(unsigned rate)
{
    const double q = 0.70718;
    const double high = pow(10, 4.0 / 20);
    double k = tan(M_PI * 1681.97 / rate);
    double scale = 1 + k / q + k * k;
    return (Biquad){
        .b0 = (high + sqrt(high) * k / q + k * k) / scale,
        .b1 = 2 * (k * k - high) / scale,
        .b2 = (high - sqrt(high) * k / q + k * k) / scale,
        .a1 = 2 * (k * k - 1) / scale,
        .a2 = (1 - k / q + k * k) / scale,
    };
}

static Biquad rumble_cut(unsigned rate)
{
    const double q = 0.50033;
    double k = tan(M_PI * 38.135 / rate);
    double scale = 1 + k / q + k * k;
    return (Biquad){.b0 = 1,
                    .b1 = -2,
                    .b2 = 1,
                    .a1 = 2 * (k * k - 1) / scale,
                    .a2 = (1 - k / q + k * k) / scale};
}

static double biquad_run(Biquad *filter, double input)
{
    double output = filter->b0 * input + filter->first;
    filter->first = filter->b1 * input - filter->a1 * output + filter->second;
    filter->second = filter->b2 * input - filter->a2 * output;
    return output;
}

/* A two-pole Butterworth high-pass. */
static Biquad bass_cut(unsigned rate)
{
    double k = tan(M_PI * SMALL_SPEAKER_HZ / rate);
    double scale = 1 / (1 + M_SQRT2 * k + k * k);
    return (Biquad){.b0 = scale,
                    .b1 = -2 * scale,
                    .b2 = scale,
                    .a1 = 2 * (k * k - 1) * scale,
                    .a2 = (1 - M_SQRT2 * k + k * k) * scale};
}

void recording_cut_bass(Recording recording)
{
    for (int channel = 0; channel < SOUND_CHANNELS; channel++) {
        Biquad first = bass_cut(recording.rate), second = first;
        for (size_t i = 0; i < recording.frames; i++) {
            int16_t *sample = &recording.samples[i * SOUND_CHANNELS + (size_t)channel];
            double cut = biquad_run(&second, biquad_run(&first, *sample));
            *sample = (int16_t)fmax(INT16_MIN, fmin(cut, INT16_MAX));
        }
    }
}

/* The weighted power of each whole tenth of a second, for the caller to free. */
static double *moment_powers(Recording recording, size_t *count)
{
    size_t length = recording.rate / MOMENTS_PER_SECOND;
    *count = recording.frames / length;
    double *powers = memory_zeroed((*count + 1) * sizeof *powers);
    for (int channel = 0; channel < SOUND_CHANNELS; channel++) {
        Biquad shelf = head_shelf(recording.rate);
        Biquad cut = rumble_cut(recording.rate);
        const int16_t *sample = recording.samples + channel;
        for (size_t moment = 0; moment < *count; moment++) {
            double sum = 0;
            for (size_t i = moment * length; i < (moment + 1) * length; i++) {
                double weighted = biquad_run(&cut, biquad_run(&shelf, sample[i * SOUND_CHANNELS]));
                sum += weighted * weighted;
            }
            powers[moment] += sum / (FULL_SCALE * FULL_SCALE * (double)length);
        }
    }
    return powers;
}

static double lufs(double power)
{
    return power > 0 ? 10 * log10(power) - 0.691 : -INFINITY;
}

static double gated_power(const double *powers, size_t count, double gate)
{
    double sum = 0;
    int passed = 0;
    for (size_t i = 0; i + MOMENTS_PER_GATE <= count; i++) {
        double power = 0;
        for (size_t moment = i; moment < i + MOMENTS_PER_GATE; moment++)
            power += powers[moment] / MOMENTS_PER_GATE;
        if (power > gate) {
            sum += power;
            passed++;
        }
    }
    return passed > 0 ? sum / passed : 0;
}

double recording_loudness(Recording recording)
{
    size_t count = 0;
    double *powers = moment_powers(recording, &count);
    double gate = gated_power(powers, count, SILENT_POWER) * RELATIVE_GATE;
    double power = gated_power(powers, count, fmax(gate, SILENT_POWER));
    free(powers);
    return lufs(power);
}

double recording_loudest_moment(Recording recording)
{
    size_t count = 0;
    double *powers = moment_powers(recording, &count);
    double loudest = 0;
    for (size_t i = 0; i < count; i++)
        loudest = fmax(loudest, powers[i]);
    free(powers);
    return lufs(loudest);
}

/* Goertzel's recurrence, under a triangular window. */
double recording_amplitude(Recording recording, int channel, double hz)
{
    double coefficient = 2 * cos(2 * M_PI * hz / recording.rate);
    double half = (double)recording.frames / 2;
    double last = 0;
    double before = 0;
    for (size_t i = 0; i < recording.frames; i++) {
        double window = 1 - fabs((double)i - half) / half;
        double next = window * recording.samples[i * SOUND_CHANNELS + (size_t)channel] +
                      coefficient * last - before;
        before = last;
        last = next;
    }
    double power = last * last + before * before - coefficient * last * before;
    return 2 * sqrt(fmax(power, 0)) / (half * FULL_SCALE);
}

static int strongest_cents(Recording recording, double hz, int around, int reach, int stride)
{
    int best = 0;
    double strongest = -1;
    for (int cents = around - reach; cents <= around + reach; cents += stride) {
        double amplitude = recording_amplitude(recording, 0, hz * exp2(cents / 1200.0));
        if (amplitude > strongest) {
            strongest = amplitude;
            best = cents;
        }
    }
    return best;
}

int recording_cents_from(Recording recording, double hz)
{
    enum { SEMITONE = 100, COARSE = 5 };
    int near = strongest_cents(recording, hz, 0, SEMITONE, COARSE);
    return strongest_cents(recording, hz, near, COARSE, 1);
}

double recording_largest_jump(Recording recording)
{
    int jump = 0;
    for (size_t i = SOUND_CHANNELS; i < recording.frames * SOUND_CHANNELS; i++)
        jump = int_max(jump, abs(recording.samples[i] - recording.samples[i - SOUND_CHANNELS]));
    return jump / FULL_SCALE;
}
