/* The body of Raster.blend, for AVX2 alone. It gives the same bytes as pixman, whose x86 code stops
 * at SSE2, branches on every four pixels and waits for each row to arrive from memory. */
#pragma once

#include "gfx/cpu/pack.h"
#include "gfx/cpu/raster.h"

enum { ROWS_AHEAD = 6 };

/* As channels_multiply(), in fewer steps. */
static inline Pack pack_multiply(Pack pixels, Channels factors)
{
    const __m256i by_255 = _mm256_set1_epi16(0x0101);
    Channels part = pack_split(pixels);
    Lanes blue_red = part.blue_red * factors.blue_red + 128;
    Lanes green_alpha = part.green_alpha * factors.green_alpha + 128;
    return channels_join((Channels){(Lanes)_mm256_mulhi_epu16((__m256i)blue_red, by_255),
                                    (Lanes)_mm256_mulhi_epu16((__m256i)green_alpha, by_255)});
}

static inline void blend_pack(Pack *pixels, Pack above, Blend blend)
{
    if ((blend.tint | PIXEL_BLACK) != PIXEL_WHITE)
        above = pack_multiply(above, channels_of(blend.tint | PIXEL_BLACK));
    if (pixel_alpha(blend.tint) < UINT8_MAX)
        above =
            pack_multiply(above, channels_of(pixel_scale(PIXEL_WHITE, pixel_alpha(blend.tint))));
    Lanes clear = lanes_spread(~above >> 24);
    Pack beneath = blend.additive ? *pixels : pack_multiply(*pixels, (Channels){clear, clear});
    *pixels = (Pack)_mm256_adds_epu8((__m256i)above, (__m256i)beneath);
}

static inline void blend_loop(Image *target, Box area, const Image *image, Box source, Blend blend)
{
    int width = box_width(area), height = box_height(area);
    image_prefetch(image, box_at(source.left, source.top, width, int_min(height, ROWS_AHEAD)));
    image_prefetch(target, box_at(area.left, area.top, width, int_min(height, ROWS_AHEAD)));
    for (int row = 0; row < height; row++) {
        const uint32_t *from = image_row(image, source.top + row) + source.left;
        uint32_t *to = image_row(target, area.top + row) + area.left;
        ptrdiff_t ahead = row + ROWS_AHEAD < height ? ROWS_AHEAD : 0;
        const uint32_t *from_later = from + ahead * image->width;
        const uint32_t *to_later = to + ahead * target->width;
        int x = 0;
        for (; x + PACK <= width; x += PACK) {
            __builtin_prefetch(from_later + x);
            __builtin_prefetch(to_later + x);
            blend_pack((Pack *)(to + x), *(const Pack *)(from + x), blend);
        }
        __builtin_prefetch(from_later + width - 1);
        __builtin_prefetch(to_later + width - 1);
        if (x == width)
            continue;
        Window rest = window_at(target, area.top + row, area.left + x, area.right);
        const int *texels = (const int *)from + (rest.columns[0] - area.left);
        blend_pack(rest.pixels, (Pack)_mm256_maskload_epi32(texels, (__m256i)rest.wanted), blend);
    }
}
