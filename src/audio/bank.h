/* The instruments, cues and tunes of one game, or of the cabinet. Once loaded it never changes, so
 * any thread may read it. */
#pragma once

#include "audio/line.h"
#include "audio/tune.h"

/* The range of every `level` option, in decibels. */
#define LEVEL_LOWEST (-60.0f)
#define LEVEL_HIGHEST 30.0f

typedef struct Bank Bank;

struct Bank {
    char name[SOUND_NAME_SIZE];
    const Bank *fallback; /* where names that it lacks are looked up; may be NULL */
    Instrument *instruments;
    int instrument_count;
    Cue *cues;
    int cue_count;
    Tune *tunes;
    int tune_count;
};

/* Each returns NULL if neither the bank nor its fallback has the name. */
const Instrument *bank_instrument(const Bank *bank, const char *name);
const Cue *bank_cue(const Bank *bank, const char *name);
const Tune *bank_tune(const Bank *bank, const char *name);

/* Like bank_instrument, but refuses the line that named an instrument there is not. */
const Instrument *bank_require_instrument(const Bank *bank, const Line *line, const char *name);

/* Each adds a file to the bank. What comes before a bad line of instruments or cues is kept, and a
 * bad tune is left out. Notes point to instruments, so those must be read first. */
bool bank_read_instruments(Bank *bank, const char *path, Error *error);
bool bank_read_cues(Bank *bank, const char *path, Error *error);
bool bank_read_tune(Bank *bank, const char *name, const char *path, Error *error);

void bank_free(Bank *bank);
