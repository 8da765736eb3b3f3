#include "audio/tune.h"

#include <math.h>
#include <stdlib.h>

#include "audio/oscillator.h"

/* The bar that is being turned into notes. */
typedef struct {
    const Tune *tune;
    const Section *section;
    const Phrase *progression;
    int bar;
    uint32_t touch; /* seeded by the place, so that a bar is the same each time round */
    Note *notes;
    int count;
} Performance;

static int bars_in(const Tune *tune, int section)
{
    return tune->phrases[tune->sections[section].progression].bars;
}

bool tune_next_bar(const Tune *tune, TunePlace *place)
{
    if (++place->bar < bars_in(tune, place->section))
        return true;
    *place = (TunePlace){.section = (place->section + 1) % tune->section_count};
    return place->section > 0;
}

/* The beat at which a share of a bar sounds. */
static float swung_beat(const Tune *tune, float bars)
{
    float beat = 0;
    float eighths = 2 * modff(bars * tune->beats_per_bar, &beat);
    float swing = tune->swing;
    return beat + (eighths < 1 ? eighths * swing : swing + (eighths - 1) * (1 - swing));
}

static int pitches_of(const Part *part, const Mark *mark, Chord chord, int *pitches)
{
    if (mark->kind == MARK_STRUM_DOWN || mark->kind == MARK_STRUM_UP)
        return chord_voice(chord, part->lowest, pitches);
    if (mark->kind == MARK_DEGREE)
        pitches[0] = chord_degree(chord, mark->value, part->lowest);
    else
        pitches[0] = mark->kind == MARK_HIT ? part->lowest : mark->value;
    return 1;
}

static void add_note(Performance *performance, Note note)
{
    note.level += performance->tune->vary * noise_next(&performance->touch);
    if (performance->count < BAR_MAX_NOTES)
        notes_insert(performance->notes, performance->count, note);
    performance->count++;
}

/* `within` is how far through the bar the mark is. */
static void perform_mark(Performance *performance, const Part *part, const Mark *mark, float within)
{
    const Section *section = performance->section;
    float bars = (float)performance->bar + within;
    int pitches[CHORD_MAX_TONES];
    Chord chord = phrase_chord_at(performance->progression, bars);
    int count = pitches_of(part, mark, chord, pitches);

    float start = swung_beat(performance->tune, within);
    float length = swung_beat(performance->tune, within + mark->length) - start;
    float room_to_strum = fminf(length, performance->tune->beats_per_bar - start);
    float dynamic = section->level + section->swell * bars / (float)performance->progression->bars;
    for (int i = 0; i < count; i++) {
        int pitch = pitches[mark->kind == MARK_STRUM_UP ? count - 1 - i : i];
        Note note = {
            .instrument = part->instrument,
            .start = start + fminf(part->strum, room_to_strum / CHORD_MAX_TONES) * (float)i,
            .length = length * part->gate,
            .pitch = (float)pitch + part->transpose,
            .level = part->level + dynamic + (float)mark->accent,
            .pan = part->pan,
        };
        add_note(performance, note);
    }
}

/* A phrase repeats to fill the section. */
static void perform_part(Performance *performance, const Part *part, const Phrase *phrase)
{
    int bar = performance->bar % phrase->bars;
    for (int i = 0; i < phrase->count; i++) {
        const Mark *mark = &phrase->marks[i];
        if ((int)mark->start == bar)
            perform_mark(performance, part, mark, mark->start - (float)bar);
    }
}

int tune_perform_bar(const Tune *tune, TunePlace place, Note notes[BAR_MAX_NOTES])
{
    const Section *section = &tune->sections[place.section];
    Performance performance = {
        .tune = tune,
        .section = section,
        .progression = &tune->phrases[section->progression],
        .bar = place.bar,
        .touch = (uint32_t)(place.section * PHRASE_MAX_BARS + place.bar) * NOISE_SEED_STRIDE,
        .notes = notes,
    };
    for (int i = 0; i < tune->part_count; i++) {
        if (section->phrases[i] != PART_RESTS)
            perform_part(&performance, &tune->parts[i], &tune->phrases[section->phrases[i]]);
    }
    return performance.count;
}

void tune_free(Tune *tune)
{
    for (int i = 0; i < tune->phrase_count; i++)
        phrase_free(&tune->phrases[i]);
    free(tune->parts);
    free(tune->phrases);
    free(tune->sections);
    *tune = (Tune){0};
}
