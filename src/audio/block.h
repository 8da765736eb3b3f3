/* Sound is made in short blocks. Notes begin, and envelopes and pitches move, once a block; gains
 * are ramped across it. The fixed length lets the compiler vectorise the plain loops, and the rest
 * are written in quads.
 *
 * Every processor is to make the same samples. The C library's sinf, cosf, expf, exp2f and powf
 * work in double precision, and so agree; take any other function in its double form. */
#pragma once

#include <stdint.h>

enum { BLOCK_FRAMES = 64, QUAD = 4, BLOCK_QUADS = BLOCK_FRAMES / QUAD };

/* Four numbers in one SSE or NEON register. A pointer to a Quad may point to any four floats. Not
 * may_alias, which a vector does not need for its own elements, and which crashes GCC 14 on arm64.
 */
typedef float Quad __attribute__((vector_size(QUAD * sizeof(float)), aligned(4)));
typedef int32_t IntQuad __attribute__((vector_size(sizeof(Quad))));

typedef struct {
    float left[BLOCK_FRAMES];
    float right[BLOCK_FRAMES];
    float room[BLOCK_FRAMES]; /* what is sent to the reverberation */
} Bus;

/* A gain that moves evenly across a block, and arrives on its last sample. */
typedef struct {
    Quad gain; /* of the next quad */
    float step;
} Ramp;

static inline Ramp ramp_between(float from, float to)
{
    float slope = (to - from) / BLOCK_FRAMES;
    return (Ramp){from + slope * (Quad){1, 2, 3, 4}, slope * QUAD};
}

static inline Quad *block_quads(float *samples)
{
    return (Quad *)samples;
}

static inline const Quad *block_const_quads(const float *samples)
{
    return (const Quad *)samples;
}

static inline void block_ramp(float *samples, float from, float to)
{
    if (from == 1 && to == 1)
        return;
    Ramp ramp = ramp_between(from, to);
    for (int i = 0; i < BLOCK_QUADS; i++, ramp.gain += ramp.step)
        block_quads(samples)[i] *= ramp.gain;
}
