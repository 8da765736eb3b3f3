/* The decoders behind gfx/picture.h. With no shrinker, each stops after the heading. */
#pragma once

#include <stdio.h>

#include "gfx/shrinker.h"
#include "lang/mark.h"

enum { DECODE_BUDGET = 32 << 20, DECODE_MEGA = 1000000 };

bool decode_jpeg(FILE *file, int most_megapixels, Shrinker *shrinker, Error *cause);
bool decode_png(FILE *file, int most_megapixels, Shrinker *shrinker, Error *cause);

static inline bool decode_size_is_allowed(unsigned width, unsigned height, int most_megapixels,
                                          Error *cause)
{
    return (int64_t)width * height <= (int64_t)most_megapixels * DECODE_MEGA ||
           error_set(cause,
                     TR_MESSAGE("too large: %u by %u pixels is over the limit of %d megapixels"),
                     width, height, most_megapixels);
}
