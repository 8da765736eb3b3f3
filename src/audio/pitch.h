/* Notes, chords and levels: their names and their arithmetic. A pitch is a MIDI note number. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { PITCH_C4 = 60, PITCH_OCTAVE = 12, CHORD_MAX_TONES = 4 };

typedef struct {
    int8_t root;     /* 0 is C */
    uint8_t quality; /* which intervals stand on it */
} Chord;

/* Equal temperament, with A4 at 440 Hz. */
float pitch_to_hz(float pitch);

float decibels_to_gain(float decibels);

/* Reads a name such as C4, F#2 or Bb5. */
bool pitch_parse(const char *name, int *pitch);

/* Reads a name such as C, F#m, Bb7 or Fmaj7. */
bool chord_parse(const char *name, Chord *chord);

/* The pitch of degree 1, 3, 5 or 7, or of those an octave (8, 10, 12, 14) or two (15) higher, with
 * the root in the octave that starts at `lowest`. */
int chord_degree(Chord chord, int degree, int lowest);
bool chord_has_degree(int degree);

/* Writes the chord's tones within the octave that starts at `lowest`, rising, and returns how many.
 * Keeping every chord in one octave makes an accompaniment move by small steps. */
int chord_voice(Chord chord, int lowest, int pitches[CHORD_MAX_TONES]);
