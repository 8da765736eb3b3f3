#include "audio/sequencer.h"

#include "base/geometry.h"

static void play_due_notes(Sequencer *sequencer, Synth *synth, float speed)
{
    const Score *score = sequencer->score;
    while (sequencer->next < score->count &&
           score->notes[sequencer->next].start < sequencer->position) {
        Note note = score->notes[sequencer->next++];
        note.length /= speed;
        note.pitch += sequencer->transposition;
        note.pan = float_clamp(note.pan + sequencer->pan, -1, 1);
        synth_play(synth, &note);
    }
}

void sequencer_advance(Sequencer *sequencer, Synth *synth, double seconds, float speed)
{
    if (!sequencer->score)
        return;
    sequencer->position += seconds * speed;
    play_due_notes(sequencer, synth, speed);
    if (sequencer->loop > 0 && sequencer->position >= sequencer->loop) {
        sequencer->position -= sequencer->loop;
        sequencer->next = 0;
        play_due_notes(sequencer, synth, speed);
    } else if (sequencer->loop == 0 && sequencer->next == sequencer->score->count) {
        sequencer->score = NULL;
    }
}
