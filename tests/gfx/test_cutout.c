/* Packing one sprite, and unpacking it. */
#include "testing.h"

#include <stdlib.h>

#include "gfx/cutout.h"

enum { SIDE = 9 };

static const uint32_t COLOR = 0xFF123456;

/* Packs a square, and unpacks it over white. */
static void assert_unpacks_as(uint32_t expected, size_t missing_bytes, int height)
{
    Image page = image_create(SIDE, SIDE), image = image_create(SIDE, height);
    image_fill(&page, image_box(&page), COLOR);
    image_fill(&image, image_box(&image), PIXEL_WHITE);
    Cutout cutout = cutout_pack(&page, image_box(&page));
    uint8_t *packed = cutout.packed;
    cutout.image = image;
    cutout.packed_size -= missing_bytes;
    Unpacker *unpacker = unpacker_create();
    cutout_unpack(&cutout, unpacker);
    for (int i = 0; i < SIDE * height; i++)
        assert_int_equal(image.pixels[i], expected);
    unpacker_destroy(unpacker);
    free(packed);
    image_destroy(&image);
    image_destroy(&page);
}

static void a_cutout_comes_back_whole_or_clear(void **state)
{
    (void)state;
    assert_unpacks_as(COLOR, 0, SIDE);
    assert_unpacks_as(0, 1, SIDE);
    assert_unpacks_as(0, 0, SIDE - 1);
    assert_unpacks_as(0, 0, SIDE + 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_cutout_comes_back_whole_or_clear)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
