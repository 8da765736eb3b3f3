/* Each scale is a section: a magic number, the length of the rest, the index, the packed size of
 * each cut, the packed cuts, and a digest of the section. Numbers are little-endian. */
#include "gfx/atlas.h"

#include <errno.h>
#include <math.h>
#include <string.h>

#include "base/memory.h"
#include "gfx/digest.h"

enum {
    MAGIC = 0x33544153, /* "SAT3" */
    SIZE_STEPS_PER_UNIT = 256,
    GUTTER = 1,
    SCENERY_UNITS = 480, /* the least length of a picture that is scenery */
    SPARE_PIXELS = 16,   /* a painter reads whole vectors, even from the narrowest cutout */
};

/* The same code reads and writes, so the two cannot drift apart. */
typedef struct {
    FILE *file;
    bool writing, failed;
    uint64_t digest; /* of the section so far */
} Stream;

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
    stream->digest = digest_bytes(stream->digest, bytes, size);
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

static Box with_gutter(const SpriteCut *cut)
{
    return box_inset(cut->kept, -GUTTER);
}

/* When writing, this packs them. */
static void list_cutouts(const Stream *stream, Atlas *atlas)
{
    atlas->cutouts =
        memory_zeroed((size_t)atlas->sprite_count * SPRITE_MAX_LEVELS * sizeof(Cutout));
    for (Sprite *sprite = atlas->sprites; sprite < atlas->sprites + atlas->sprite_count; sprite++) {
        for (int i = 0; i < sprite->level_count && !stream->failed; i++) {
            Box place = with_gutter(&sprite->levels[i]);
            atlas->cutouts[atlas->cutout_count++] =
                stream->writing ? cutout_pack(&atlas->pages[sprite->levels[i].page], place)
                                : (Cutout){.image = {box_width(place), box_height(place)}};
        }
    }
}

static void transfer_cutouts(Stream *stream, Atlas *atlas)
{
    list_cutouts(stream, atlas);
    Cutout *end = atlas->cutouts + atlas->cutout_count;
    size_t total = 0;
    for (Cutout *cutout = atlas->cutouts; cutout < end; cutout++) {
        int32_t most = (int32_t)cutout_most_packed(&cutout->image);
        cutout->packed_size = (size_t)transfer(stream, (int32_t)cutout->packed_size, 1, most);
        total += cutout->packed_size;
    }
    if (!stream->writing) {
        uint8_t *next = atlas->packed = memory_zeroed(total);
        for (Cutout *cutout = atlas->cutouts; cutout < end; next += cutout++->packed_size)
            cutout->packed = next;
    }
    for (Cutout *cutout = atlas->cutouts; cutout < end; cutout++)
        transfer_bytes(stream, cutout->packed, cutout->packed_size);
}

/* So damage is found while loading, and never when a cutout is unpacked. */
static void transfer_digest(Stream *stream)
{
    uint64_t found = stream->digest, stored = found;
    transfer_bytes(stream, &stored, sizeof stored);
    stream->failed |= stored != found;
}

static int32_t transfer_heading(Stream *stream, int32_t length)
{
    transfer(stream, MAGIC, MAGIC, MAGIC);
    length = transfer(stream, length, 0, INT32_MAX);
    stream->digest = DIGEST_START;
    return length;
}

bool atlas_write(const Atlas *atlas, FILE *file)
{
    Stream stream = {.file = file, .writing = true};
    Atlas index = *atlas;
    long heading = ftell(file);
    transfer_heading(&stream, 0);
    long start = ftell(file);
    transfer_index(&stream, &index);
    transfer_cutouts(&stream, &index);
    transfer_digest(&stream);
    for (int i = 0; i < index.cutout_count; i++)
        free(index.cutouts[i].packed);
    free(index.cutouts);
    long end = ftell(file);
    stream.failed |= fseek(file, heading, SEEK_SET) != 0;
    transfer_heading(&stream, (int32_t)(end - start));
    return !stream.failed && fseek(file, end, SEEK_SET) == 0;
}

static void destroy_cutouts(Atlas *atlas)
{
    free(atlas->cutouts);
    free(atlas->packed);
    free(atlas->room);
    atlas->cutouts = NULL;
    atlas->packed = NULL;
    atlas->room = NULL;
    atlas->cutout_count = 0;
}

static void make_pages(Atlas *atlas, Unpacker *unpacker)
{
    for (Image *page = atlas->pages; page < atlas->pages + atlas->page_count; page++) {
        *page = image_create(page->width, page->height);
        image_fill(page, box_at(0, 0, ATLAS_WHITE_SIZE, ATLAS_WHITE_SIZE), PIXEL_WHITE);
    }
    size_t largest = 0;
    for (const Cutout *cutout = atlas->cutouts; cutout < atlas->cutouts + atlas->cutout_count;
         cutout++)
        largest = image_bytes(&cutout->image) > largest ? image_bytes(&cutout->image) : largest;
    atlas->room = memory_zeroed(largest);
    Cutout *cutout = atlas->cutouts;
    for (Sprite *sprite = atlas->sprites; sprite < atlas->sprites + atlas->sprite_count; sprite++) {
        for (int i = 0; i < sprite->level_count; i++, cutout++) {
            Box place = with_gutter(&sprite->levels[i]);
            cutout->image.pixels = atlas->room;
            cutout_unpack(cutout, unpacker);
            image_copy(&atlas->pages[sprite->levels[i].page], place.left, place.top, &cutout->image,
                       image_box(&cutout->image));
        }
    }
    destroy_cutouts(atlas);
}

static void move_onto_cutout(SpriteCut *cut, int cutout)
{
    Box place = with_gutter(cut), *boxes[] = {&cut->whole, &cut->kept, &cut->opaque};
    for (int i = 0; i < COUNT_OF(boxes); i++)
        *boxes[i] = box_at(boxes[i]->left - place.left, boxes[i]->top - place.top,
                           box_width(*boxes[i]), box_height(*boxes[i]));
    cut->page = cutout;
}

static void make_loose(Atlas *atlas, Unpacker *unpacker)
{
    size_t size = SPARE_PIXELS * sizeof *atlas->room;
    for (int i = 0; i < atlas->cutout_count; i++)
        size += image_bytes(&atlas->cutouts[i].image);
    uint32_t *next = atlas->room = memory_zeroed(size);
    Cutout *cutout = atlas->cutouts;
    for (Sprite *sprite = atlas->sprites; sprite < atlas->sprites + atlas->sprite_count; sprite++) {
        for (int i = 0; i < sprite->level_count; i++, cutout++) {
            move_onto_cutout(&sprite->levels[i], (int)(cutout - atlas->cutouts));
            cutout->image.pixels = next;
            next = image_row(&cutout->image, cutout->image.height);
            if (sprite->width >= SCENERY_UNITS || sprite->height >= SCENERY_UNITS)
                cutout_unpack(cutout, unpacker);
        }
    }
}

bool atlas_read(Atlas *atlas, const char *path, int scale_index, AtlasForm form, Error *error)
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
    transfer_cutouts(&stream, atlas);
    transfer_digest(&stream);
    fclose(stream.file);
    if (stream.failed) {
        atlas_destroy(atlas);
        return error_at(error, path, 0, "damaged, or not an atlas of this version");
    }
    Unpacker *unpacker = unpacker_create();
    (form == ATLAS_LOOSE ? make_loose : make_pages)(atlas, unpacker);
    unpacker_destroy(unpacker);
    return true;
}

void atlas_destroy(Atlas *atlas)
{
    for (int i = 0; i < atlas->page_count; i++)
        image_destroy(&atlas->pages[i]);
    destroy_cutouts(atlas);
    free(atlas->sprites);
    free(atlas->silhouettes);
    *atlas = (Atlas){0};
}
