/* Each Raster against arithmetic done a pixel at a time. `make cross-test` runs it on NEON. */
#include "testing.h"

#include <math.h>

#include "base/random.h"
#include "gfx/cpu/raster.h"
#include "gfx/cpu/stamps.h"

enum { TRIALS = 300, ROWS = 9, WIDEST = 45 };

static Image noise(Random *random, int width, int height)
{
    Image image = image_create(width, height);
    for (int i = 0; i < width * height; i++)
        image.pixels[i] = random_next(random) | (random_chance(random, 20) ? PIXEL_BLACK : 0);
    return image;
}

static Image copy_of(const Image *image)
{
    Image copy = image_create(image->width, image->height);
    image_copy(&copy, 0, 0, image, image_box(image));
    return copy;
}

/* Often against the image's last corner, where ASan sees any reading past the end. */
static Box somewhere(Random *random, const Image *image, int width, int height)
{
    int x = image->width - width, y = image->height - height;
    if (random_chance(random, 70)) {
        x = random_below(random, x + 1);
        y = random_below(random, y + 1);
    }
    return box_at(x, y, width, height);
}

static Box any_box(Random *random, const Image *image)
{
    int width = random_between(random, 1, image->width);
    return somewhere(random, image, width, random_between(random, 1, image->height));
}

static bool holds(Box box, int x, int y)
{
    return box_contains(box, box_at(x, y, 1, 1));
}

static int channel(uint32_t pixel, int index)
{
    return (int)(pixel >> 8 * index & UINT8_MAX);
}

static int product(int a, int b)
{
    return (int)lround(a * b / 255.0);
}

static uint32_t tinted_over(uint32_t above, uint32_t color, uint32_t beneath)
{
    int clear = UINT8_MAX - product(channel(above, 3), channel(color, 3));
    uint32_t result = 0;
    for (int i = 0; i < 4; i++) {
        int sum =
            product(channel(above, i), channel(color, i)) + product(channel(beneath, i), clear);
        result |= (uint32_t)int_min(sum, UINT8_MAX) << 8 * i;
    }
    return result;
}

static void copies_blends_and_fills_are_exact_at_any_width(void **state)
{
    enum { COPY, BLEND, FILL, KINDS };
    const Raster *raster = *state;
    Random random = random_seeded(1, RANDOM_COSMETIC);
    for (int trial = 0; trial < TRIALS * KINDS; trial++) {
        Image before = noise(&random, random_between(&random, RASTER_LEAST_WIDTH, WIDEST), ROWS);
        Image target = copy_of(&before), image = noise(&random, WIDEST, ROWS);
        Box area = any_box(&random, &target);
        Box source = somewhere(&random, &image, box_width(area), box_height(area));
        uint32_t color = random_chance(&random, 30) ? PIXEL_WHITE : random_next(&random);
        if (random_chance(&random, 20))
            color &= ~PIXEL_BLACK; /* added light */
        int kind = trial % KINDS;
        if (kind == COPY)
            raster->copy(&target, area, &image, source);
        else if (kind == BLEND)
            raster->blend(&target, area, &image, source, color);
        else
            raster->fill(&target, area, color);
        for (int i = 0; i < target.width * ROWS; i++) {
            int x = i % target.width, y = i / target.width;
            uint32_t wanted = before.pixels[i];
            if (holds(area, x, y)) {
                uint32_t texel =
                    image_row(&image, y - area.top + source.top)[x - area.left + source.left];
                wanted = kind == COPY
                             ? texel
                             : tinted_over(kind == FILL ? PIXEL_WHITE : texel, color, wanted);
            }
            assert_int_equal(target.pixels[i], wanted);
        }
        image_destroy(&before);
        image_destroy(&target);
        image_destroy(&image);
    }
}

/* x and y are in texels, from the image's corner. */
static void assert_filtered(uint32_t pixel, const Image *image, double x, double y)
{
    enum { ROUNDING = 6 }; /* of weights in 128ths, on noise */
    x = fmin(fmax(x - 0.5, 0), image->width - 1.001);
    y = fmin(fmax(y - 0.5, 0), image->height - 1.001);
    const uint32_t *upper = image_row(image, (int)y) + (int)x, *lower = upper + image->width;
    double across = x - floor(x), down = y - floor(y);
    for (int i = 0; i < 4; i++) {
        double top = channel(upper[0], i) * (1 - across) + channel(upper[1], i) * across;
        double bottom = channel(lower[0], i) * (1 - across) + channel(lower[1], i) * across;
        assert_float_equal(channel(pixel, i), top * (1 - down) + bottom * down, ROUNDING);
    }
}

static void a_scaled_picture_is_filtered_and_the_same_in_any_part(void **state)
{
    const Raster *raster = *state;
    Random random = random_seeded(2, RANDOM_COSMETIC);
    for (int trial = 0; trial < TRIALS; trial++) {
        Image image = noise(&random, WIDEST, ROWS);
        Box source = any_box(&random, &image);
        Scaling scaling = {&image, source, random_between(&random, 1, trial % 8 ? 60 : 300), 0};
        scaling.height = random_between(&random, 1, 2 * ROWS);
        Image whole = image_create(scaling.width, scaling.height), parted = copy_of(&whole);
        Box part = any_box(&random, &whole);
        RASTER_PORTABLE.scale(&whole, image_box(&whole), &scaling, image_box(&whole));
        raster->scale(&parted, part, &scaling, part);
        for (int i = 0; i < whole.width * whole.height; i++) {
            int x = i % whole.width, y = i / whole.width;
            assert_int_equal(parted.pixels[i], holds(part, x, y) ? whole.pixels[i] : 0);
            assert_filtered(whole.pixels[i], &image,
                            source.left + (x + 0.5) * box_width(source) / whole.width,
                            source.top + (y + 0.5) * box_height(source) / whole.height);
        }
        image_destroy(&image);
        image_destroy(&whole);
        image_destroy(&parted);
    }
}

/* Corners are mostly near the target, but some are level with another, and some far away. */
static DrawItem any_item(Random *random, Box bounds)
{
    DrawItem item = {.bounds = bounds, .tint = PIXEL_WHITE};
    for (int i = 0; i < COUNT_OF(item.corners); i++) {
        int reach = random_chance(random, 10) ? 40000 : 100;
        item.corners[i].x = (float)random_between(random, -reach, 4 * WIDEST + reach) / 4;
        item.corners[i].y = (float)random_between(random, -reach, 4 * WIDEST + reach) / 4;
        if (i == 1 && random_chance(random, 20))
            item.corners[i].y = item.corners[0].y;
    }
    return item;
}

/* Where a pixel's centre is along the item's two sides, from 0 to 1. */
static void locate(const DrawItem *item, int x, int y, double *across, double *down)
{
    Affine place = affine_through(item->corners[0], item->corners[1], item->corners[2]);
    double area = (double)place.across.x * place.down.y - (double)place.across.y * place.down.x;
    double dx = x + 0.5 - place.origin.x, dy = y + 0.5 - place.origin.y;
    *across = (dx * place.down.y - dy * place.down.x) / area;
    *down = (dy * place.across.x - dx * place.across.y) / area;
}

static void a_turned_sprite_covers_the_centres_within_it(void **state)
{
    const Raster *raster = *state;
    const double unsure = 0.002;
    Random random = random_seeded(3, RANDOM_COSMETIC);
    for (int trial = 0; trial < TRIALS; trial++) {
        Page page = {.image = noise(&random, ROWS, ROWS)};
        Image whole = image_create(WIDEST, WIDEST), parted = copy_of(&whole);
        DrawItem item = any_item(&random, image_box(&whole));
        item.page = &page;
        item.source = box_inset(image_box(&page.image), 1);
        Box part = any_box(&random, &whole);
        RASTER_PORTABLE.sprite(&whole, 0, 0, &item, item.bounds);
        raster->sprite(&parted, part.left, part.top, &item, part);
        for (int i = 0; i < WIDEST * WIDEST; i++) {
            double across, down;
            locate(&item, i % WIDEST, i / WIDEST, &across, &down);
            double inside = fmin(fmin(across, 1 - across), fmin(down, 1 - down));
            if (fabs(inside) > unsure)
                assert_int_equal(whole.pixels[i] != 0, inside > 0);
            assert_int_equal(parted.pixels[i],
                             holds(part, i % WIDEST, i / WIDEST) ? whole.pixels[i] : 0);
        }
        image_destroy(&page.image);
        image_destroy(&whole);
        image_destroy(&parted);
    }
}

static void an_opaque_triangle_is_solid_within_and_clear_a_pixel_beyond(void **state)
{
    const Raster *raster = *state;
    Random random = random_seeded(4, RANDOM_COSMETIC);
    for (int trial = 0; trial < TRIALS; trial++) {
        Image whole = image_create(WIDEST, WIDEST), parted = copy_of(&whole);
        DrawItem item = any_item(&random, image_box(&whole));
        Box part = any_box(&random, &whole);
        RASTER_PORTABLE.triangle(&whole, &item, item.bounds);
        raster->triangle(&parted, &item, part);
        const Vec2 *c = item.corners;
        Affine place = affine_through(c[0], c[1], c[2]);
        double area = fabsf(affine_area(&place));
        for (int i = 0; i < WIDEST * WIDEST && area > 0; i++) {
            double across, down;
            locate(&item, i % WIDEST, i / WIDEST, &across, &down);
            double depth =
                area * fmin(fmin(across / hypot(place.down.x, place.down.y),
                                 down / hypot(place.across.x, place.across.y)),
                            (1 - across - down) / hypot(c[2].x - c[1].x, c[2].y - c[1].y));
            if (depth > 0.01 || depth < -1.01)
                assert_int_equal(whole.pixels[i], depth > 0 ? PIXEL_WHITE : 0);
            assert_int_equal(parted.pixels[i],
                             holds(part, i % WIDEST, i / WIDEST) ? whole.pixels[i] : 0);
        }
        image_destroy(&whole);
        image_destroy(&parted);
    }
}

static void a_stamp_is_found_whole_or_not_at_all(void **state)
{
    (void)state;
    enum { RING = 1000, KEYS = 60 };
    Stamps *stamps = stamps_create(RING);
    Random random = random_seeded(5, RANDOM_COSMETIC);
    int found = 0;
    for (int trial = 0; trial < 10 * TRIALS; trial++) {
        int key = random_below(&random, KEYS), width = key + 1;
        Image stamp = stamps_find(stamps, (uint64_t)key, width, 2);
        found += stamp.pixels != NULL;
        for (int i = 0; stamp.pixels && i < 2 * width; i++)
            assert_int_equal(stamp.pixels[i], key);
        if (!stamp.pixels) {
            stamp = stamps_add(stamps, (uint64_t)key, width, 2);
            image_fill(&stamp, image_box(&stamp), (uint32_t)key);
        }
    }
    assert_in_range(found, TRIALS, 5 * TRIALS);
    assert_null(stamps_add(stamps, KEYS, RING, 2).pixels);
    stamps_destroy(stamps);
}

static bool find_or_add(Stamps *stamps, int key, int width)
{
    Image stamp = stamps_find(stamps, (uint64_t)key, width, 1);
    for (int i = 0; stamp.pixels && i < width; i++)
        assert_int_equal(stamp.pixels[i], key);
    if (stamp.pixels)
        return true;
    stamp = stamps_add(stamps, (uint64_t)key, width, 1);
    image_fill(&stamp, image_box(&stamp), (uint32_t)key);
    return false;
}

static void a_backdrop_stays_among_passing_stamps_while_it_is_used(void **state)
{
    (void)state;
    enum { RING = 1000, BACKDROP = 600, SMALL = 23, LAP = RING / SMALL };
    for (int before = 1; before < RING; before += 133) {
        Stamps *stamps = stamps_create(RING);
        find_or_add(stamps, 1, before);
        find_or_add(stamps, 2, BACKDROP);
        int key = 3;
        for (; key < 2 * LAP; key++) {
            assert_false(find_or_add(stamps, key, SMALL));
            assert_true(find_or_add(stamps, 2, BACKDROP));
            assert_true(find_or_add(stamps, key, SMALL));
            find_or_add(stamps, int_max(key - 12, 3), SMALL);
        }
        for (; key < 3 * LAP; key++)
            find_or_add(stamps, key, SMALL);
        assert_false(find_or_add(stamps, 2, BACKDROP));
        stamps_destroy(stamps);
    }
}

#define on_each_raster(test)                                                                       \
    cmocka_unit_test_prestate(test, (void *)&RASTER_PORTABLE),                                     \
        cmocka_unit_test_prestate(test, (void *)raster_best())

int main(void)
{
    const struct CMUnitTest tests[] = {
        on_each_raster(copies_blends_and_fills_are_exact_at_any_width),
        on_each_raster(a_scaled_picture_is_filtered_and_the_same_in_any_part),
        on_each_raster(a_turned_sprite_covers_the_centres_within_it),
        on_each_raster(an_opaque_triangle_is_solid_within_and_clear_a_pixel_beyond),
        cmocka_unit_test(a_stamp_is_found_whole_or_not_at_all),
        cmocka_unit_test(a_backdrop_stays_among_passing_stamps_while_it_is_used),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
