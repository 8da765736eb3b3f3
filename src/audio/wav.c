#include "audio/wav.h"

#include <errno.h>
#include <stdio.h>

#include "audio/output.h"
#include "base/memory.h"

enum {
    SAMPLE_BYTES = 2,
    FRAME_BYTES = SOUND_CHANNELS * SAMPLE_BYTES,
    FORMAT_CHUNK_BYTES = 16,
    FORMAT_PCM = 1,
    HEADER_BYTES_AFTER_SIZE = 36,
};

/* Also the length that the header claims until the end, so that a pipe or a recording that was cut
 * short can be read to its last sample. */
#define MAX_FRAMES ((UINT32_MAX - HEADER_BYTES_AFTER_SIZE) / FRAME_BYTES)

struct WavFile {
    FILE *file;
    unsigned rate;
    uint32_t frames;
    int failure; /* the first errno, or 0 */
};

static void put_little_endian(FILE *file, uint32_t value, int bytes)
{
    for (int i = 0; i < bytes; i++)
        putc((int)(value >> (8 * i) & 0xFF), file);
}

static void put_header(FILE *file, unsigned rate, uint32_t frames)
{
    fputs("RIFF", file);
    put_little_endian(file, HEADER_BYTES_AFTER_SIZE + frames * FRAME_BYTES, 4);
    fputs("WAVEfmt ", file);
    put_little_endian(file, FORMAT_CHUNK_BYTES, 4);
    put_little_endian(file, FORMAT_PCM, 2);
    put_little_endian(file, SOUND_CHANNELS, 2);
    put_little_endian(file, rate, 4);
    put_little_endian(file, rate * FRAME_BYTES, 4);
    put_little_endian(file, FRAME_BYTES, 2);
    put_little_endian(file, SAMPLE_BYTES * 8, 2);
    fputs("data", file);
    put_little_endian(file, frames * FRAME_BYTES, 4);
}

static void note_failure(WavFile *wav, int failure)
{
    if (wav->failure == 0)
        wav->failure = failure;
}

WavFile *wav_create(const char *path, unsigned rate)
{
    WavFile *wav = memory_zeroed(sizeof *wav);
    wav->file = fopen(path, "wb");
    if (!wav->file) {
        free(wav);
        return NULL;
    }
    wav->rate = rate;
    put_header(wav->file, rate, MAX_FRAMES);
    return wav;
}

void wav_write(WavFile *wav, const int16_t *samples, size_t frames)
{
    if (frames > MAX_FRAMES - wav->frames)
        note_failure(wav, EFBIG);
    if (wav->failure != 0)
        return;
    for (size_t i = 0; i < frames * SOUND_CHANNELS; i++)
        put_little_endian(wav->file, (uint16_t)samples[i], SAMPLE_BYTES);
    wav->frames += (uint32_t)frames;
    if (ferror(wav->file))
        note_failure(wav, errno);
}

bool wav_close(WavFile *wav)
{
    if (!wav)
        return true;
    if (fflush(wav->file) != 0)
        note_failure(wav, errno);
    if (fseek(wav->file, 0, SEEK_SET) == 0)
        put_header(wav->file, wav->rate, wav->frames);
    if (fclose(wav->file) != 0)
        note_failure(wav, errno);
    errno = wav->failure;
    bool written = wav->failure == 0;
    free(wav);
    return written;
}
