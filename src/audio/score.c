#include "audio/score.h"

#include "base/common.h"
#include "base/memory.h"

enum { FIRST_CAPACITY = 8, MAX_NOTES = 16384 };

bool score_add(Score *score, Note note)
{
    if (score->count == MAX_NOTES)
        return false;
    if (score->count == score->capacity) {
        score->capacity = int_max(score->capacity * 2, FIRST_CAPACITY);
        score->notes = memory_resize(score->notes, (size_t)score->capacity * sizeof note);
    }
    int place = score->count++;
    for (; place > 0 && score->notes[place - 1].start > note.start; place--)
        score->notes[place] = score->notes[place - 1];
    score->notes[place] = note;
    return true;
}

void score_free(Score *score)
{
    free(score->notes);
    *score = (Score){0};
}

float tune_seconds(const Tune *tune)
{
    return tune->beats * SECONDS_PER_MINUTE / tune->tempo;
}
