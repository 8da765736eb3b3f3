#include <math.h>
#include <stdlib.h>

#include "audio/studio.h"
#include "base/strings.h"
#include "testing.h"

enum { RATE = SOUND_RATE_DEFAULT };

/* Records one layer playing `notes`. */
static Recording record(Studio *studio, const char *layer, const char *notes, unsigned rate,
                        double seconds)
{
    studio_write(studio, "cabinet", "instruments.txt",
                 label_format("instrument it room=0 level=-12\n%s", layer).text);
    studio_write(studio, "cabinet", "cues.txt", label_format("cue it\nat 0 it %s", notes).text);
    assert_null(sound_problem(studio_open(studio)));
    return recording_of_cue(studio->sound, "it", 0, rate, seconds);
}

static void every_source_is_in_tune_at_any_rate(void **state)
{
    static const char *const LAYERS[] = {"sine", "triangle", "saw", "pulse", "string damping=200"};
    static const struct {
        const char *notes;
        double hz;
        unsigned rate;
    } CASES[] = {
        {"A2 length=1", 110, 44100},
        {"C4 length=1", 261.626, 8000},
        {"F#5 length=1", 739.989, 96000},
        {"A6 length=1", 1760, 22050},
    };
    for (int layer = 0; layer < COUNT_OF(LAYERS); layer++) {
        for (int i = 0; i < COUNT_OF(CASES); i++) {
            Recording note = record(*state, LAYERS[layer], CASES[i].notes, CASES[i].rate, 0.2);
            assert_in_range(abs(recording_cents_from(note, CASES[i].hz)), 0, 1);
            recording_free(note);
        }
    }
}

static void a_detuned_layer_is_measured_as_such(void **state)
{
    Recording note = record(*state, "sine detune=23", "A4 length=1", RATE, 0.2);
    assert_int_equal(recording_cents_from(note, 440), 23);
    recording_free(note);
}

static void high_waves_do_not_alias(void **state)
{
    /* The 13th harmonic of 3520 Hz would fold back to 2240 Hz. The third shows that it is no sine.
     */
    static const char *const LAYERS[] = {"saw", "pulse duty=0.5", "triangle"};
    for (int i = 0; i < COUNT_OF(LAYERS); i++) {
        Label layer = label_format("%s sustain=1", LAYERS[i]);
        Recording note = record(*state, layer.text, "A7 length=1", RATE, 0.2);
        assert_true(recording_amplitude(note, 0, 3 * 3520) > 0.015);
        assert_true(recording_amplitude(note, 0, 2240) < 0.0001);
        recording_free(note);
    }
}

static void a_sine_is_pure(void **state)
{
    Recording note = record(*state, "sine sustain=1", "A4 length=1", RATE, 0.6);
    for (int harmonic = 2; harmonic <= 9; harmonic++)
        assert_true(recording_amplitude(recording_slice(note, 0.1, 0.5), 0, harmonic * 440) < 2e-5);
    recording_free(note);
}

static void the_hardest_envelope_does_not_click(void **state)
{
    /* Cut off at its crest, this note would jump by 0.18; its own steepest slope is 0.0026. */
    Recording note =
        record(*state, "sine attack=0.001 sustain=1 release=0.01", "A2 length=0.102", RATE, 0.2);
    assert_true(recording_peak(note) > -16);
    assert_true(recording_largest_jump(note) < 0.005);
    assert_true(isinf(recording_peak(recording_slice(note, 0.15, 0.05))));
    recording_free(note);
}

static void decay_is_the_time_to_fall_60_decibels(void **state)
{
    Recording note = record(*state, "sine decay=1", "A5 length=1", RATE, 0.6);
    double early = recording_peak(recording_slice(note, 0.1, 0.01));
    assert_float_equal(recording_peak(recording_slice(note, 0.5, 0.01)), early - 24, 0.3);
    recording_free(note);
}

static void filters_pass_their_own_side(void **state)
{
    /* At C4, two octaves from a two-pole cutoff is 24 dB down; a band-pass of Q 4 is 23.5. */
    static const struct {
        const char *layer;
        float decibels;
    } CASES[] = {
        {"sine sustain=1 lowpass=4000", 0},
        {"sine sustain=1 lowpass=65.4", -24},
        {"sine sustain=1 highpass=20", 0},
        {"sine sustain=1 highpass=1046", -24},
        {"sine sustain=1 bandpass=261.6 resonance=4", 0},
        {"sine sustain=1 bandpass=1046 resonance=4", -23.5f},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Recording note = record(*state, CASES[i].layer, "C4 length=1", RATE, 0.2);
        double peak = recording_peak(recording_slice(note, 0.1, 0.1));
        assert_float_equal(peak, CASES[i].decibels - 15, 0.3);
        recording_free(note);
    }
}

static void a_filter_follows_the_note_unless_it_is_a_body(void **state)
{
    Recording moving = record(*state, "sine sustain=1 lowpass=261.6", "C6 length=1", RATE, 0.2);
    Recording fixed =
        record(*state, "sine sustain=1 lowpass=261.6 follow=0", "C6 length=1", RATE, 0.2);
    assert_float_equal(recording_peak(recording_slice(moving, 0.1, 0.1)), -15 - 3, 0.3);
    assert_float_equal(recording_peak(recording_slice(fixed, 0.1, 0.1)), -15 - 24, 0.3);
    recording_free(moving);
    recording_free(fixed);
}

static void noise_is_as_loud_at_any_rate(void **state)
{
    static const char LAYER[] = "noise sustain=1 lowpass=1500";
    Recording slow = record(*state, LAYER, "C4 length=1", 22050, 0.8);
    Recording fast = record(*state, LAYER, "C4 length=1", 96000, 0.8);
    assert_float_equal(recording_loudness(slow), recording_loudness(fast), 0.7);
    recording_free(slow);
    recording_free(fast);
}

static void the_room_rings_on_and_dies_away(void **state)
{
    studio_write(*state, "cabinet", "instruments.txt", "instrument it room=1\nnoise decay=0.05");
    studio_write(*state, "cabinet", "cues.txt", "cue it level=-6\nat 0 it C4");
    Recording clap = recording_of_cue(studio_open(*state), "it", 0, RATE, 2);
    assert_true(recording_peak(recording_slice(clap, 0.3, 0.1)) > -60);
    assert_true(isinf(recording_peak(recording_slice(clap, 1.9, 0.1))));
    recording_free(clap);
}

static void the_meter_agrees_with_the_standard(void **state)
{
    /* BS.1770: a 1 kHz sine that peaks at N dBFS in both channels measures N LUFS. */
    Recording note = record(*state, "sine sustain=1 hz=997", "C4 length=2", RATE, 1);
    assert_float_equal(recording_peak(note), -15, 0.1);
    assert_float_equal(recording_loudness(note), -15, 0.1);
    recording_free(note);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STUDIO_TEST(every_source_is_in_tune_at_any_rate),
        STUDIO_TEST(a_detuned_layer_is_measured_as_such),
        STUDIO_TEST(high_waves_do_not_alias),
        STUDIO_TEST(a_sine_is_pure),
        STUDIO_TEST(the_hardest_envelope_does_not_click),
        STUDIO_TEST(decay_is_the_time_to_fall_60_decibels),
        STUDIO_TEST(filters_pass_their_own_side),
        STUDIO_TEST(a_filter_follows_the_note_unless_it_is_a_body),
        STUDIO_TEST(noise_is_as_loud_at_any_rate),
        STUDIO_TEST(the_room_rings_on_and_dies_away),
        STUDIO_TEST(the_meter_agrees_with_the_standard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
