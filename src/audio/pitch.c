#include "audio/pitch.h"

#include <math.h>
#include <string.h>

#include "base/common.h"

enum { PITCH_A4 = 69, A4_HZ = 440, DEGREES_PER_OCTAVE = 7, HIGHEST_DEGREE = 15 };

#define DECIBELS_PER_DOUBLING 6.0206f

static const struct {
    const char *suffix;
    int intervals[CHORD_MAX_TONES]; /* semitones above the root; a triad's fourth is its octave */
} QUALITIES[] = {
    {"", {0, 4, 7, 12}},     {"m", {0, 3, 7, 12}}, {"7", {0, 4, 7, 10}},    {"m7", {0, 3, 7, 10}},
    {"maj7", {0, 4, 7, 11}}, {"6", {0, 4, 7, 9}},  {"sus", {0, 5, 7, 12}},  {"dim", {0, 3, 6, 12}},
    {"aug", {0, 4, 8, 12}},  {"m6", {0, 3, 7, 9}}, {"m7b5", {0, 3, 6, 10}}, {"dim7", {0, 3, 6, 9}},
};

float pitch_to_hz(float pitch)
{
    return A4_HZ * exp2f((pitch - PITCH_A4) / PITCH_OCTAVE);
}

float decibels_to_gain(float decibels)
{
    return exp2f(decibels / DECIBELS_PER_DOUBLING);
}

/* Reads a letter and its accidental as semitones above C. Returns what follows, or NULL. */
static const char *parse_letter(const char *name, int *semitones)
{
    static const int FROM_A[] = {9, 11, 0, 2, 4, 5, 7};
    if (name[0] < 'A' || name[0] > 'G')
        return NULL;
    int accidental = (name[1] == '#') - (name[1] == 'b');
    *semitones = FROM_A[name[0] - 'A'] + accidental;
    return name + (accidental != 0 ? 2 : 1);
}

bool pitch_parse(const char *name, int *pitch)
{
    int semitones = 0;
    const char *octave = parse_letter(name, &semitones);
    if (!octave || octave[0] < '0' || octave[0] > '8' || octave[1] != '\0')
        return false;
    *pitch = PITCH_C4 + (octave[0] - '4') * PITCH_OCTAVE + semitones;
    return true;
}

bool chord_parse(const char *name, Chord *chord)
{
    int root = 0;
    const char *suffix = parse_letter(name, &root);
    for (int i = 0; suffix && i < COUNT_OF(QUALITIES); i++) {
        if (strcmp(suffix, QUALITIES[i].suffix) == 0) {
            *chord = (Chord){(int8_t)root, (uint8_t)i};
            return true;
        }
    }
    return false;
}

bool chord_has_degree(int degree)
{
    return degree >= 1 && degree <= HIGHEST_DEGREE && (degree - 1) % DEGREES_PER_OCTAVE % 2 == 0;
}

int chord_degree(Chord chord, int degree, int lowest)
{
    int root = lowest + int_wrap(chord.root - lowest, PITCH_OCTAVE);
    int octaves = (degree - 1) / DEGREES_PER_OCTAVE;
    int tone = (degree - 1) % DEGREES_PER_OCTAVE / 2;
    return root + octaves * PITCH_OCTAVE + QUALITIES[chord.quality].intervals[tone];
}

int chord_voice(Chord chord, int lowest, int pitches[CHORD_MAX_TONES])
{
    int count = 0;
    for (int pitch = lowest; pitch < lowest + PITCH_OCTAVE; pitch++) {
        for (int tone = 0; tone < CHORD_MAX_TONES; tone++) {
            if (QUALITIES[chord.quality].intervals[tone] ==
                int_wrap(pitch - chord.root, PITCH_OCTAVE))
                pitches[count++] = pitch;
        }
    }
    return count;
}
