/* What screens ask of the loudspeaker. Calls come from the frame thread; none waits or allocates.
 *
 * Cues and tunes are named in assets/<bank>/sound/. A name is looked up in the current bank, and
 * then in the cabinet's. */
#pragma once

#include "base/common.h"

typedef struct Sound Sound;

void sound_play(Sound *sound, const char *cue);

/* `step` climbs the cue's own ladder of pitches, from 0, as along a chain of matches.
 * `pan` runs from -1 (left) to 1. */
void sound_play_at(Sound *sound, const char *cue, int step, float pan);

/* Fades over to a tune, or to silence for NULL. Asking for the tune that is playing costs nothing,
 * so a screen can simply say each tick what it wants. A tune that was heard before goes on from its
 * next section. */
void sound_music(Sound *sound, const char *tune);

/* The tune's speed as a multiple of its written tempo. A new tune starts at 1. */
void sound_tempo(Sound *sound, float factor);

/* The rest is for the cabinet; games do not call it. */

/* `bank` is a game id or "cabinet". */
void sound_use_bank(Sound *sound, const char *bank);

/* Percentages. `music` is relative to `volume`. */
void sound_set_levels(Sound *sound, int volume, int music, bool mono);

/* While hushed, music is silent and cues are dropped, as in a quiet attract loop. */
void sound_hush(Sound *sound, bool hushed);

/* Loads every <data_dir>/<bank>/sound/. It cannot fail: a bad file is logged, and whatever
 * could not be read is silent. Levels start at 100 and the bank is the cabinet's. */
Sound *sound_open(const char *data_dir);

/* Whoever pulls samples must have stopped. */
void sound_close(Sound *sound);

/* "file:line: cause" for the first bad file, or NULL. */
const char *sound_problem(const Sound *sound);

/* How often a cue or tune was asked for that no bank in use has. Each is also logged. */
int sound_unknown_names(const Sound *sound);
