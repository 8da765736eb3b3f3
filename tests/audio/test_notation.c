#include <math.h>
#include <string.h>

#include "audio/sound_banks.h"
#include "audio/studio.h"
#include "base/random.h"
#include "base/strings.h"
#include "testing.h"

#define HEADING "tune tempo=120\npart a tone C3 gate=1\n"
#define CROWD "x,x,x,x,x,x,x,x,x,x,x,x,x,x,x,x,x "

typedef Label NoteText(const Note *note);

static Label pitch_and_time(const Note *note)
{
    return label_format("%g@%.3g+%.3g", note->pitch, note->start, note->length);
}

static Label level_alone(const Note *note)
{
    return label_format("%g", note->level);
}

/* Asserts that the notes of the whole tune, timed from its start, read as `expected`. */
static void assert_performance(Studio *studio, const char *written, NoteText *describe,
                               const char *expected)
{
    studio_write(studio, "cabinet", "it.tune", written);
    SoundBanks banks;
    sound_banks_load(&banks, studio->folder.text);
    assert_string_equal(banks.problem.text, "");
    const Tune *tune = bank_tune(banks.list, "it");
    char text[400] = "";
    TunePlace place = {0};
    for (int bar = 0, more = true; more; bar++, more = tune_next_bar(tune, &place)) {
        Note notes[BAR_MAX_NOTES];
        int count = tune_perform_bar(tune, place, notes);
        for (int i = 0; i < count; i++) {
            notes[i].start += (float)bar * tune->beats_per_bar;
            size_t used = strlen(text);
            string_format(text + used, sizeof text - used, " %s", describe(&notes[i]).text);
        }
    }
    assert_string_equal(text + 1, expected);
    sound_banks_free(&banks);
}

static void assert_notes(Studio *studio, const char *written, const char *expected)
{
    assert_performance(studio, written, pitch_and_time, expected);
}

static void words_share_a_bar(void **state)
{
    assert_notes(*state,
                 HEADING "chords c C | C\nphrase p C4 - F#4,Bb4 E4+G4 | - . - A4 # done\n"
                         "section c a=p",
                 "60@0+2 66@2+0.5 70@2.5+0.5 64@3+2 67@3+2 69@7+1");
}

static void degrees_and_strums_follow_the_chords(void **state)
{
    assert_notes(*state, HEADING "chords c Am G7\nphrase p 1 10 7 o\nsection c a=p",
                 "57@0+1 72@1+1 65@2+1 48@3+1");
    assert_notes(*state,
                 "tune tempo=60\npart a tone G3 strum=0.1 gate=0.5 transpose=12\n"
                 "chords c C F\nphrase p x u\nsection c a=p",
                 "67@0+1 72@0.1+1 76@0.2+1 77@2+1 72@2.1+1 69@2.2+1");
}

static void a_part_repeats_and_carries_on_until_it_rests(void **state)
{
    assert_notes(*state,
                 HEADING "chords one C | F\nchords two G\nphrase p 1\n"
                         "section one a=p\nsection two\nsection two a=rest\nsection two a=p",
                 "48@0+4 53@4+4 55@8+4 55@16+4");
}

static void accents_add_to_a_sections_level_and_swell(void **state)
{
    assert_performance(*state,
                       HEADING "chords c C | C\nphrase p o! o?\n"
                               "section c a=p level=-4 swell=4\nsection c",
                       level_alone, "-1 -9 1 -7 3 -6 3 -6");
}

static void notes_vary_within_the_tunes_range(void **state)
{
    const Studio *studio = *state;
    studio_write(studio, "cabinet", "it.tune",
                 "tune tempo=60 vary=2\npart a tone\nchords c C\nphrase p " CROWD
                 "\nsection c a=p");
    SoundBanks banks;
    sound_banks_load(&banks, studio->folder.text);
    Note notes[BAR_MAX_NOTES];
    int count = tune_perform_bar(bank_tune(banks.list, "it"), (TunePlace){0}, notes);
    float softest = 0, loudest = 0;
    for (int i = 0; i < count; i++) {
        softest = fminf(softest, notes[i].level);
        loudest = fmaxf(loudest, notes[i].level);
    }
    assert_float_equal(softest, -1.75, 0.25);
    assert_float_equal(loudest, 1.75, 0.25);
    sound_banks_free(&banks);
}

static void a_strum_ends_within_its_bar(void **state)
{
    assert_notes(*state,
                 "tune tempo=60\npart a tone strum=1 gate=1\nchords c C | C\n"
                 "phrase p . . . x | -\nsection c a=p",
                 "60@3+5 64@3.25+5 67@3.5+5");
}

static void swing_delays_the_second_eighth(void **state)
{
    assert_notes(*state,
                 "tune tempo=60 beats=2 swing=0.7\npart a tone gate=1\nchords c C\n"
                 "phrase p o o o -\nsection c a=p",
                 "60@0+0.7 60@0.7+0.3 60@1+1");
}

static void files_from_other_editors_are_read(void **state)
{
    assert_notes(*state,
                 "\xEF\xBB\xBFtune\ttempo=120 \r\n\r\n  part a\u00A0tone gate=1\rchords c C\r\n"
                 "phrase p C4 |\r\nsection c a=p\r\n",
                 "60@0+4");
}

static const struct {
    const char *file, *text, *cause;
} BAD_FILES[] = {
    {"instruments.txt", "sine", ":1: a layer must follow an instrument line"},
    {"instruments.txt", "instrument a\r\n\r\nsqure", ":3: 'squre' is not instrument, sine,"},
    {"instruments.txt", "instrument a\nsine decay=0", ":2: decay must be a number from 0.01 to 60"},
    {"instruments.txt", "instrument a\nsine level=nan", ":2: level must be a number"},
    {"instruments.txt", "instrument a\nsine level = 3", ":2: an option is written key=value"},
    {"instruments.txt", "instrument a rom=1", ":1: unknown option 'rom'; instrument takes level"},
    {"instruments.txt", "instrument a\nsaw lowpass=90 highpass=50", ":2: a layer has only one of"},
    {"instruments.txt", "instrument a\ninstrument a", ":2: there is already an instrument 'a'"},
    {"cues.txt", "at 0 tone C4", ":1: the file must begin with a cue line"},
    {"cues.txt", "cue a\nat 0 tuba C4", ":2: there is no instrument 'tuba'"},
    {"cues.txt", "cue a\nat 0 tone H4", ":2: 'H4' is not a note"},
    {"cues.txt", "cue a\nat 0,5 tone C4", ":2: the time must be a number"},
    {"cues.txt", "cue a\nat 0 tone", ":2: expected: at SECONDS INSTRUMENT NOTE"},
    {"cues.txt", "cue a\nor\nor\nor\nor", ":5: a cue has at most 4 variations"},
    {"cues.txt", "cue a\ncue a", ":2: there is already a cue 'a'"},
    {"it.tune", "", ": no section plays a note"},
    {"it.tune", "part a tone", ":1: the file must begin: tune tempo=BPM"},
    {"it.tune", "tune tempo=90 beats=2.5", ":1: beats must be a whole number"},
    {"it.tune", HEADING "phrase p C4 | C4 D4 E4", ":3: bar 2 of 'p' has 3 words, which do not fit"},
    {"it.tune", HEADING "phrase p 1 2", ":3: '2' is not a note, a degree"},
    {"it.tune", HEADING "chords c Cmin", ":3: 'Cmin' is not a chord"},
    {"it.tune", HEADING "chords c - C", ":3: '-' is not a chord"},
    {"it.tune", HEADING "section c", ":3: there are no chords 'c' above"},
    {"it.tune", HEADING "chords c C\nsection c b=p", ":4: there is no part 'b'"},
    {"it.tune", HEADING "chords c C\nsection c a=p", ":4: there is no phrase 'p' above"},
    {"it.tune", HEADING "chords c C\nphrase p 1 | 1\nsection c a=p", ":5: the 2 bars of 'p' do"},
    {"it.tune", HEADING "chords c C\nsection c swell=up", ":4: swell must be a number"},
    {"it.tune", HEADING "chords c C\nsection c\nchords c F", ":5: a section above already plays"},
    {"it.tune", HEADING "chords c C7\nphrase p " CROWD CROWD CROWD CROWD "\nsection c a=p",
     ":5: bar 1 has over 256 notes"},
};

static bool read_file(Bank *bank, const char *file, const char *path, Error *error)
{
    if (string_equal(file, "instruments.txt"))
        return bank_read_instruments(bank, path, error);
    if (string_equal(file, "cues.txt"))
        return bank_read_cues(bank, path, error);
    return bank_read_tune(bank, "it", path, error);
}

/* Reads a game's file, and returns what its error says after the path: nothing, if it is good. */
static Label cause_of(const Studio *studio, const SoundBanks *banks, const char *file,
                      const char *text)
{
    Path path = studio_write(studio, "game", file, text);
    Bank bank = {.fallback = banks->list};
    Error error;
    bool good = read_file(&bank, file, path.text, &error);
    bank_free(&bank);
    if (good)
        return (Label){""};
    assert_memory_equal(error.text, path.text, strlen(path.text));
    return label_format("%s", error.text + strlen(path.text));
}

static void a_bad_file_names_its_line_and_cause(void **state)
{
    const Studio *studio = *state;
    SoundBanks banks;
    sound_banks_load(&banks, studio->folder.text);
    for (int i = 0; i < COUNT_OF(BAD_FILES); i++) {
        Label cause = cause_of(studio, &banks, BAD_FILES[i].file, BAD_FILES[i].text);
        cause.text[strlen(BAD_FILES[i].cause)] = '\0';
        assert_string_equal(cause.text, BAD_FILES[i].cause);
    }
    sound_banks_free(&banks);
}

static void mistyped_tunes_are_read_or_refused(void **state)
{
    static const char GOOD[] = HEADING "chords c C G7 | Am -\nphrase p x! 1,5 - C#4+E4? | . u\n"
                                       "section c a=p\nsection c a=rest\n";
    static const char KEYS[] = " \n|-.,+!?=#b019xCG";
    enum { TRIES = 400 };
    const Studio *studio = *state;
    SoundBanks banks;
    sound_banks_load(&banks, studio->folder.text);
    Random random = random_seeded(1, RANDOM_COSMETIC);
    int refused = 0;
    for (int i = 0; i < TRIES; i++) {
        char text[sizeof GOOD];
        memcpy(text, GOOD, sizeof text);
        char key = KEYS[random_below(&random, sizeof KEYS - 1)];
        text[random_below(&random, sizeof text - 1)] = key;
        refused += cause_of(studio, &banks, "it.tune", text).text[0] == ':';
    }
    assert_in_range(refused, TRIES / 2, TRIES - 10);
    sound_banks_free(&banks);
}

static void a_bad_file_spares_the_others(void **state)
{
    studio_write(*state, "game", "cues.txt", "cue good\nat 0 tone A4\ncue bad\nat 0 tuba A4\n");
    studio_write(*state, "game", "a.tune", "nonsense");
    studio_write(*state, "game", "b.tune", HEADING "chords c C\nphrase p 1\nsection c a=p");
    Sound *sound = studio_open(*state);
    assert_non_null(strstr(sound_problem(sound), "game/sound/cues.txt:4: there is no instrument"));
    sound_use_bank(sound, "game");
    sound_play(sound, "good");
    sound_music(sound, "b");
    assert_int_equal(sound_unknown_names(sound), 0);
}

static void a_missing_folder_is_a_problem_and_not_a_crash(void **state)
{
    const Studio *studio = *state;
    Sound *sound = sound_open(path_join(studio->folder.text, "absent").text);
    assert_non_null(strstr(sound_problem(sound), "absent/cabinet/sound/instruments.txt"));
    Recording silence = recording_of_cue(sound, "coin", 0, SOUND_RATE_MIN, 0.1);
    assert_true(recording_peak(silence) < -100);
    recording_free(silence);
    sound_close(sound);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STUDIO_TEST(words_share_a_bar),
        STUDIO_TEST(degrees_and_strums_follow_the_chords),
        STUDIO_TEST(a_part_repeats_and_carries_on_until_it_rests),
        STUDIO_TEST(accents_add_to_a_sections_level_and_swell),
        STUDIO_TEST(notes_vary_within_the_tunes_range),
        STUDIO_TEST(a_strum_ends_within_its_bar),
        STUDIO_TEST(swing_delays_the_second_eighth),
        STUDIO_TEST(files_from_other_editors_are_read),
        STUDIO_TEST(a_bad_file_names_its_line_and_cause),
        STUDIO_TEST(mistyped_tunes_are_read_or_refused),
        STUDIO_TEST(a_bad_file_spares_the_others),
        STUDIO_TEST(a_missing_folder_is_a_problem_and_not_a_crash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
