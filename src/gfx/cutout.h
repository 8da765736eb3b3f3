/* One rendering of a sprite, as it is stored: packed by itself, so that it can be unpacked alone.
 */
#pragma once

#include "gfx/image.h"

/* Both of its blocks are borrowed. */
typedef struct Cutout {
    Image image;
    uint8_t *packed; /* NULL once it has been unpacked */
    size_t packed_size;
} Cutout;

/* Working memory, for one thread at a time. */
typedef struct ZSTD_DCtx_s Unpacker;

Unpacker *unpacker_create(void);
void unpacker_destroy(Unpacker *unpacker);

/* The most that an image of this size can take when packed. */
size_t cutout_most_packed(const Image *image);

/* Packs a part of a page. The cutout has no pixels, and `packed` is for the caller to free. */
Cutout cutout_pack(const Image *page, Box part);

/* Fills the cutout's image, and gives the memory that `packed` took back to the system. Allocates
 * nothing. Bytes that do not make the whole image leave it clear, and are logged. */
void cutout_unpack(Cutout *cutout, Unpacker *unpacker);
