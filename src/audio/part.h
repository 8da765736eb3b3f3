/* A player in the band: turns a written phrase into notes, over a section's chords. */
#pragma once

#include "audio/phrase.h"
#include "audio/score.h"

typedef struct {
    char name[SOUND_NAME_SIZE];
    const Instrument *instrument;
    int lowest; /* where its chords and roots lie, and the pitch of its hits */
    float level, pan;
    float transpose;      /* semitones */
    float strum;          /* beats from one string of a chord to the next */
    float gate;           /* notes are held this many times their written length */
    const Phrase *phrase; /* what it is playing; NULL while it rests */
} Part;

typedef struct {
    const Phrase *progression;
    float start; /* beats */
    float beats_per_bar;
    float swing; /* where in a beat its second eighth falls; 0.5 is straight */
} Section;

/* Adds the part's phrase to `score`, repeated to fill the section. False if the score is full. */
bool part_perform(const Part *part, const Section *section, Score *score);
