/* The body of Raster.blend, for AVX2 alone. It gives the same bytes as pixman, whose x86 code stops
 * at SSE2, branches on every four pixels and waits for each row to arrive from memory. */
#pragma once

#include "gfx/cpu/pack.h"
#include "gfx/cpu/raster.h"

enum { ROWS_AHEAD = 8 };

/* Each byte of `pixels` times its pixel's factor / 255, which is in both lanes. */
static inline __m256i bytes_scale(__m256i pixels, Lanes factor)
{
    const __m256i by_255 = _mm256_set1_epi16(0x0101);
    Channels part = pack_split((Pack)pixels);
    return (__m256i)channels_join(
        (Channels){(Lanes)_mm256_mulhi_epu16((__m256i)(part.blue_red * factor + 128), by_255),
                   (Lanes)_mm256_mulhi_epu16((__m256i)(part.green_alpha * factor + 128), by_255)});
}

static inline void blend_pack(Pack *pixels, __m256i above, Blend blend)
{
    if (blend.opacity < UINT8_MAX)
        above = bytes_scale(above, (Lanes){0} + blend.opacity);
    __m256i beneath = (__m256i)*pixels;
    if (!blend.additive)
        beneath = bytes_scale(beneath, lanes_spread(~(Pack)above >> 24));
    *pixels = (Pack)_mm256_adds_epu8(above, beneath);
}

static inline void blend_loop(Image *target, Box area, const Image *image, Box source, Blend blend)
{
    int shift = source.left - area.left;
    image_prefetch(image, box_intersect(source, box_at(0, source.top, image->width, ROWS_AHEAD)));
    for (int y = area.top, row = source.top; y < area.bottom; y++, row++) {
        const uint32_t *from = image_row(image, row);
        const uint32_t *later = image_row(image, int_min(row + ROWS_AHEAD, source.bottom - 1));
        uint32_t *to = image_row(target, y);
        int x = area.left;
        for (; x + PACK <= area.right; x += PACK) {
            __builtin_prefetch(later + (x + shift));
            blend_pack((Pack *)(to + x), (__m256i) * (const Pack *)(from + (x + shift)), blend);
        }
        __builtin_prefetch(later + source.right - 1);
        if (x == area.right)
            continue;
        Window rest = window_at(target, y, x, area.right);
        const int *texels = (const int *)from + (rest.columns[0] + shift);
        blend_pack(rest.pixels, _mm256_maskload_epi32(texels, (__m256i)rest.wanted), blend);
    }
}
