/* Reads cues.txt: a `cue` line, and then its `steps`, `at` and `or` lines. */
#include "audio/bank.h"

#include <math.h>

#include "base/memory.h"
#include "base/strings.h"

#define LONGEST_CUE 30.0f /* seconds */
#define USUAL_LENGTH 0.1f
#define USUAL_DUCK 2.0f
#define WIDEST_STEP 48.0f

typedef struct {
    Bank *bank;
    Cue *cue;    /* the one being read */
    float level; /* of that cue */
} CueReader;

static bool read_cue(CueReader *reader, const Line *line)
{
    Bank *bank = reader->bank;
    Cue cue = {.variation_count = 1, .step_count = 1, .duck = USUAL_DUCK};
    reader->level = 0;
    const Parameter parameters[] = {
        {"level", &reader->level, LEVEL_LOWEST, LEVEL_HIGHEST},
        {"vary", &cue.vary, 0, PITCH_OCTAVE},
        {"duck", &cue.duck, 0, -LEVEL_LOWEST},
    };
    if (!line_expect(line, 1, 1, "NAME") || !line_name(line, cue.name) ||
        !line_options(line, parameters, COUNT_OF(parameters)))
        return false;
    if (bank_cue(bank, cue.name) != bank_cue(bank->fallback, cue.name))
        return line_refuse(line, "there is already a cue '%s'", cue.name);
    bank->cues = memory_resize(bank->cues, (size_t)(bank->cue_count + 1) * sizeof cue);
    reader->cue = &bank->cues[bank->cue_count++];
    *reader->cue = cue;
    return true;
}

static bool read_steps(Cue *cue, const Line *line)
{
    if (!line_expect(line, 1, CUE_MAX_STEPS, "SEMITONES..., 16 at most") ||
        !line_options(line, NULL, 0))
        return false;
    for (int i = 0; i < line->word_count; i++) {
        Parameter step = {"a step", &cue->steps[i], -WIDEST_STEP, WIDEST_STEP};
        if (!line_number(line, line->words[i], step))
            return false;
    }
    cue->step_count = line->word_count;
    return true;
}

static bool read_variation(Cue *cue, const Line *line)
{
    if (!line_expect(line, 0, 0, "alone on its line") || !line_options(line, NULL, 0))
        return false;
    if (cue->variation_count == CUE_MAX_VARIATIONS)
        return line_refuse(line, "a cue has at most %d variations", CUE_MAX_VARIATIONS);
    cue->variation_count++;
    return true;
}

static bool add_note(Cue *cue, const Line *line, Note note, const char *name)
{
    int pitch = 0;
    if (!line_pitch(line, name, &pitch))
        return false;
    note.pitch = (float)pitch;
    cue->seconds = fmaxf(cue->seconds, note.start + note.length);
    return score_add(&cue->variations[cue->variation_count - 1], note) ||
           line_refuse(line, "the cue has too many notes");
}

static bool read_notes(const CueReader *reader, const Line *line)
{
    enum { TIME_WORD, INSTRUMENT_WORD, FIRST_NOTE_WORD };
    Note note = {.length = USUAL_LENGTH};
    float every = 0;
    float fade = 0;
    const Parameter parameters[] = {
        {"length", &note.length, 0.005f, LONGEST_CUE},
        {"level", &note.level, LEVEL_LOWEST, LEVEL_HIGHEST},
        {"pan", &note.pan, -1, 1},
        {"every", &every, 0, LONGEST_CUE},
        {"fade", &fade, 0, -LEVEL_LOWEST},
    };
    Parameter time = {"the time", &note.start, 0, LONGEST_CUE};
    if (!line_expect(line, FIRST_NOTE_WORD + 1, LINE_MAX_WORDS, "SECONDS INSTRUMENT NOTE...") ||
        !line_number(line, line->words[TIME_WORD], time) ||
        !line_options(line, parameters, COUNT_OF(parameters)))
        return false;
    note.instrument = bank_require_instrument(reader->bank, line, line->words[INSTRUMENT_WORD]);
    if (!note.instrument)
        return false;
    note.level += reader->level;
    for (int i = FIRST_NOTE_WORD; i < line->word_count; i++) {
        if (!add_note(reader->cue, line, note, line->words[i]))
            return false;
        note.start += every;
        note.level -= fade;
    }
    return true;
}

static bool read_line(void *state, const Line *line)
{
    CueReader *reader = state;
    if (string_equal(line->keyword, "cue"))
        return read_cue(reader, line);
    if (!reader->cue)
        return line_refuse(line, "the file must begin with a cue line");
    if (string_equal(line->keyword, "at"))
        return read_notes(reader, line);
    if (string_equal(line->keyword, "steps"))
        return read_steps(reader->cue, line);
    if (string_equal(line->keyword, "or"))
        return read_variation(reader->cue, line);
    return line_refuse(line, "'%s' is none of: cue, steps, at, or", line->keyword);
}

bool bank_read_cues(Bank *bank, const char *path, Error *error)
{
    CueReader reader = {.bank = bank};
    return lines_read(path, read_line, &reader, error);
}
