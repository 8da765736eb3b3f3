/* Writes 16-bit stereo WAV files. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct WavFile WavFile;

/* Creates or replaces `path`. Returns NULL and sets errno on failure. */
WavFile *wav_create(const char *path, unsigned rate);

/* Appends `frames` interleaved pairs. A failure is remembered for wav_close to report. */
void wav_write(WavFile *wav, const int16_t *samples, size_t frames);

/* Completes the header and frees `wav`, which may be NULL. Returns false and sets errno if any part
 * could not be written; EFBIG means that the recording outgrew the format's 4 GiB. */
bool wav_close(WavFile *wav);
