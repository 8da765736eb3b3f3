/* Each byte is stored as its difference from the byte above, which turns gradients into runs, and
 * compressed with Zstandard, which unpacks far faster than PNG. */
#include "gfx/cutout.h"

#include <sys/mman.h>
#include <unistd.h>
#include <zstd.h>

#include "base/log.h"
#include "base/memory.h"

enum { COMPRESSION_LEVEL = 6, PIXEL_BYTES = 4 };
typedef uint8_t PixelBytes __attribute__((vector_size(4 * PIXEL_BYTES), aligned(1), may_alias));

Unpacker *unpacker_create(void)
{
    Unpacker *unpacker = ZSTD_createDCtx();
    REQUIRE(unpacker);
    return unpacker;
}

void unpacker_destroy(Unpacker *unpacker)
{
    ZSTD_freeDCtx(unpacker);
}

size_t cutout_most_packed(const Image *image)
{
    return ZSTD_compressBound(image_bytes(image));
}

Cutout cutout_pack(const Image *page, Box part)
{
    Image image = image_create(box_width(part), box_height(part));
    image_copy(&image, 0, 0, page, part);
    size_t size = image_bytes(&image), stride = (size_t)image.width * PIXEL_BYTES;
    uint8_t *bytes = (uint8_t *)image.pixels;
    for (size_t i = size - 1; i >= stride; i--)
        bytes[i] = (uint8_t)(bytes[i] - bytes[i - stride]);
    size_t room = cutout_most_packed(&image);
    Cutout cutout = {{image.width, image.height, NULL}, .packed = memory_zeroed(room)};
    cutout.packed_size = ZSTD_compress(cutout.packed, room, bytes, size, COMPRESSION_LEVEL);
    REQUIRE(!ZSTD_isError(cutout.packed_size));
    image_destroy(&image);
    return cutout;
}

static void add_rows_above(const Image *image)
{
    size_t stride = (size_t)image->width * PIXEL_BYTES;
    for (int y = 1; y < image->height; y++) {
        uint8_t *row = (uint8_t *)image_row(image, y);
        const uint8_t *above = row - stride;
        size_t i = 0;
        for (; i + sizeof(PixelBytes) <= stride; i += sizeof(PixelBytes))
            *(PixelBytes *)(row + i) += *(const PixelBytes *)(above + i);
        for (; i < stride; i++)
            row[i] = (uint8_t)(row[i] + above[i]);
    }
}

/* One call costs the kernel far less than a fault for each page of memory. */
static void populate(void *block, size_t size)
{
    size_t offset = (uintptr_t)block % (size_t)getpagesize();
    madvise((char *)block - offset, size + offset, MADV_POPULATE_WRITE);
}

static void discard(uint8_t *block, size_t size)
{
    size_t page = (size_t)getpagesize(), skipped = -(uintptr_t)block % page;
    if (size > skipped)
        madvise(block + skipped, (size - skipped) / page * page, MADV_DONTNEED);
}

void cutout_unpack(Cutout *cutout, Unpacker *unpacker)
{
    size_t size = image_bytes(&cutout->image);
    populate(cutout->image.pixels, size);
    if (ZSTD_decompressDCtx(unpacker, cutout->image.pixels, size, cutout->packed,
                            cutout->packed_size) == size) {
        add_rows_above(&cutout->image);
    } else {
        log_error("a sprite cannot be unpacked, and is left out");
        image_fill(&cutout->image, image_box(&cutout->image), 0);
    }
    discard(cutout->packed, cutout->packed_size);
    cutout->packed = NULL;
}
