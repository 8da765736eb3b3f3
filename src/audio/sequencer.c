#include "audio/sequencer.h"

#include "base/geometry.h"

void sequencer_advance(Sequencer *sequencer, Synth *synth, double seconds, float speed)
{
    const Score *score = &sequencer->score;
    sequencer->position += seconds * speed;
    while (sequencer->next < score->count &&
           score->notes[sequencer->next].start < sequencer->position) {
        Note note = score->notes[sequencer->next++];
        note.length /= speed;
        note.pitch += sequencer->transposition;
        note.pan = float_clamp(note.pan + sequencer->pan, -1, 1);
        synth_play(synth, &note);
    }
}
