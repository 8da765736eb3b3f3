/* Sound is made in short blocks. Notes begin, and envelopes and pitches move, once a block; gains
 * are ramped across it. The fixed length lets the compiler vectorise the loops. */
#pragma once

enum { BLOCK_FRAMES = 64 };

typedef struct {
    float left[BLOCK_FRAMES];
    float right[BLOCK_FRAMES];
    float room[BLOCK_FRAMES]; /* what is sent to the reverberation */
} Bus;

/* Multiplies a block by a gain that moves evenly and reaches `to` on the last sample. */
static inline void block_ramp(float *samples, float from, float to)
{
    float slope = (to - from) / BLOCK_FRAMES;
    for (int i = 0; i < BLOCK_FRAMES; i++)
        samples[i] *= from + slope * (float)(i + 1);
}

static inline void block_add(float *restrict sum, const float *restrict samples, float gain)
{
    for (int i = 0; i < BLOCK_FRAMES; i++)
        sum[i] += samples[i] * gain;
}
