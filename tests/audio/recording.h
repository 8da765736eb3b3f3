/* Records what a Sound plays, and measures it. */
#pragma once

#include "audio/output.h"
#include "audio/sound.h"

typedef struct {
    int16_t *samples; /* interleaved stereo */
    size_t frames;
    unsigned rate;
} Recording;

/* Pulls the next `seconds` of a stream that was started at `rate`. */
Recording recording_pull(Sound *sound, unsigned rate, double seconds);

/* Each starts a new stream, and records just that tune or cue of the current bank. */
Recording recording_of_tune(Sound *sound, const char *tune, unsigned rate, double seconds);
Recording recording_of_cue(Sound *sound, const char *cue, int step, unsigned rate, double seconds);

/* A view of a part of it, which is not to be freed. */
Recording recording_slice(Recording recording, double start, double seconds);

void recording_free(Recording recording);

/* Takes the bass out, as the speaker of a small panel does: 24 dB an octave below 300 Hz. */
void recording_cut_bass(Recording recording);

/* The largest sample, in dBFS. Here and below, silence is -INFINITY. */
double recording_peak(Recording recording);

/* Gated, K-weighted loudness in LUFS, after ITU-R BS.1770. */
double recording_loudness(Recording recording);

/* The K-weighted loudness of the loudest tenth of a second: how loud a short effect seems. */
double recording_loudest_moment(Recording recording);

/* The amplitude of one frequency in one channel, as a share of full scale. */
double recording_amplitude(Recording recording, int channel, double hz);

/* How many cents from `hz` the strongest frequency within a semitone of it lies. */
int recording_cents_from(Recording recording, double hz);

/* The largest difference between neighbouring samples, as a share of full scale. */
double recording_largest_jump(Recording recording);
