/* Reads a .tune file: a `tune` line, then parts, chords and phrases, and the sections that arrange
 * them. Each section is turned into notes as it is read. */
#include "audio/bank.h"

#include "audio/part.h"
#include "base/memory.h"
#include "base/strings.h"

enum { MAX_PARTS = 16, MAX_PHRASES = 64, MAX_BEATS_PER_BAR = 12 };

#define USUAL_GATE 0.9f

typedef struct {
    const Bank *bank;
    Tune tune;
    float beats_per_bar, swing, level;
    Part parts[MAX_PARTS];
    Phrase phrases[MAX_PHRASES];
    bool arranged[MAX_PHRASES]; /* a section has used this progression */
    int phrase_count;
} TuneReader;

static Part *find_part(TuneReader *reader, const char *name)
{
    for (int i = 0; i < reader->tune.part_count; i++) {
        if (string_equal(reader->parts[i].name, name))
            return &reader->parts[i];
    }
    return NULL;
}

static Phrase *find_phrase(TuneReader *reader, const char *name, bool is_progression)
{
    for (int i = 0; i < reader->phrase_count; i++) {
        Phrase *phrase = &reader->phrases[i];
        if (phrase->is_progression == is_progression && string_equal(phrase->name, name))
            return phrase;
    }
    return NULL;
}

static bool read_heading(TuneReader *reader, const Line *line)
{
    const Parameter parameters[] = {
        {"tempo", &reader->tune.tempo, 20, 400},
        {"beats", &reader->beats_per_bar, 1, MAX_BEATS_PER_BAR},
        {"swing", &reader->swing, 0.5f, 0.75f},
        {"level", &reader->level, LEVEL_LOWEST, LEVEL_HIGHEST},
    };
    bool is_heading = string_equal(line->keyword, "tune") && line->word_count == 0;
    if (is_heading && !line_options(line, parameters, COUNT_OF(parameters)))
        return false;
    if (reader->tune.tempo == 0)
        return line_refuse(line, "the file must begin: tune tempo=BPM");
    return reader->beats_per_bar == (float)(int)reader->beats_per_bar ||
           line_refuse(line, "beats must be a whole number");
}

static bool read_part(TuneReader *reader, const Line *line)
{
    Part part = {.lowest = PITCH_C4, .gate = USUAL_GATE};
    const Parameter parameters[] = {
        {"level", &part.level, LEVEL_LOWEST, LEVEL_HIGHEST},
        {"pan", &part.pan, -1, 1},
        {"transpose", &part.transpose, -36, 36},
        {"strum", &part.strum, 0, 1},
        {"gate", &part.gate, 0.05f, 8},
    };
    if (!line_expect(line, 2, 3, "NAME INSTRUMENT [LOWEST_NOTE]") || !line_name(line, part.name) ||
        !line_options(line, parameters, COUNT_OF(parameters)))
        return false;
    if (line->word_count == 3 && !pitch_parse(line->words[2], &part.lowest))
        return line_refuse(line, "'%s' is not a note such as C4, F#5 or Bb2", line->words[2]);
    if (find_part(reader, part.name))
        return line_refuse(line, "there is already a part '%s'", part.name);
    if (reader->tune.part_count == MAX_PARTS)
        return line_refuse(line, "a tune has at most %d parts", MAX_PARTS);
    part.instrument = bank_require_instrument(reader->bank, line, line->words[1]);
    part.level += reader->level;
    reader->parts[reader->tune.part_count++] = part;
    return part.instrument != NULL;
}

static bool read_phrase(TuneReader *reader, const Line *line, bool is_progression)
{
    if (!line_expect(line, 2, LINE_MAX_WORDS, "NAME BAR | BAR...") || !line_options(line, NULL, 0))
        return false;
    Phrase *phrase = find_phrase(reader, line->words[0], is_progression);
    if (!phrase) {
        if (reader->phrase_count == MAX_PHRASES)
            return line_refuse(line, "a tune has at most %d phrases and chords", MAX_PHRASES);
        phrase = &reader->phrases[reader->phrase_count++];
        phrase->is_progression = is_progression;
    }
    return line_name(line, phrase->name) && phrase_append(phrase, line, (int)reader->beats_per_bar);
}

static bool assign_phrase(TuneReader *reader, const Line *line, Option option)
{
    Part *part = find_part(reader, option.key);
    if (!part)
        return line_refuse(line, "there is no part '%s'", option.key);
    part->phrase = find_phrase(reader, option.value, false);
    return part->phrase || string_equal(option.value, "rest") ||
           line_refuse(line, "there is no phrase '%s' above", option.value);
}

static bool perform_section(TuneReader *reader, const Line *line, const Phrase *progression)
{
    Tune *tune = &reader->tune;
    Section section = {progression, tune->beats, reader->beats_per_bar, reader->swing};
    for (const Part *part = reader->parts; part < reader->parts + tune->part_count; part++) {
        if (!part->phrase)
            continue;
        if (progression->bars % part->phrase->bars != 0) {
            return line_refuse(line, "the %d bars of '%s' do not fit this section's %d",
                               part->phrase->bars, part->phrase->name, progression->bars);
        }
        if (!part_perform(part, &section, &tune->score))
            return line_refuse(line, "the tune has too many notes");
    }
    tune->beats += (float)progression->bars * reader->beats_per_bar;
    return true;
}

static bool read_section(TuneReader *reader, const Line *line)
{
    if (!line_expect(line, 1, 1, "CHORDS PART=PHRASE..."))
        return false;
    const Phrase *progression = find_phrase(reader, line->words[0], true);
    if (!progression)
        return line_refuse(line, "there are no chords '%s' above", line->words[0]);
    for (int i = 0; i < line->option_count; i++) {
        if (!assign_phrase(reader, line, line->options[i]))
            return false;
    }
    bool *arranged = &reader->arranged[progression - reader->phrases];
    reader->tune.distinct_sections += !*arranged;
    *arranged = true;
    return perform_section(reader, line, progression);
}

static bool read_line(void *state, const Line *line)
{
    TuneReader *reader = state;
    if (reader->tune.tempo == 0)
        return read_heading(reader, line);
    if (string_equal(line->keyword, "part"))
        return read_part(reader, line);
    if (string_equal(line->keyword, "chords"))
        return read_phrase(reader, line, true);
    if (string_equal(line->keyword, "phrase"))
        return read_phrase(reader, line, false);
    if (string_equal(line->keyword, "section"))
        return read_section(reader, line);
    return line_refuse(line, "'%s' is not part, chords, phrase or section", line->keyword);
}

bool bank_read_tune(Bank *bank, const char *name, const char *path, Error *error)
{
    TuneReader reader = {.bank = bank, .beats_per_bar = 4, .swing = 0.5f};
    if (!string_copy(reader.tune.name, sizeof reader.tune.name, name))
        return error_at(error, path, 0, "a name has at most %d characters", SOUND_NAME_SIZE - 1);
    bool good = lines_read(path, read_line, &reader, error);
    if (good && reader.tune.score.count == 0)
        good = error_at(error, path, 0, "no section plays a note");
    for (int i = 0; i < reader.phrase_count; i++)
        phrase_free(&reader.phrases[i]);
    if (!good) {
        score_free(&reader.tune.score);
        return false;
    }
    bank->tunes = memory_resize(bank->tunes, (size_t)(bank->tune_count + 1) * sizeof(Tune));
    bank->tunes[bank->tune_count++] = reader.tune;
    return true;
}
