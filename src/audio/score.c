#include "audio/score.h"

#include "base/memory.h"

enum { MAX_NOTES = 1024 };

void notes_insert(Note *notes, int count, Note note)
{
    int place = count;
    for (; place > 0 && notes[place - 1].start > note.start; place--)
        notes[place] = notes[place - 1];
    notes[place] = note;
}

bool score_add(Score *score, Note note)
{
    if (score->count == MAX_NOTES)
        return false;
    score->notes = memory_resize(score->notes, (size_t)(score->count + 1) * sizeof note);
    notes_insert(score->notes, score->count++, note);
    return true;
}

void score_free(Score *score)
{
    free(score->notes);
    *score = (Score){0};
}
