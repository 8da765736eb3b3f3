/* An operator's pictures, and the baked atlases. */
#include <string.h>

#include "fuzz/fuzz.h"
#include "gfx/atlas.h"
#include "gfx/decode.h"
#include "gfx/picture.h"

enum { MOST_PIXELS = 2048, MOST_SIDE = 40 };
enum { PNG_HEADING_AT = 12, PNG_CHECKSUM_AT = 29 };

/* Else libpng would turn away every change to a heading. */
static void mend_png_heading(char *bytes)
{
    uint32_t sum = UINT32_MAX;
    for (int at = PNG_HEADING_AT; at < PNG_CHECKSUM_AT; at++) {
        sum ^= (uint8_t)bytes[at];
        for (int bit = 0; bit < 8; bit++)
            sum = sum >> 1 ^ (sum & 1 ? 0xEDB88320U : 0);
    }
    sum = __builtin_bswap32(~sum);
    memcpy(bytes + PNG_CHECKSUM_AT, &sum, sizeof sum);
}

/* A limit of nothing makes the decoder say the size. */
static bool is_large(Input input, bool png)
{
    Error cause = {""};
    FILE *file = fmemopen(input.text, input.size, "r");
    (png ? decode_png : decode_jpeg)(file, 0, NULL, &cause);
    fclose(file);
    long long width, height;
    // NOLINTNEXTLINE(cert-err34-c): the program wrote these numbers
    return sscanf(cause.text, "too large: %lld by %lld", &width, &height) == 2 &&
           width * height > MOST_PIXELS;
}

/* Of a large one, only the heading is read. */
READER(picture)
{
    bool png = input.size > PNG_CHECKSUM_AT + sizeof(uint32_t) && input.text[1] == 'P';
    if (png)
        mend_png_heading(input.text);
    const char *path = fuzz_file("picture", input.text, input.size);
    int side = 1 + (int)input.size % MOST_SIDE;
    Error error;
    Image image;
    if (is_large(input, png)) {
        REQUIRE(picture_check(path, &error) || fuzz_names_file(error.text, path));
    } else if (picture_read(&image, path, side, &error)) {
        REQUIRE(int_min(image.width, image.height) > 0 &&
                int_max(image.width, image.height) <= side);
        picture_mount(&image);
        image_destroy(&image);
    } else {
        REQUIRE(fuzz_names_file(error.text, path));
    }
}

/* No box of one that is read lies off its page. */
READER(atlas)
{
    Atlas atlas;
    Error error;
    const char *path = fuzz_file("atlas", input.bytes, input.size);
    AtlasForm form = input.size % 2 ? ATLAS_LOOSE : ATLAS_PAGED;
    if (!atlas_read(&atlas, path, input.size % 8 == 0, form, &error)) {
        REQUIRE(fuzz_names_file(error.text, path));
        return;
    }
    for (const Sprite *sprite = atlas.sprites; sprite < atlas.sprites + atlas.sprite_count;
         sprite++) {
        const SpriteCut *cut = &sprite->levels[sprite->level_count - 1];
        const Image *page =
            form == ATLAS_LOOSE ? &atlas.cutouts[cut->page].image : &atlas.pages[cut->page];
        REQUIRE(box_contains(image_box(page), cut->kept));
    }
    atlas_destroy(&atlas);
}
