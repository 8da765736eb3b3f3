/* Leads a synthesiser through a tune, bar by bar and round again. Notes ring on across the repeat,
 * so it has no seam.
 *
 * A tune that comes back starts at the section after the one it left. Screens and levels are
 * shorter than tunes, and all day long nothing but the opening would be heard otherwise. */
#pragma once

#include "audio/sequencer.h"
#include "audio/tune.h"

enum { CONDUCTOR_BOOKMARKS = 32 };

typedef struct {
    const Tune *tune;
    int section;
} Bookmark;

typedef struct {
    const Tune *tune; /* NULL in silence */
    TunePlace place;
    Sequencer sequencer;
    Bookmark bookmarks[CONDUCTOR_BOOKMARKS]; /* further tunes share the last */
    Note notes[BAR_MAX_NOTES];
} Conductor;

/* Stops, and forgets where each tune had got to. */
void conductor_reset(Conductor *conductor);

/* Plays the next `seconds` of `tune`, which may be NULL, at `tempo` times its written speed. The
 * notes of any other tune are faded out. */
void conductor_advance(Conductor *conductor, Synth *synth, const Tune *tune, float tempo,
                       float seconds);
