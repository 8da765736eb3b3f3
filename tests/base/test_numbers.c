/* Random numbers, hashes, fixed point and stored integers: all that must never change. */
#include "testing.h"

#include <math.h>

#include "base/bytes.h"
#include "base/fixed.h"
#include "base/hash.h"
#include "base/random.h"

static void the_generator_is_splitmix64(void **state)
{
    (void)state;
    Random random = {0};
    assert_int_equal(random_next(&random), 0xe220a839);
    assert_int_equal(random_next(&random), 0x6e789e6a);
}

static void streams_of_one_seed_are_unrelated(void **state)
{
    (void)state;
    Random game = random_seeded(7, RANDOM_GAMEPLAY), bot = random_seeded(7, RANDOM_BOT);
    int agreed = 0;
    for (int i = 0; i < 1000; i++) {
        int32_t roll = random_below(&game, 10);
        agreed += roll == random_below(&bot, 10);
    }
    assert_in_range(agreed, 70, 130);
}

static void weights_and_shuffles_are_fair(void **state)
{
    (void)state;
    Random random = random_seeded(1, RANDOM_GAMEPLAY);
    int picked[3] = {0}, first[3] = {0};
    for (int i = 0; i < 6000; i++) {
        int16_t items[] = {0, 1, 2};
        picked[random_weighted(&random, (int32_t[]){1, 0, 2}, 3)]++;
        random_shuffle(&random, items, 3, sizeof items[0]);
        assert_int_equal(1 << items[0] | 1 << items[1] | 1 << items[2], 7);
        first[items[0]]++;
    }
    assert_in_range(picked[0], 1850, 2150);
    assert_int_equal(picked[1], 0);
    for (int i = 0; i < 3; i++)
        assert_in_range(first[i], 1850, 2150);
}

static void the_hash_is_fnv1a(void **state)
{
    (void)state;
    assert_int_equal(hash_string(HASH_START, "a"), UINT64_C(0xaf63dc4c8601ec8c));
    assert_int_equal(hash_int(HASH_START, 'a'), UINT64_C(0xaf63dc4c8601ec8c) ^ 0xaf63dc4c);
}

static void fixed_point_agrees_with_the_maths_library(void **state)
{
    (void)state;
    for (Fixed turns = -FIXED(2); turns <= FIXED(2); turns += 37) {
        double radians = 2 * M_PI * turns / FIXED_ONE;
        assert_true(fabs(fixed_sin(turns) / (double)FIXED_ONE - sin(radians)) < 0.001);
        assert_true(fabs(fixed_cos(turns) / (double)FIXED_ONE - cos(radians)) < 0.001);
    }
    assert_int_equal(fixed_length(FIXED(-300), FIXED(400)), FIXED(500));
    assert_int_equal(fixed_length(1, 2), 2);
    assert_int_equal(fixed_length(INT32_MIN, INT32_MIN), INT32_MAX);
}

static void integers_are_stored_as_zigzag_leb128(void **state)
{
    (void)state;
    static const int64_t values[] = {0, -1, 63, 64, -65, INT64_MAX, INT64_MIN};
    uint8_t bytes[40];
    ByteWriter out = {bytes, .capacity = sizeof bytes};
    for (int i = 0; i < COUNT_OF(values); i++)
        bytes_put_int(&out, values[i]);
    assert_memory_equal(bytes, "\x00\x01\x7e\x80\x01\x81\x01", 7);
    ByteReader in = bytes_reader(bytes, out.size);
    for (int i = 0; i < COUNT_OF(values); i++)
        assert_true(bytes_get_int(&in, INT64_MIN, INT64_MAX) == values[i]);
    assert_false(in.failed || bytes_remain(&in));
}

static void neither_side_passes_the_end(void **state)
{
    (void)state;
    uint8_t bytes[3];
    ByteWriter out = {bytes, .capacity = sizeof bytes};
    bytes_put_block(&out, "four", 4);
    assert_true(out.failed);

    ByteReader in = bytes_reader("\x08xy", 3);
    assert_true(bytes_get_block(&in).failed);
    in = bytes_reader("\x08", 1);
    assert_int_equal(bytes_get_int(&in, 1, 3), 1);
    assert_true(in.failed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_generator_is_splitmix64),
        cmocka_unit_test(streams_of_one_seed_are_unrelated),
        cmocka_unit_test(weights_and_shuffles_are_fair),
        cmocka_unit_test(the_hash_is_fnv1a),
        cmocka_unit_test(fixed_point_agrees_with_the_maths_library),
        cmocka_unit_test(integers_are_stored_as_zigzag_leb128),
        cmocka_unit_test(neither_side_passes_the_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
