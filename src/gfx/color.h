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
    /* Two channels at a time: lighting a mesh mixes thousands of colours a frame. */
    const uint32_t lanes = 0x00FF00FF, half = 0x00800080, whole = 256;
    uint32_t share = amount > 0 ? (uint32_t)((amount < 1 ? amount : 1) * (float)whole + 0.5f) : 0;
    uint32_t low = (from & lanes) * (whole - share) + (to & lanes) * share + half;
    uint32_t high = (from >> 8 & lanes) * (whole - share) + (to >> 8 & lanes) * share + half;
    return (low >> 8 & lanes) | (high & ~lanes);
}
