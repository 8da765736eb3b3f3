/* An instrument is a few layers that sound together. Each layer is a source, an optional filter and
 * an envelope. Times are seconds, levels decibels, and frequencies those of a C4: both the source
 * and, as a rule, the filter follow the note. docs/sound.md describes every field. */
#pragma once

enum { SOUND_NAME_SIZE = 32, INSTRUMENT_MAX_LAYERS = 6 };

typedef enum {
    SOURCE_SINE,
    SOURCE_TRIANGLE,
    SOURCE_SAW,
    SOURCE_PULSE,
    SOURCE_STRING,
    SOURCE_NOISE,
    SOURCE_COUNT
} Source;

typedef struct {
    float attack;
    float decay; /* to fall 60 dB of the way to `sustain` */
    float sustain;
    float release;
} EnvelopeShape;

/* An offset that is largest as a note starts, and shrinks by a factor of e every `time`. */
typedef struct {
    float amount;
    float time;
} Gesture;

typedef struct {
    Source source;
    float level;
    float ratio;
    float hz; /* replaces `ratio` in a drum, which is not meant to be in tune */
    float detune;
    EnvelopeShape envelope;
    Gesture bend; /* semitones */
    float slide;  /* semitones a second */
    float vibrato, tremolo, wobble_rate;
    float lowpass, bandpass, highpass; /* at most one is not 0 */
    float resonance;
    float follow;              /* how far the cutoff moves with the note; 0 is a fixed body */
    Gesture sweep;             /* octaves */
    float duty;                /* of a pulse; also where a string is plucked */
    float brightness, damping; /* of a string */
    float crackle;             /* noise as this many sparks a second */
} Layer;

typedef struct {
    char name[SOUND_NAME_SIZE];
    float level;
    float room;
    Layer layers[INSTRUMENT_MAX_LAYERS];
    int layer_count;
} Instrument;
