/* Bars of music as they are written, before they are given to an instrument.
 *
 * The words between two `|` share a bar equally, so no note needs a length: `C4 - E4,F4 .` is a
 * half note, two eighths and a rest. docs/sound.md lists the symbols. */
#pragma once

#include "audio/line.h"
#include "audio/pitch.h"

typedef enum {
    MARK_PITCH,
    MARK_DEGREE,     /* of the chord of the moment */
    MARK_STRUM_DOWN, /* all of that chord */
    MARK_STRUM_UP,
    MARK_HIT,   /* the part's own note, as for a drum */
    MARK_CHORD, /* only in a progression */
} MarkKind;

typedef struct {
    MarkKind kind;
    float start, length; /* bars */
    float accent;        /* decibels */
    int value;           /* the pitch or degree */
    Chord chord;
} Mark;

typedef struct {
    char name[SOUND_NAME_SIZE];
    bool is_progression; /* its words are chord names */
    int bars;
    Mark *marks;
    int count;
    int first_held; /* a `-` lengthens the marks from here on */
} Phrase;

/* Adds the bars that follow the name on a line. */
bool phrase_append(Phrase *phrase, const Line *line, int beats_per_bar);

/* The chord of a progression that is in force `bar` bars from its start. */
const Chord *phrase_chord_at(const Phrase *progression, float bar);

void phrase_free(Phrase *phrase);
