/* The body of Raster.scale. Each source row that is needed is stretched once, and each row of the
 * result is a mix of two of those. */
#pragma once

#include "gfx/cpu/pack.h"
#include "gfx/cpu/raster.h"

enum { SLICE = 256, SCALE_BITS = 16, SCALE_ONE = 1 << SCALE_BITS, SOURCE_ROWS_AHEAD = 4 };

/* Where a pixel's centre falls among the texels' centres, along one side, in fixed point. */
typedef struct {
    int32_t first, step, last;
} Ruler;

static inline Ruler make_ruler(int source_start, int source_size, int size, int image_size)
{
    int32_t step = source_size * SCALE_ONE / size;
    return (Ruler){source_start * SCALE_ONE + (step - SCALE_ONE) / 2, step,
                   (image_size - 1) * SCALE_ONE - 1};
}

static inline Shares shares_between(Pack places)
{
    return shares_of(places >> (SCALE_BITS - SHARE_BITS) & (WHOLE_SHARE - 1));
}

/* Up to SLICE columns of the result. */
typedef struct {
    Shares shares[SLICE / PACK];
    uint32_t at[SLICE];
    int width;
} Columns;

static inline void measure_columns(Columns *columns, Ruler ruler, int left, int width)
{
    columns->width = width;
    for (int x = 0; x < width; x += PACK) {
        Ints numbers = left + ints_least(x + PACK_PLACES, ints_of(width - 1));
        Ints places = ints_least(ints_greatest(ruler.first + numbers * ruler.step, ints_of(0)),
                                 ints_of(ruler.last));
        *(Pack *)(columns->at + x) = (Pack)places >> SCALE_BITS;
        columns->shares[x / PACK] = shares_between((Pack)places);
    }
}

static inline void stretch_row(Pack *result, const Columns *columns, const Image *image, int y)
{
    const uint32_t *texels = image_row(image, y);
    const uint32_t *later = image_row(image, int_min(y + SOURCE_ROWS_AHEAD, image->height - 1));
    const Shares *shares = columns->shares;
    for (const uint32_t *at = columns->at, *end = at + columns->width; at < end; at += PACK) {
        Pack left, right;
        __builtin_prefetch(later + at[0]);
        pack_gather(texels, at, &left, &right);
        *result++ = pack_mix(left, right, *shares++);
    }
}

static inline void mix_rows(uint32_t *to, const Pack *upper, const Pack *lower, Shares shares,
                            int width)
{
    for (; width >= PACK; width -= PACK, to += PACK)
        *(Pack *)to = pack_mix(*upper++, *lower++, shares);
    if (width == 0)
        return;
    uint32_t rest[PACK];
    *(Pack *)rest = pack_mix(*upper, *lower, shares);
    memcpy(to, rest, (size_t)width * sizeof *to);
}

static inline void scale_loop(Image *target, Box area, const Scaling *scaling, Box part)
{
    const Image *image = scaling->image;
    Box source = scaling->source;
    Ruler across = make_ruler(source.left, box_width(source), scaling->width, image->width);
    Ruler down = make_ruler(source.top, box_height(source), scaling->height, image->height);
    for (int done = 0; done < box_width(part); done += SLICE) {
        Columns columns;
        measure_columns(&columns, across, part.left + done, int_min(box_width(part) - done, SLICE));
        Pack stretched[2][SLICE / PACK]; /* the latest even source row, and the latest odd one */
        int next = 0;
        for (int y = 0; y < box_height(part); y++) {
            int place = int_clamp(down.first + (part.top + y) * down.step, 0, down.last);
            int upper = place >> SCALE_BITS;
            for (next = int_max(next, upper); next <= upper + 1; next++)
                stretch_row(stretched[next % 2], &columns, image, next);
            mix_rows(image_row(target, area.top + y) + area.left + done, stretched[upper % 2],
                     stretched[(upper + 1) % 2], shares_between(pack_of((uint32_t)place)),
                     columns.width);
        }
    }
}
