#include <math.h>
#include <pthread.h>
#include <stdatomic.h>

#include "audio/studio.h"
#include "testing.h"

enum { RATE = 16000, LEFT = 0, RIGHT = 1 };

#define TONE 0.1776 /* the amplitude of the studio's tone in each channel */
#define CLOSE 0.003

static Sound *open_example(Studio *studio)
{
    studio_write(studio, "cabinet", "cues.txt",
                 "cue beep duck=0\n steps 0 12 24\n at 0 tone A4 length=0.5\n"
                 "cue left duck=0\n at 0 tone A4 length=0.5 pan=-1\n"
                 "cue fanfare duck=20\n at 0 tone A5 length=0.3\n"
                 "cue either\n at 0 tone A4\n or\n at 0 tone A5\n"
                 "cue loose vary=0.5\n at 0 tone A4 length=0.2\n"
                 "cue roar level=30\n at 0 tone A2 length=0.3\n"
                 "cue crowd level=-20\n at 0 tone A2 A2 A2 A2 A2 A2 A2 A2 length=9 every=0.01\n");
    studio_write(studio, "cabinet", "drone.tune",
                 "tune tempo=20\npart a tone\nchords c C\nphrase p A2\nsection c a=p\n");
    studio_write(studio, "cabinet", "pulse.tune",
                 "tune tempo=240 beats=2\npart a tone gate=0.2\nchords c C\nphrase p A5 A5\n"
                 "section c a=p\n");
    studio_write(studio, "game", "cues.txt", "cue beep\n at 0 tone A3 length=0.5\n");
    Sound *sound = studio_open(studio);
    assert_null(sound_problem(sound));
    sound_start_stream(sound, RATE);
    return sound;
}

static void skip_seconds(Sound *sound, double seconds)
{
    recording_free(recording_pull(sound, RATE, seconds));
}

/* The amplitude of a frequency, once a change has had time to take effect. */
static double listen(Sound *sound, int channel, double hz)
{
    skip_seconds(sound, 0.1);
    Recording recording = recording_pull(sound, RATE, 0.1);
    double amplitude = recording_amplitude(recording, channel, hz);
    recording_free(recording);
    return amplitude;
}

static int count_notes(Sound *sound, double seconds)
{
    const double window = 0.01;
    Recording recording = recording_pull(sound, RATE, seconds);
    int notes = 0;
    bool sounding = false;
    for (int i = 0; (i + 2) * window < seconds; i++) {
        bool loud = recording_peak(recording_slice(recording, i * window, window)) > -30;
        notes += loud && !sounding;
        sounding = loud;
    }
    recording_free(recording);
    return notes;
}

static void a_game_has_its_own_cues_and_the_cabinets(void **state)
{
    Sound *sound = open_example(*state);
    sound_use_bank(sound, "game");
    sound_play(sound, "beep");
    assert_float_equal(listen(sound, LEFT, 220), TONE, CLOSE);
    sound_play(sound, "fanfare");
    assert_float_equal(listen(sound, LEFT, 880), TONE, CLOSE);
    sound_use_bank(sound, "a game without sounds");
    sound_play(sound, "beep");
    assert_float_equal(listen(sound, LEFT, 440), TONE, CLOSE);
    assert_int_equal(sound_unknown_names(sound), 0);
}

static void unknown_names_are_silent_and_counted(void **state)
{
    Sound *sound = open_example(*state);
    sound_play(sound, "bleep");
    sound_music(sound, "dirge");
    sound_music(sound, NULL);
    assert_int_equal(sound_unknown_names(sound), 2);
    assert_int_equal(count_notes(sound, 0.2), 0);
}

static void steps_climb_and_stop_at_the_ends(void **state)
{
    static const int STEP_AND_HZ[][2] = {{-1, 440}, {1, 880}, {2, 1760}, {72, 1760}};
    Sound *sound = open_example(*state);
    for (int i = 0; i < COUNT_OF(STEP_AND_HZ); i++) {
        sound_start_stream(sound, RATE);
        sound_play_at(sound, "beep", STEP_AND_HZ[i][0], 0);
        assert_float_equal(listen(sound, LEFT, STEP_AND_HZ[i][1]), TONE, CLOSE);
    }
}

static void both_variations_are_heard(void **state)
{
    Sound *sound = open_example(*state);
    int low = 0;
    for (int i = 0; i < 20; i++) {
        sound_play(sound, "either");
        Recording recording = recording_pull(sound, RATE, 0.15);
        low += recording_amplitude(recording, LEFT, 440) > TONE / 2;
        recording_free(recording);
    }
    assert_in_range(low, 4, 16);
}

static void a_varied_cue_wanders_within_its_range(void **state)
{
    Sound *sound = open_example(*state);
    int flattest = 0, sharpest = 0;
    for (int i = 0; i < 12; i++) {
        sound_play(sound, "loose");
        sound_play(sound, "loose");
        Recording recording = recording_pull(sound, RATE, 0.3);
        int cents = recording_cents_from(recording, 440);
        flattest = int_min(flattest, cents);
        sharpest = int_max(sharpest, cents);
        assert_float_equal(recording_peak(recording), 20 * log10(TONE), 0.2);
        recording_free(recording);
    }
    assert_in_range(-flattest, 20, 50);
    assert_in_range(sharpest, 20, 50);
}

static void a_cue_posted_twice_at_once_sounds_once(void **state)
{
    Sound *sound = open_example(*state);
    sound_play(sound, "beep");
    sound_play(sound, "beep");
    assert_float_equal(listen(sound, LEFT, 440), TONE, CLOSE);
}

static void panning_and_mono(void **state)
{
    Sound *sound = open_example(*state);
    sound_play(sound, "left");
    assert_float_equal(listen(sound, RIGHT, 440), 0, 0.0001);
    sound_set_levels(sound, 100, 100, true);
    assert_float_equal(listen(sound, RIGHT, 440), TONE / sqrt(2), CLOSE);

    sound_set_levels(sound, 100, 100, false);
    sound_start_stream(sound, RATE);
    sound_play_at(sound, "beep", 0, 1);
    double left = listen(sound, LEFT, 440);
    assert_float_equal(listen(sound, RIGHT, 440), 2 * left, CLOSE);
}

static void music_volume_is_relative_and_spares_effects(void **state)
{
    Sound *sound = open_example(*state);
    sound_set_levels(sound, 50, 50, false);
    sound_music(sound, "drone");
    sound_play(sound, "beep");
    assert_float_equal(listen(sound, LEFT, 440), TONE / 4, CLOSE / 4);
    assert_float_equal(listen(sound, LEFT, 110), TONE / 16, CLOSE / 16);
    sound_set_levels(sound, 0, 100, false);
    skip_seconds(sound, 0.1);
    assert_float_equal(listen(sound, LEFT, 110), 0, 0);
}

static void music_gives_way_to_a_cue_and_returns(void **state)
{
    Sound *sound = open_example(*state);
    sound_music(sound, "drone");
    assert_float_equal(listen(sound, LEFT, 110), TONE, CLOSE);
    sound_play(sound, "fanfare");
    assert_float_equal(listen(sound, LEFT, 110), TONE / 10, CLOSE);
    skip_seconds(sound, 1.5);
    assert_float_equal(listen(sound, LEFT, 110), TONE, CLOSE);
}

static void hushing_stops_music_and_drops_cues(void **state)
{
    Sound *sound = open_example(*state);
    sound_music(sound, "drone");
    skip_seconds(sound, 0.1);
    sound_hush(sound, true);
    sound_play(sound, "beep");
    skip_seconds(sound, 0.1);
    assert_int_equal(count_notes(sound, 0.2), 0);
    sound_hush(sound, false);
    assert_float_equal(listen(sound, LEFT, 110), TONE, CLOSE);
}

static void a_tune_loops_in_time_and_changes_tempo(void **state)
{
    Sound *sound = open_example(*state);
    sound_music(sound, "pulse");
    assert_int_equal(count_notes(sound, 3.9), 16);
    sound_tempo(sound, 1.5f);
    sound_music(sound, "pulse"); /* neither restarts it nor resets the tempo */
    assert_int_equal(count_notes(sound, 2), 12);
    sound_music(sound, NULL);
    skip_seconds(sound, 0.1);
    sound_music(sound, "pulse");
    assert_int_equal(count_notes(sound, 1.9), 8);
}

static void a_tune_comes_back_at_its_next_section(void **state)
{
    static const double HZ[] = {220, 440, 880, 220};
    studio_write(*state, "cabinet", "rounds.tune",
                 "tune tempo=20\npart a tone\nchords c C\nphrase p A3\nphrase q A4\nphrase r A5\n"
                 "section c a=p\nsection c a=q\nsection c a=r\n");
    Sound *sound = open_example(*state);
    for (int i = 0; i < COUNT_OF(HZ); i++) {
        sound_music(sound, "rounds");
        assert_float_equal(listen(sound, LEFT, HZ[i]), TONE, CLOSE);
        sound_music(sound, i % 2 ? NULL : "drone");
        skip_seconds(sound, 0.1);
    }
}

static void sound_returns_whole_after_a_long_silence(void **state)
{
    Sound *sound = open_example(*state);
    sound_play(sound, "roar");
    skip_seconds(sound, 4);
    sound_set_levels(sound, 50, 100, false);
    sound_play(sound, "beep");
    assert_float_equal(listen(sound, LEFT, 440), TONE / 4, CLOSE / 4);
}

static void assert_smooth(Sound *sound, double seconds, double largest_jump)
{
    Recording recording = recording_pull(sound, RATE, seconds);
    assert_true(recording_largest_jump(recording) < largest_jump);
    assert_true(recording_peak(recording) < -1.9);
    recording_free(recording);
}

static void changes_do_not_click(void **state)
{
    /* At this rate a 110 Hz sine moves by at most 0.043 of its amplitude a sample. */
    Sound *sound = open_example(*state);
    sound_music(sound, "drone");
    assert_smooth(sound, 0.102, 0.01);
    sound_set_levels(sound, 30, 100, false);
    assert_smooth(sound, 0.1, 0.01);
    sound_set_levels(sound, 100, 100, false);
    assert_smooth(sound, 0.1, 0.01);
    sound_music(sound, NULL);
    assert_smooth(sound, 0.2, 0.01);
}

static void a_huge_sound_is_limited_and_not_clipped(void **state)
{
    Sound *sound = open_example(*state);
    sound_play(sound, "roar");
    assert_smooth(sound, 0.1, 0.1);
    assert_true(listen(sound, LEFT, 330) < 0.01);
}

static void a_new_cue_is_heard_when_the_voices_run_out(void **state)
{
    Sound *sound = open_example(*state);
    for (int i = 0; i < 30; i++) {
        sound_play(sound, "crowd");
        assert_smooth(sound, 0.04, 0.04);
    }
    sound_play(sound, "beep");
    assert_true(listen(sound, LEFT, 440) > TONE / 2);
}

static void nothing_piles_up_while_nobody_listens(void **state)
{
    Sound *sound = open_example(*state);
    for (int i = 0; i < 1000; i++)
        sound_play(sound, "beep");
    sound_music(sound, "drone");
    sound_start_stream(sound, RATE);
    assert_float_equal(listen(sound, LEFT, 440), 0, CLOSE);
    assert_float_equal(listen(sound, LEFT, 110), TONE, CLOSE);
}

static void the_size_of_a_pull_changes_nothing(void **state)
{
    enum { FRAMES = 4000, PIECE = 25 };
    Sound *sound = open_example(*state);
    Recording whole = recording_of_tune(sound, "pulse", RATE, (double)FRAMES / RATE);
    int16_t pieces[FRAMES][SOUND_CHANNELS];
    sound_start_stream(sound, RATE);
    for (int i = 0; i < FRAMES; i += PIECE)
        sound_pull(sound, pieces[i], PIECE);
    assert_memory_equal(pieces, whole.samples, sizeof pieces);
    recording_free(whole);
}

typedef struct {
    Sound *sound;
    atomic_bool finished;
} Listener;

static void *pull_for_a_while(void *state)
{
    Listener *listener = state;
    skip_seconds(listener->sound, 5);
    atomic_store(&listener->finished, true);
    return NULL;
}

static void one_thread_posts_while_another_pulls(void **state)
{
    Listener listener = {.sound = open_example(*state)};
    pthread_t thread;
    assert_int_equal(pthread_create(&thread, NULL, pull_for_a_while, &listener), 0);
    for (int i = 0; !atomic_load(&listener.finished); i = (i + 1) % 3) {
        sound_play_at(listener.sound, "beep", i, 0);
        sound_music(listener.sound, i == 0 ? NULL : "pulse");
    }
    pthread_join(thread, NULL);
    sound_music(listener.sound, "drone");
    skip_seconds(listener.sound, 0.6);
    assert_float_equal(listen(listener.sound, LEFT, 110), TONE, 0.02);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STUDIO_TEST(a_game_has_its_own_cues_and_the_cabinets),
        STUDIO_TEST(unknown_names_are_silent_and_counted),
        STUDIO_TEST(steps_climb_and_stop_at_the_ends),
        STUDIO_TEST(both_variations_are_heard),
        STUDIO_TEST(a_varied_cue_wanders_within_its_range),
        STUDIO_TEST(a_cue_posted_twice_at_once_sounds_once),
        STUDIO_TEST(panning_and_mono),
        STUDIO_TEST(music_volume_is_relative_and_spares_effects),
        STUDIO_TEST(music_gives_way_to_a_cue_and_returns),
        STUDIO_TEST(hushing_stops_music_and_drops_cues),
        STUDIO_TEST(a_tune_loops_in_time_and_changes_tempo),
        STUDIO_TEST(a_tune_comes_back_at_its_next_section),
        STUDIO_TEST(sound_returns_whole_after_a_long_silence),
        STUDIO_TEST(changes_do_not_click),
        STUDIO_TEST(a_huge_sound_is_limited_and_not_clipped),
        STUDIO_TEST(a_new_cue_is_heard_when_the_voices_run_out),
        STUDIO_TEST(nothing_piles_up_while_nobody_listens),
        STUDIO_TEST(the_size_of_a_pull_changes_nothing),
        STUDIO_TEST(one_thread_posts_while_another_pulls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
