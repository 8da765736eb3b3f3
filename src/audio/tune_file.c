/* Reads a .tune file: a `tune` line, then parts, chords and phrases, and the sections that arrange
 * them. */
#include "audio/bank.h"

#include <math.h>
#include <string.h>

#include "base/memory.h"
#include "base/strings.h"

enum { MAX_BEATS_PER_BAR = 12, MAX_SECTIONS = 64, NOT_FOUND = -1 };

#define USUAL_GATE 0.9f
#define STRAIGHT 0.5f

typedef struct {
    const Bank *bank;
    Tune tune;
    float level;
    int8_t playing[TUNE_MAX_PARTS];  /* each part's phrase, until a section gives it another */
    bool arranged[TUNE_MAX_PHRASES]; /* a section has used it, so it may not grow */
    bool has_notes;
} TuneReader;

static int find_part(const Tune *tune, const char *name)
{
    for (int i = 0; i < tune->part_count; i++) {
        if (string_equal(tune->parts[i].name, name))
            return i;
    }
    return NOT_FOUND;
}

static int find_phrase(const Tune *tune, const char *name, bool is_progression)
{
    for (int i = 0; i < tune->phrase_count; i++) {
        const Phrase *phrase = &tune->phrases[i];
        if (phrase->is_progression == is_progression && string_equal(phrase->name, name))
            return i;
    }
    return NOT_FOUND;
}

static bool read_heading(TuneReader *reader, const Line *line)
{
    Tune *tune = &reader->tune;
    const Parameter parameters[] = {
        {"tempo", &tune->tempo, 20, 400},
        {"beats", &tune->beats_per_bar, 1, MAX_BEATS_PER_BAR},
        {"swing", &tune->swing, STRAIGHT, 0.75f},
        {"vary", &tune->vary, 0, 6},
        {"level", &reader->level, LEVEL_LOWEST, LEVEL_HIGHEST},
    };
    bool is_heading = string_equal(line->keyword, "tune") && line->word_count == 0;
    if (is_heading && !line_options(line, parameters, COUNT_OF(parameters)))
        return false;
    if (tune->tempo == 0)
        return line_refuse(line, "the file must begin: tune tempo=BPM");
    return tune->beats_per_bar == truncf(tune->beats_per_bar) ||
           line_refuse(line, "beats must be a whole number");
}

static bool read_part(TuneReader *reader, const Line *line)
{
    Tune *tune = &reader->tune;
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
    if (line->word_count == 3 && !line_pitch(line, line->words[2], &part.lowest))
        return false;
    if (find_part(tune, part.name) != NOT_FOUND)
        return line_refuse(line, "there is already a part '%s'", part.name);
    if (tune->part_count == TUNE_MAX_PARTS)
        return line_refuse(line, "a tune has at most %d parts", TUNE_MAX_PARTS);
    part.instrument = bank_require_instrument(reader->bank, line, line->words[1]);
    part.level += reader->level;
    tune->parts = memory_resize(tune->parts, (size_t)(tune->part_count + 1) * sizeof part);
    tune->parts[tune->part_count++] = part;
    return part.instrument != NULL;
}

static bool read_phrase(TuneReader *reader, const Line *line, bool is_progression)
{
    Tune *tune = &reader->tune;
    if (!line_expect(line, 2, LINE_MAX_WORDS, "NAME BAR | BAR...") || !line_options(line, NULL, 0))
        return false;
    int index = find_phrase(tune, line->words[0], is_progression);
    if (index == NOT_FOUND) {
        if (tune->phrase_count == TUNE_MAX_PHRASES)
            return line_refuse(line, "a tune has at most %d phrases and chords", TUNE_MAX_PHRASES);
        index = tune->phrase_count++;
        tune->phrases = memory_resize(tune->phrases, (size_t)tune->phrase_count * sizeof(Phrase));
        tune->phrases[index] = (Phrase){.is_progression = is_progression};
    }
    if (reader->arranged[index])
        return line_refuse(line, "a section above already plays '%s'", line->words[0]);
    Phrase *phrase = &tune->phrases[index];
    return line_name(line, phrase->name) && phrase_append(phrase, line, (int)tune->beats_per_bar);
}

static bool assign_phrase(TuneReader *reader, const Line *line, int part, const char *name)
{
    int phrase = find_phrase(&reader->tune, name, false);
    if (phrase == NOT_FOUND && !string_equal(name, "rest"))
        return line_refuse(line, "there is no phrase '%s' above", name);
    reader->playing[part] = (int8_t)(phrase == NOT_FOUND ? PART_RESTS : phrase);
    return true;
}

static bool read_section_option(TuneReader *reader, const Line *line, Option option,
                                Section *section)
{
    int part = find_part(&reader->tune, option.key);
    if (part != NOT_FOUND)
        return assign_phrase(reader, line, part, option.value);
    const Parameter parameters[] = {
        {"level", &section->level, LEVEL_LOWEST, LEVEL_HIGHEST},
        {"swell", &section->swell, -LEVEL_HIGHEST, LEVEL_HIGHEST},
    };
    for (int i = 0; i < COUNT_OF(parameters); i++) {
        if (string_equal(option.key, parameters[i].key))
            return line_number(line, option.value, parameters[i]);
    }
    return line_refuse(line, "there is no part '%s'", option.key);
}

static bool check_phrases_fit(TuneReader *reader, const Line *line, const Section *section)
{
    const Tune *tune = &reader->tune;
    int bars = tune->phrases[section->progression].bars;
    reader->arranged[section->progression] = true;
    for (int i = 0; i < tune->part_count; i++) {
        if (section->phrases[i] == PART_RESTS)
            continue;
        const Phrase *phrase = &tune->phrases[section->phrases[i]];
        reader->arranged[section->phrases[i]] = true;
        if (bars % phrase->bars != 0) {
            return line_refuse(line, "the %d bars of '%s' do not fit this section's %d",
                               phrase->bars, phrase->name, bars);
        }
    }
    return true;
}

/* Performs the latest section, so that playing it cannot fail. */
static bool rehearse(TuneReader *reader, const Line *line)
{
    TunePlace place = {.section = reader->tune.section_count - 1};
    do {
        Note notes[BAR_MAX_NOTES];
        int count = tune_perform_bar(&reader->tune, place, notes);
        if (count > BAR_MAX_NOTES)
            return line_refuse(line, "bar %d has over %d notes", place.bar + 1, BAR_MAX_NOTES);
        reader->has_notes = reader->has_notes || count > 0;
    } while (tune_next_bar(&reader->tune, &place));
    return true;
}

static bool read_section(TuneReader *reader, const Line *line)
{
    Tune *tune = &reader->tune;
    if (!line_expect(line, 1, 1, "CHORDS PART=PHRASE..."))
        return false;
    if (tune->section_count == MAX_SECTIONS)
        return line_refuse(line, "a tune has at most %d sections", MAX_SECTIONS);
    Section section = {.progression = (int8_t)find_phrase(tune, line->words[0], true)};
    if (section.progression == NOT_FOUND)
        return line_refuse(line, "there are no chords '%s' above", line->words[0]);
    for (int i = 0; i < line->option_count; i++) {
        if (!read_section_option(reader, line, line->options[i], &section))
            return false;
    }
    memcpy(section.phrases, reader->playing, sizeof section.phrases);
    tune->sections =
        memory_resize(tune->sections, (size_t)(tune->section_count + 1) * sizeof section);
    tune->sections[tune->section_count++] = section;
    return check_phrases_fit(reader, line, &section) && rehearse(reader, line);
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
    TuneReader reader = {.bank = bank, .tune = {.beats_per_bar = 4, .swing = STRAIGHT}};
    memset(reader.playing, PART_RESTS, sizeof reader.playing);
    if (!string_copy(reader.tune.name, sizeof reader.tune.name, name))
        return error_at(error, path, 0, "a name has at most %d characters", SOUND_NAME_SIZE - 1);
    bool good = lines_read(path, read_line, &reader, error) &&
                (reader.has_notes || error_at(error, path, 0, "no section plays a note"));
    if (!good) {
        tune_free(&reader.tune);
        return false;
    }
    bank->tunes = memory_resize(bank->tunes, (size_t)(bank->tune_count + 1) * sizeof(Tune));
    bank->tunes[bank->tune_count++] = reader.tune;
    return true;
}
