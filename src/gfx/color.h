/* Colours, with straight (not premultiplied) alpha. */
#pragma once

#include "base/geometry.h"

/* 0xRRGGBBAA. Zero is "none". */
typedef uint32_t Color;

/* RGB(0xFFD700) is opaque gold. Both are constant expressions. */
#define RGBA(rgb, alpha) ((Color)(((uint32_t)(rgb) << 8) | (uint32_t)(alpha)))
#define RGB(rgb) RGBA(rgb, 0xFF)

#define COLOR_WHITE RGB(0xFFFFFF)
#define COLOR_BLACK RGB(0x000000)

/* Multiplies the alpha by `opacity`, 0..1. */
static inline Color color_faded(Color color, float opacity)
{
    return RGBA(color >> 8, (float)(color & 0xFF) * float_clamp(opacity, 0, 1) + 0.5f);
}

static inline Color color_mix(Color from, Color to, float amount)
{
    Color mixed = 0;
    amount = float_clamp(amount, 0, 1);
    for (int shift = 0; shift < 32; shift += 8) {
        float channel =
            float_mix((float)(from >> shift & 0xFF), (float)(to >> shift & 0xFF), amount);
        mixed |= (uint32_t)(channel + 0.5f) << shift;
    }
    return mixed;
}
