/* The bodies of Raster.copy, .blend and .fill. Little stays in the processor's cache from frame to
 * frame, and rows lie too far apart for it to foresee, so they are asked for ahead. */
#pragma once

#include "gfx/cpu/pack.h"

enum { ROWS_AHEAD = 6, LINE_PIXELS = 16 };

typedef enum { COPY, OVER, TINTED_OVER, TINTED_ADD, COLOR, COLOR_OVER } Operation;

static ALWAYS_INLINE Pack operate(Operation operation, Pack above, Pack beneath, Pack color)
{
    if (operation == TINTED_ADD)
        return pack_add_clamped(pack_multiply(above, color), beneath);
    if (operation == TINTED_OVER)
        above = pack_multiply(above, color);
    if (operation == COLOR || operation == COLOR_OVER)
        above = color;
    return operation == COPY || operation == COLOR ? above : pack_over(above, beneath);
}

static ALWAYS_INLINE Pack operate_at(Operation operation, const uint32_t *from, const uint32_t *to,
                                     Pack color)
{
    return operate(operation, *(const Pack *)from, *(const Pack *)to, color);
}

static ALWAYS_INLINE void do_line(Operation operation, const uint32_t *from, uint32_t *to,
                                  Pack color)
{
#ifdef PACK_HAS_PAIR_OVER
    if (operation == OVER || operation == TINTED_OVER) {
#pragma GCC unroll 2
        for (int i = 0; i < LINE_PIXELS; i += 2 * PACK)
            pair_over(from + i, to + i, operation == TINTED_OVER, color[0]);
        return;
    }
#endif
#pragma GCC unroll 4
    for (int i = 0; i < LINE_PIXELS; i += PACK)
        *(Pack *)(to + i) = operate_at(operation, from + i, to + i, color);
}

/* The row's last pack may overlap the one before, so it is worked out first and stored last. */
static ALWAYS_INLINE void do_row(Operation operation, const uint32_t *from, uint32_t *to, int width,
                                 Pack color, ptrdiff_t from_ahead, ptrdiff_t to_ahead)
{
    uint32_t *last = to + width - PACK;
    Pack last_result = operate_at(operation, from + width - PACK, last, color);
    __builtin_prefetch(from + from_ahead + width - 1);
    __builtin_prefetch(to + to_ahead + width - 1);
    for (int lines = (width - 1) / LINE_PIXELS;; lines--) {
        __builtin_prefetch(from + from_ahead);
        __builtin_prefetch(to + to_ahead);
        if (lines == 0)
            break;
        do_line(operation, from, to, color);
        from += LINE_PIXELS;
        to += LINE_PIXELS;
    }
    for (; to < last; from += PACK, to += PACK)
        *(Pack *)to = operate_at(operation, from, to, color);
    *(Pack *)last = last_result;
}

/* For an area that is narrower than a pack. With `room`, a whole one lies within both images. */
static ALWAYS_INLINE void do_sliver(Operation operation, const uint32_t *from, uint32_t *to,
                                    int width, Pack color, bool room)
{
    if (room) {
        Pack beneath = *(Pack *)to, wanted = (Pack)(PACK_PLACES < width);
        *(Pack *)to = beneath ^ ((beneath ^ operate_at(operation, from, to, color)) & wanted);
        return;
    }
    for (int x = 0; x < width; x++)
        to[x] = operate(operation, pack_of(from[x]), pack_of(to[x]), color)[0];
}

static ALWAYS_INLINE void do_rows(Operation operation, Image *target, Box area, const Image *image,
                                  Box source, uint32_t color)
{
    const int width = box_width(area), from_stride = image->width, to_stride = target->width;
    int rows = box_height(area);
    image_prefetch(image, box_at(source.left, source.top, width, int_min(rows, ROWS_AHEAD)));
    const uint32_t *from = image_row(image, source.top) + source.left;
    uint32_t *to = image_row(target, area.top) + area.left;
    bool room = source.left + PACK <= from_stride && area.left + PACK <= to_stride;
    for (ptrdiff_t row = 0; row < rows; row++) {
        ptrdiff_t ahead = row + ROWS_AHEAD < rows ? ROWS_AHEAD : 0;
        if (width >= PACK) {
            do_row(operation, from + row * from_stride, to + row * to_stride, width, pack_of(color),
                   ahead * from_stride, ahead * to_stride);
        } else {
            __builtin_prefetch(from + (row + ahead) * from_stride);
            do_sliver(operation, from + row * from_stride, to + row * to_stride, width,
                      pack_of(color), room || row + 1 < rows);
        }
    }
}

static inline void copy_loop(Image *target, Box area, const Image *image, Box source)
{
    image_prefetch(target, box_at(area.left, area.top, box_width(area),
                                  int_min(box_height(area), ROWS_AHEAD)));
    do_rows(COPY, target, area, image, source, 0);
}

static inline void blend_loop(Image *target, Box area, const Image *image, Box source,
                              uint32_t color)
{
    if (color == PIXEL_WHITE)
        do_rows(OVER, target, area, image, source, color);
    else if (pixel_alpha(color) == 0)
        do_rows(TINTED_ADD, target, area, image, source, color);
    else
        do_rows(TINTED_OVER, target, area, image, source, color);
}

static inline void fill_loop(Image *target, Box area, uint32_t color)
{
    if (pixel_alpha(color) == UINT8_MAX)
        do_rows(COLOR, target, area, target, area, color);
    else
        do_rows(COLOR_OVER, target, area, target, area, color);
}
