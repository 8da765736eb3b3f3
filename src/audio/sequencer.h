/* Walks through a score and hands each note to a synthesiser when its time comes. */
#pragma once

#include "audio/synth.h"

typedef struct {
    Score score;
    float transposition, pan; /* added to every note's own */
    double position;
    int next;
} Sequencer;

/* Plays the notes of the next `seconds`, at `speed` of the score's units a second. The speed may
 * differ from call to call. */
void sequencer_advance(Sequencer *sequencer, Synth *synth, double seconds, float speed);
