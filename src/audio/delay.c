#include "audio/delay.h"

#include <string.h>

void delay_start(Delay *delay, float *storage, int length)
{
    int ring_length = (length + BLOCK_FRAMES - 1) / BLOCK_FRAMES * BLOCK_FRAMES;
    *delay = (Delay){.ring = storage + BLOCK_FRAMES, .length = length, .ring_length = ring_length};
    memset(storage, 0, (size_t)(BLOCK_FRAMES + ring_length) * sizeof *storage);
}

static void wrap(Delay *delay)
{
    const float *last_block = delay->ring + delay->ring_length - BLOCK_FRAMES;
    memcpy(delay->ring - BLOCK_FRAMES, last_block, BLOCK_FRAMES * sizeof *last_block);
    delay->position = 0;
}

void delay_fill(Delay *delay, const float *samples)
{
    float *oldest = delay->ring + delay->ring_length - delay->length;
    memcpy(oldest, samples, (size_t)delay->length * sizeof *samples);
    wrap(delay);
}

void delay_advance(Delay *delay)
{
    delay->position += BLOCK_FRAMES;
    if (delay->position == delay->ring_length)
        wrap(delay);
}
