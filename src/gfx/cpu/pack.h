/* Arithmetic on several premultiplied pixels at once. The loops are written once, in these terms
 * and the compiler's vectors. What a processor does far better by an instruction of its own is in
 * pack_avx2.h and pack_neon.h, which give the same bytes as pack_plain.h. */
#pragma once

#include <string.h>

#include "gfx/image.h"

#if defined PACK_AVX2
#define PACK_BYTES 32
#define PACK_PLACES ((Ints){0, 1, 2, 3, 4, 5, 6, 7})
#else
#define PACK_BYTES 16
#define PACK_PLACES ((Ints){0, 1, 2, 3})
#endif

#define ALWAYS_INLINE inline __attribute__((always_inline))

enum { PACK = PACK_BYTES / sizeof(uint32_t), SHARE_BITS = 7, WHOLE_SHARE = 1 << SHARE_BITS };

/* A word for each of PACK pixels. */
typedef uint32_t Pack __attribute__((vector_size(PACK_BYTES), aligned(4)));
typedef int32_t Ints __attribute__((vector_size(PACK_BYTES)));

#if defined PACK_AVX2
#include "gfx/cpu/pack_avx2.h"
#elif defined PACK_NEON
#include "gfx/cpu/pack_neon.h"
#else
#include "gfx/cpu/pack_plain.h"
#endif

static inline Pack pack_of(uint32_t word)
{
    return (Pack){0} + word;
}

static inline Ints ints_of(int32_t value)
{
    return (Ints)pack_of((uint32_t)value);
}

static inline Pack pack_over(Pack above, Pack beneath)
{
    return pack_add_clamped(above, pack_multiply(beneath, pack_alphas(~above)));
}

/* The pack that starts a run of a row, or ends the row. It is read and written whole, so whatever
 * lies outside the run must be put back as it was. */
typedef struct {
    Pack *pixels;
    Ints columns;
    Pack wanted; /* all ones inside the run */
} Window;

/* `last` is the last column at which a pack fits in the row. */
static inline Window window_at(uint32_t *row, int last, int from, int to)
{
    int x = int_min(from, last);
    Ints columns = x + PACK_PLACES;
    Ints wanted = columns < to;
    if (__builtin_expect(x < from, false))
        wanted &= columns >= from;
    return (Window){(Pack *)(row + x), columns, (Pack)wanted};
}
