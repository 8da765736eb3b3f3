/* What a sequencer plays: notes in order of time. A cue is a few such lists to choose from. */
#pragma once

#include <stdbool.h>

#include "audio/instrument.h"

enum { CUE_MAX_VARIATIONS = 4, CUE_MAX_STEPS = 16 };

/* `start` and `length` are beats in a tune and seconds in a cue. */
typedef struct {
    const Instrument *instrument;
    float start;
    float length;
    float pitch; /* a MIDI note number */
    float level; /* decibels */
    float pan;   /* -1 is left, 1 is right */
} Note;

typedef struct {
    Note *notes;
    int count;
} Score;

typedef struct {
    char name[SOUND_NAME_SIZE];
    Score variations[CUE_MAX_VARIATIONS];
    int variation_count;
    float steps[CUE_MAX_STEPS]; /* the transposition of each step, in semitones */
    int step_count;
    float vary;    /* semitones by which each playing may be higher or lower */
    float duck;    /* decibels by which the music gives way */
    float seconds; /* until its last note is let go */
} Cue;

/* Puts a note after all of the `count` that start no later. There must be room for it. */
void notes_insert(Note *notes, int count, Note note);

/* Makes room, and inserts. Returns false if the score is absurdly long. */
bool score_add(Score *score, Note note);

void score_free(Score *score);
