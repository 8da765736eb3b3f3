/* Cues and tunes as the sequencer plays them: lists of notes in order of time. */
#pragma once

#include <stdbool.h>

#include "audio/instrument.h"

enum { CUE_MAX_VARIATIONS = 4, CUE_MAX_STEPS = 16, SECONDS_PER_MINUTE = 60 };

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
    int capacity;
} Score;

typedef struct {
    char name[SOUND_NAME_SIZE];
    Score variations[CUE_MAX_VARIATIONS];
    int variation_count;
    float steps[CUE_MAX_STEPS]; /* the transposition of each step, in semitones */
    int step_count;
    float duck;    /* decibels by which the music gives way */
    float seconds; /* until its last note is let go */
} Cue;

typedef struct {
    char name[SOUND_NAME_SIZE];
    Score score;
    float tempo; /* beats a minute */
    float beats; /* after which it repeats */
    int part_count;
    int distinct_sections;
} Tune;

/* Inserts a note after all that start no later. Returns false if the score is absurdly long. */
bool score_add(Score *score, Note note);

void score_free(Score *score);

/* How long a tune plays at its written tempo before it repeats. */
float tune_seconds(const Tune *tune);
