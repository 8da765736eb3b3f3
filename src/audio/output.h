/* The side of the sound engine that faces a sound card or a recording.
 *
 * One thread, which need not be the frame thread, makes both calls. Neither allocates, locks or
 * does I/O. Nobody has to pull at all: requests are then dropped and nothing piles up. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct Sound Sound;

enum {
    SOUND_CHANNELS = 2,
    SOUND_RATE_MIN = 8000,
    SOUND_RATE_DEFAULT = 48000,
    SOUND_RATE_MAX = 192000,
};

/* Begins a stream at `rate` frames a second, which is clamped to the range above. Call it each time
 * a card is opened. Cues that were posted while nobody listened are forgotten, and the current tune
 * starts again. A new Sound is already streaming at SOUND_RATE_DEFAULT. */
void sound_start_stream(Sound *sound, unsigned rate);

/* Fills `samples` with `frames` interleaved left and right pairs. The volume is already applied.
 * How a stream is divided into pulls does not change it. */
void sound_pull(Sound *sound, int16_t *samples, size_t frames);
