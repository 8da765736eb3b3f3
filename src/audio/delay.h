/* A delay line that is read and written in place, a block at a time.
 *
 * It is a ring of whole blocks, so a write never wraps. A copy of the ring's last block lies in
 * front of its first, so neither does a read. Only as much storage is touched as the length needs.
 */
#pragma once

#include "audio/block.h"

/* The floats of storage for a delay of up to `frames`. */
#define DELAY_STORAGE(frames) ((frames) + 2 * BLOCK_FRAMES)

typedef struct {
    float *ring;
    int length, ring_length, position;
} Delay;

/* Starts a silent line on `storage`, which the caller keeps. */
void delay_start(Delay *delay, float *storage, int length);

/* Makes `samples`, one length of them, the next to come out of a line that has just started. */
void delay_fill(Delay *delay, const float *samples);

/* Where this block is to be written. */
static inline float *delay_input(const Delay *delay)
{
    return delay->ring + delay->position;
}

/* What was written a length ago. It may overlap the input, so read each quad before writing one. */
static inline const float *delay_output(const Delay *delay)
{
    int start = delay->position - delay->length;
    return delay->ring + (start < -BLOCK_FRAMES ? start + delay->ring_length : start);
}

/* Moves on, once the block has been written. */
void delay_advance(Delay *delay);
