/* Arithmetic on four pixels at once, in the compiler's vectors, which become SSE2 or NEON. */
#pragma once

#include "gfx/image.h"

enum { QUAD = 4 };

typedef uint32_t Quad __attribute__((vector_size(16), aligned(4), may_alias));

/* Two channels of each of four pixels, with room for their products. */
typedef uint16_t Lanes __attribute__((vector_size(16)));

static inline Lanes quad_blue_red(Quad pixels)
{
    return (Lanes)pixels & UINT8_MAX;
}

static inline Lanes quad_green_alpha(Quad pixels)
{
    return (Lanes)pixels >> 8;
}

static inline Quad quad_join(Lanes blue_red, Lanes green_alpha)
{
    return (Quad)(blue_red | green_alpha << 8);
}

/* Puts each pixel's value in both of its lanes. */
static inline Lanes lanes_spread(Quad values)
{
    return (Lanes)(values | values << 16);
}

/* a * b / 255, rounded as pixel_scale() rounds. */
static inline Lanes lanes_multiply(Lanes a, Lanes b)
{
    Lanes product = a * b + 128;
    return (product + (product >> 8)) >> 8;
}

/* `amount` is in 256ths. */
static inline Lanes lanes_mix(Lanes from, Lanes to, Lanes amount)
{
    return ((from << 8) + (to - from) * amount + 128) >> 8;
}

static inline Lanes lanes_add_clamped(Lanes a, Lanes b)
{
    Lanes sum = a + b;
    return (sum | -(sum >> 8)) & UINT8_MAX;
}

/* Blends premultiplied channels over pixels. */
static inline Quad quad_over(Lanes blue_red, Lanes green_alpha, Quad beneath)
{
    Lanes clear = lanes_spread((Quad)green_alpha >> 16) ^ UINT8_MAX;
    return quad_join(
        lanes_add_clamped(blue_red, lanes_multiply(quad_blue_red(beneath), clear)),
        lanes_add_clamped(green_alpha, lanes_multiply(quad_green_alpha(beneath), clear)));
}

static inline Quad quad_of(uint32_t pixel)
{
    return (Quad){pixel, pixel, pixel, pixel};
}

static inline void quad_blend_run(uint32_t *pixels, int count, uint32_t color)
{
    Lanes blue_red = quad_blue_red(quad_of(color)), green_alpha = quad_green_alpha(quad_of(color));
    int i = 0;
    for (; i + QUAD <= count; i += QUAD)
        *(Quad *)(pixels + i) = quad_over(blue_red, green_alpha, *(Quad *)(pixels + i));
    for (; i < count; i++)
        pixels[i] = color + pixel_scale(pixels[i], UINT8_MAX - pixel_alpha(color));
}
