#include "audio/part.h"

#include <math.h>

/* The beat of the tune at which a place in the section sounds. */
static float beat_of(const Section *section, float bar)
{
    float beat = 0;
    float eighths = 2 * modff(bar * section->beats_per_bar, &beat);
    float swing = section->swing;
    float within = eighths < 1 ? eighths * swing : swing + (eighths - 1) * (1 - swing);
    return section->start + beat + within;
}

static int pitches_of(const Part *part, const Mark *mark, const Chord *chord, int *pitches)
{
    if (mark->kind == MARK_STRUM_DOWN || mark->kind == MARK_STRUM_UP)
        return chord_voice(chord, part->lowest, pitches);
    if (mark->kind == MARK_DEGREE)
        pitches[0] = chord_degree(chord, mark->value, part->lowest);
    else
        pitches[0] = mark->kind == MARK_HIT ? part->lowest : mark->value;
    return 1;
}

static bool perform_mark(const Part *part, const Section *section, const Mark *mark, float bar,
                         Score *score)
{
    int pitches[CHORD_MAX_TONES];
    int count = pitches_of(part, mark, phrase_chord_at(section->progression, bar), pitches);
    float start = beat_of(section, bar);
    float length = beat_of(section, bar + mark->length) - start;
    for (int i = 0; i < count; i++) {
        int pitch = pitches[mark->kind == MARK_STRUM_UP ? count - 1 - i : i];
        Note note = {
            .instrument = part->instrument,
            .start = start + fminf(part->strum, length / CHORD_MAX_TONES) * (float)i,
            .length = length * part->gate,
            .pitch = (float)pitch + part->transpose,
            .level = part->level + mark->accent,
            .pan = part->pan,
        };
        if (!score_add(score, note))
            return false;
    }
    return true;
}

bool part_perform(const Part *part, const Section *section, Score *score)
{
    const Phrase *phrase = part->phrase;
    for (int bar = 0; bar < section->progression->bars; bar += phrase->bars) {
        for (int i = 0; i < phrase->count; i++) {
            const Mark *mark = &phrase->marks[i];
            if (!perform_mark(part, section, mark, (float)bar + mark->start, score))
                return false;
        }
    }
    return true;
}
