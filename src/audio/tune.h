/* A piece of music as it is written: parts, phrases, and the sections that arrange them. It becomes
 * notes only a bar at a time, as it is played, which takes far less memory. */
#pragma once

#include "audio/phrase.h"
#include "audio/score.h"

enum { TUNE_MAX_PARTS = 16, TUNE_MAX_PHRASES = 96, BAR_MAX_NOTES = 256, SECONDS_PER_MINUTE = 60 };
enum { PART_RESTS = -1 };

/* A player in the band. */
typedef struct {
    char name[SOUND_NAME_SIZE];
    const Instrument *instrument;
    int lowest; /* where its chords and roots lie, and the pitch of its hits */
    float level, pan;
    float transpose; /* semitones */
    float strum;     /* beats from one string of a chord to the next */
    float gate;      /* notes are held this many times their written length */
} Part;

typedef struct {
    int8_t progression;             /* an index of the tune's phrases... */
    int8_t phrases[TUNE_MAX_PARTS]; /* ...as is what each part plays, unless it is PART_RESTS */
    float level, swell;             /* decibels: at its start, and gained by its end */
} Section;

typedef struct {
    char name[SOUND_NAME_SIZE];
    float tempo; /* beats a minute */
    float beats_per_bar;
    float swing; /* where in a beat its second eighth falls; 0.5 is straight */
    float vary;  /* decibels by which a note may be louder or softer than written */
    Part *parts;
    Phrase *phrases;
    Section *sections;
    int part_count, phrase_count, section_count;
} Tune;

/* A bar of a section. Zeroed, it is a tune's first. */
typedef struct {
    int section, bar;
} TunePlace;

/* Moves on a bar. Returns false when that was the last, and `place` is the first again. */
bool tune_next_bar(const Tune *tune, TunePlace *place);

/* Writes a bar's notes in order, timed in beats from its start. Returns how many there are; any
 * beyond BAR_MAX_NOTES are counted but left out. */
int tune_perform_bar(const Tune *tune, TunePlace place, Note notes[BAR_MAX_NOTES]);

void tune_free(Tune *tune);
