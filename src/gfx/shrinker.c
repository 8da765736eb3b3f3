#include "gfx/shrinker.h"

#include <libexif/exif-data.h>
#include <math.h>
#include <string.h>

#include "base/memory.h"
#include "lang/mark.h"

enum { CHANNELS = 4 };

static const Orientation ORIENTATIONS[] = {
    {false, false, false}, {false, true, false}, {false, true, true}, {false, false, true},
    {true, false, false},  {true, true, false},  {true, true, true},  {true, false, true},
};

void shrinker_heed_exif(Shrinker *shrinker, const uint8_t *tiff, size_t size)
{
    static const char heading[] = "Exif\0";
    uint8_t *block = memory_zeroed(sizeof heading + size);
    memcpy(block, heading, sizeof heading);
    memcpy(block + sizeof heading, tiff, size);
    ExifData *exif = exif_data_new_from_data(block, (unsigned)(sizeof heading + size));
    const ExifEntry *entry =
        exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : NULL;
    int value = entry && entry->format == EXIF_FORMAT_SHORT && entry->size >= sizeof(ExifShort)
                    ? exif_get_short(entry->data, exif_data_get_byte_order(exif))
                    : 0;
    if (value >= 1 && value <= COUNT_OF(ORIENTATIONS))
        shrinker->orientation = ORIENTATIONS[value - 1];
    exif_data_unref(exif);
    free(block);
}

bool shrinker_begin(Shrinker *shrinker, int width, int height, Error *cause)
{
    double factor = fmin((double)shrinker->side / int_max(width, height), 1);
    shrinker->from_width = width;
    shrinker->from_height = height;
    width = shrinker->to_width = int_max(1, (int)lround(width * factor));
    height = shrinker->to_height = int_max(1, (int)lround(height * factor));
    shrinker->across = memory_zeroed((size_t)(width + 1) * sizeof *shrinker->across);
    shrinker->sums = memory_zeroed((size_t)width * sizeof *shrinker->sums);
    bool transposed = shrinker->orientation.transposed;
    shrinker->image = (Image){transposed ? height : width, transposed ? width : height,
                              calloc((size_t)width * (size_t)height, sizeof(uint32_t))};
    return shrinker->image.pixels ||
           error_set(cause, TR_MESSAGE("too large for the memory that is free"));
}

/* A source pixel is `to` long and a target pixel `from`, so each of the former falls on at most two
 * of the latter. */
static void shrink_across(const Shrinker *shrinker, const uint32_t *row)
{
    int from = shrinker->from_width, to = shrinker->to_width, room = from;
    float(*target)[CHANNELS] = shrinker->across;
    memset(target, 0, (size_t)(to + 1) * sizeof *target);
    for (int x = 0; x < from; x++) {
        uint32_t pixel = pixel_scale(row[x] | PIXEL_BLACK, pixel_alpha(row[x]));
        int here = int_min(room, to);
        for (int c = 0; c < CHANNELS; c++) {
            float value = (float)(pixel >> 8 * c & 0xFF);
            target[0][c] += value * (float)here;
            target[1][c] += value * (float)(to - here);
        }
        room -= to;
        if (room <= 0) {
            room += from;
            target++;
        }
    }
}

static void add_row(const Shrinker *shrinker, int weight)
{
    for (int x = 0; x < shrinker->to_width; x++) {
        for (int c = 0; c < CHANNELS; c++)
            shrinker->sums[x][c] += shrinker->across[x][c] * (float)weight;
    }
}

static void put_row(const Shrinker *shrinker, int y)
{
    const Image *image = &shrinker->image;
    Orientation how = shrinker->orientation;
    float share = 1 / ((float)shrinker->from_width * (float)shrinker->from_height);
    for (int x = 0; x < shrinker->to_width; x++) {
        uint32_t pixel = 0;
        for (int c = 0; c < CHANNELS; c++)
            pixel |= (uint32_t)(shrinker->sums[x][c] * share + 0.5f) << 8 * c;
        int across = how.transposed ? y : x, down = how.transposed ? x : y;
        uint32_t *row = image_row(image, how.from_bottom ? image->height - 1 - down : down);
        row[how.from_right ? image->width - 1 - across : across] = pixel;
    }
    memset(shrinker->sums, 0, (size_t)shrinker->to_width * sizeof *shrinker->sums);
}

void shrinker_take(Shrinker *shrinker, const uint32_t *row)
{
    int from = shrinker->from_height, to = shrinker->to_height;
    int start = shrinker->rows_taken++ * to, room = from - start % from;
    shrink_across(shrinker, row);
    add_row(shrinker, int_min(room, to));
    if (room <= to) {
        put_row(shrinker, start / from);
        add_row(shrinker, to - room);
    }
}

Image shrinker_end(Shrinker *shrinker)
{
    free(shrinker->across);
    free(shrinker->sums);
    return shrinker->image;
}
