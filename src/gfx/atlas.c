/* Each scale is a section: a magic number, the length of the rest, the index, then the pages.
 * Numbers are little-endian. A page is stored as each byte's difference from the byte above, which
 * turns gradients into runs, and compressed with Zstandard, which unpacks far faster than PNG. */
#include "gfx/atlas.h"

#include <errno.h>
#include <math.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>
#include <zstd.h>

#include "base/memory.h"

enum {
    MAGIC = 0x32544153, /* "SAT2" */
    SIZE_STEPS_PER_UNIT = 256,
    COMPRESSION_LEVEL = 6,
    PIXEL_BYTES = 4,
};

/* The same code reads and writes, so the two cannot drift apart. */
typedef struct {
    FILE *file;
    bool writing, failed;
} Stream;

typedef uint8_t PixelBytes __attribute__((vector_size(4 * PIXEL_BYTES), aligned(1), may_alias));

float atlas_scale(int index)
{
    static const float scales[ATLAS_SCALES] = {1.0F, 1.5F, 2.25F};
    return scales[index];
}

int atlas_scale_for(float pixels_per_unit)
{
    const float unnoticed_stretch = 1.07F;
    int index = 0;
    while (index + 1 < ATLAS_SCALES && atlas_scale(index) * unnoticed_stretch < pixels_per_unit)
        index++;
    return index;
}

static void transfer_bytes(Stream *stream, void *bytes, size_t size)
{
    if (stream->failed)
        return;
    if (stream->writing)
        stream->failed = fwrite(bytes, 1, size, stream->file) != size;
    else
        stream->failed = fread(bytes, 1, size, stream->file) != size;
}

/* Returns the number written or read; `least` once the stream has failed. */
static int32_t transfer(Stream *stream, int32_t value, int32_t least, int32_t most)
{
    transfer_bytes(stream, &value, sizeof value);
    stream->failed |= value < least || value > most;
    return stream->failed ? least : value;
}

static float transfer_units(Stream *stream, float units)
{
    int32_t steps = (int32_t)lroundf(units * SIZE_STEPS_PER_UNIT);
    return (float)transfer(stream, steps, 1, INT32_MAX) / SIZE_STEPS_PER_UNIT;
}

static void transfer_box(Stream *stream, Box *box)
{
    int16_t *sides[] = {&box->left, &box->top, &box->right, &box->bottom};
    for (size_t i = 0; i < sizeof sides / sizeof *sides; i++)
        *sides[i] = (int16_t)transfer(stream, *sides[i], -ATLAS_PAGE_SIZE, 2 * ATLAS_PAGE_SIZE);
}

static void transfer_sprite(Stream *stream, Sprite *sprite, const Atlas *atlas)
{
    transfer_bytes(stream, &sprite->id, sizeof sprite->id);
    sprite->width = transfer_units(stream, sprite->width);
    sprite->height = transfer_units(stream, sprite->height);
    sprite->level_count = transfer(stream, sprite->level_count, 1, SPRITE_MAX_LEVELS);
    for (int i = 0; i < sprite->level_count; i++) {
        SpriteCut *cut = &sprite->levels[i];
        cut->page = transfer(stream, cut->page, 0, atlas->page_count - 1);
        transfer_box(stream, &cut->whole);
        transfer_box(stream, &cut->kept);
        transfer_box(stream, &cut->opaque);
        cut->silhouette = transfer(stream, cut->silhouette, 0, atlas->silhouette_count - 1);
        const Image *page = &atlas->pages[cut->page];
        stream->failed |= box_is_empty(cut->kept) || !box_contains(cut->whole, cut->kept) ||
                          !box_contains(box_at(1, 1, page->width - 2, page->height - 2), cut->kept);
    }
}

static void transfer_silhouettes(Stream *stream, Atlas *atlas)
{
    atlas->silhouette_count = transfer(stream, atlas->silhouette_count, 1, ATLAS_MAX_SILHOUETTES);
    size_t size = (size_t)atlas->silhouette_count * sizeof *atlas->silhouettes;
    if (!stream->writing)
        atlas->silhouettes = memory_zeroed(size);
    transfer_bytes(stream, atlas->silhouettes, size);
}

static void transfer_index(Stream *stream, Atlas *atlas)
{
    atlas->page_count = transfer(stream, atlas->page_count, 1, ATLAS_MAX_PAGES);
    for (int i = 0; i < atlas->page_count; i++) {
        Image *page = &atlas->pages[i];
        page->width = transfer(stream, page->width, ATLAS_WHITE_SIZE, ATLAS_PAGE_SIZE);
        page->height = transfer(stream, page->height, ATLAS_WHITE_SIZE, ATLAS_PAGE_SIZE);
    }
    transfer_silhouettes(stream, atlas);
    atlas->sprite_count = transfer(stream, atlas->sprite_count, 1, ATLAS_MAX_SPRITES);
    if (!stream->writing)
        atlas->sprites = memory_zeroed((size_t)atlas->sprite_count * sizeof *atlas->sprites);
    for (int i = 0; i < atlas->sprite_count && !stream->failed; i++)
        transfer_sprite(stream, &atlas->sprites[i], atlas);
}

static void write_page(Stream *stream, const Image *page)
{
    size_t size = image_bytes(page), stride = (size_t)page->width * PIXEL_BYTES;
    size_t room = ZSTD_compressBound(size);
    uint8_t *differences = memory_zeroed(size + room);
    ZSTD_CCtx *context = ZSTD_createCCtx();
    REQUIRE(context);
    const uint8_t *bytes = (const uint8_t *)page->pixels;
    for (size_t i = 0; i < size; i++)
        differences[i] = (uint8_t)(bytes[i] - (i < stride ? 0 : bytes[i - stride]));
    ZSTD_CCtx_setParameter(context, ZSTD_c_compressionLevel, COMPRESSION_LEVEL);
    ZSTD_CCtx_setParameter(context, ZSTD_c_checksumFlag, 1);
    size_t packed = ZSTD_compress2(context, differences + size, room, differences, size);
    stream->failed |= ZSTD_isError(packed) != 0;
    transfer(stream, (int32_t)packed, 1, INT32_MAX);
    transfer_bytes(stream, differences + size, packed);
    ZSTD_freeCCtx(context);
    free(differences);
}

static void add_rows_above(Image *page)
{
    size_t stride = (size_t)page->width * PIXEL_BYTES;
    for (int y = 1; y < page->height; y++) {
        uint8_t *row = (uint8_t *)image_row(page, y);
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

static void read_page(Stream *stream, Image *page)
{
    size_t size = image_bytes(page);
    size_t packed_size = (size_t)transfer(stream, 0, 1, (int32_t)ZSTD_compressBound(size));
    void *packed = memory_zeroed(packed_size);
    transfer_bytes(stream, packed, packed_size);
    if (!stream->failed) {
        *page = image_create(page->width, page->height);
        populate(page->pixels, size);
        stream->failed = ZSTD_decompress(page->pixels, size, packed, packed_size) != size;
        add_rows_above(page);
    }
    free(packed);
}

static int32_t transfer_heading(Stream *stream, int32_t length)
{
    transfer(stream, MAGIC, MAGIC, MAGIC);
    return transfer(stream, length, 0, INT32_MAX);
}

bool atlas_write(const Atlas *atlas, FILE *file)
{
    Stream stream = {.file = file, .writing = true};
    Atlas index = *atlas;
    long heading = ftell(file);
    transfer_heading(&stream, 0);
    long start = ftell(file);
    transfer_index(&stream, &index);
    for (int i = 0; i < atlas->page_count; i++)
        write_page(&stream, &atlas->pages[i]);
    long end = ftell(file);
    stream.failed |= fseek(file, heading, SEEK_SET) != 0;
    transfer_heading(&stream, (int32_t)(end - start));
    return !stream.failed && fseek(file, end, SEEK_SET) == 0;
}

bool atlas_read(Atlas *atlas, const char *path, int scale_index, Error *error)
{
    *atlas = (Atlas){0};
    Stream stream = {.file = fopen(path, "rbe")};
    if (!stream.file)
        return error_at(error, path, 0, "%s", strerror(errno));
    for (int i = 0; i < scale_index; i++) {
        int32_t length = transfer_heading(&stream, 0);
        stream.failed |= fseek(stream.file, length, SEEK_CUR) != 0;
    }
    transfer_heading(&stream, 0);
    transfer_index(&stream, atlas);
    for (int i = 0; i < atlas->page_count; i++)
        read_page(&stream, &atlas->pages[i]);
    fclose(stream.file);
    if (stream.failed) {
        atlas_destroy(atlas);
        error_at(error, path, 0, "damaged, or not an atlas of this version");
    }
    return !stream.failed;
}

void atlas_destroy(Atlas *atlas)
{
    for (int i = 0; i < atlas->page_count; i++)
        image_destroy(&atlas->pages[i]);
    free(atlas->sprites);
    free(atlas->silhouettes);
    *atlas = (Atlas){0};
}
