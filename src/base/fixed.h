/* Fixed-point numbers with 16 fractional bits, for rules that need fractions and angles. */
#pragma once

#include "base/common.h"

typedef int32_t Fixed;

enum { FIXED_ONE = 1 << 16 };

#define FIXED(whole) ((Fixed)((whole) * FIXED_ONE))

/* Rounds toward zero, as do the next two, so that left and right behave alike. */
static inline int32_t fixed_to_int(Fixed value)
{
    return value / FIXED_ONE;
}

static inline Fixed fixed_multiply(Fixed a, Fixed b)
{
    return (Fixed)((int64_t)a * b / FIXED_ONE);
}

/* The length of the vector (x, y), in whatever unit they share, rounded down. */
int32_t fixed_length(int32_t x, int32_t y);

/* Angles are in turns: FIXED_ONE is a full circle. Accurate to 0.001. */
Fixed fixed_sin(Fixed turns);
Fixed fixed_cos(Fixed turns);
