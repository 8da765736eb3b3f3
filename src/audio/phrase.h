/* Bars of music as they are written, before they are given to an instrument.
 *
 * The words between two `|` share a bar equally, so no note needs a length: `C4 - E4,F4 .` is a
 * half note, two eighths and a rest. docs/sound.md lists the symbols. */
#pragma once

#include "audio/line.h"
#include "audio/pitch.h"

enum { PHRASE_MAX_BARS = 256 };

typedef enum {
    MARK_PITCH,
    MARK_DEGREE,     /* of the chord of the moment */
    MARK_STRUM_DOWN, /* all of that chord */
    MARK_STRUM_UP,
    MARK_HIT,   /* the part's own note, as for a drum */
    MARK_CHORD, /* only in a progression */
} MarkKind;

/* Small, because every tune's marks stay in memory. */
typedef struct {
    float start, length; /* bars */
    uint8_t kind;        /* a MarkKind */
    int8_t accent;       /* decibels */
    union {
        int16_t value; /* the pitch or degree */
        Chord chord;
    };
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
Chord phrase_chord_at(const Phrase *progression, float bar);

void phrase_free(Phrase *phrase);
