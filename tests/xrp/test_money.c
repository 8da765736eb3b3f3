#include <string.h>

#include "base/random.h"
#include "testing.h"
#include "xrp/address.h"
#include "xrp/sha256.h"
#include "xrp/shares.h"

static const PrizeTable TOP_TEN = {(const int[]){30, 20, 12, 9, 7, 6, 5, 4, 4, 3}, 10};
static const PrizeTable TOP_THREE = {(const int[]){60, 25, 15}, 3};
static const PrizeTable WINNER = {(const int[]){100}, 1};

static void hashes_match_the_standards_examples(void **state)
{
    (void)state;
    static const char two_blocks[] = "abcdbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq";
    assert_memory_equal(sha256_of("", 0).bytes, "\xe3\xb0\xc4\x42\x98\xfc\x1c\x14", 8);
    assert_memory_equal(sha256_of("abc", 3).bytes, "\xba\x78\x16\xbf\x8f\x01\xcf\xea", 8);
    assert_memory_equal(sha256_of(two_blocks, strlen(two_blocks)).bytes,
                        "\x24\x8d\x6a\x61\xd2\x06\x38\xb8", 8);
}

static void no_slip_in_an_address_passes(void **state)
{
    (void)state;
    static const char good[] = "rGWrZyQqhTp9Xu7G5Pkayo7bXjH4k4QYpf";
    uint8_t id[ACCOUNT_ID_SIZE];
    assert_true(address_decode(good, id));
    assert_memory_equal(
        id, "\xAA\x06\x6C\x98\x8C\x71\x28\x15\xCC\x37\xAF\x71\x47\x2B\x7C\xBB\xBD\x4E\x2A\x0A",
        sizeof id);
    assert_true(address_is_valid("rrrrrrrrrrrrrrrrrrrrrhoLvTp"));
    assert_false(address_is_valid(""));
    assert_false(address_is_valid(good + 1));
    assert_false(address_is_valid(label_format("r%s", good).text));
    assert_false(address_is_valid(label_format("%s%s", good, good).text));
    for (size_t i = 0; i < strlen(good); i++) {
        for (int slip = 1; slip < 256; slip++) {
            Label typed = label_format("%s", good);
            typed.text[i] = (char)(typed.text[i] ^ slip);
            assert_false(address_is_valid(typed.text));
        }
    }
}

static void amounts_are_exact(void **state)
{
    (void)state;
    static const char *const bad[] = {"",
                                      "-1",
                                      "+1",
                                      "1.0",
                                      "1e6",
                                      " 1",
                                      "unavailable",
                                      "100000000000000001",
                                      "99999999999999999999999"};
    Drops drops = 0;
    for (int i = 0; i < COUNT_OF(bad); i++)
        assert_false(drops_from_digits(bad[i], &drops));
    assert_true(drops_from_digits("50000000", &drops));
    assert_string_equal(drops_as_xrp(drops).text, "50");
    assert_string_equal(drops_as_xrp(1500000).text, "1.5");
    assert_string_equal(drops_as_xrp(1).text, "0.000001");
    assert_string_equal(drops_as_xrp(0).text, "0");
}

static void shares_follow_the_table(void **state)
{
    (void)state;
    static const struct {
        Drops pool;
        int count;
        int64_t scores[4];
        Drops shares[4];
    } cases[] = {
        {1000, 4, {9, 8, 7, 6}, {600, 250, 150, 0}},
        {1000, 4, {9, 9, 7, 7}, {425, 425, 75, 75}},
        {1000, 3, {5, 5, 5}, {334, 333, 333}},
        {2000000, 2, {9, 8}, {1411765, 588235}},
        {7, 1, {0}, {7}},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Drops shares[4] = {0};
        shares_divide(cases[i].pool, TOP_THREE, cases[i].scores, cases[i].count, shares);
        assert_memory_equal(shares, cases[i].shares, sizeof shares);
    }
}

static void check_division(Drops pool, PrizeTable table, const int64_t *scores, int count)
{
    Drops shares[32];
    Drops sum = 0;
    shares_divide(pool, table, scores, count, shares);
    for (int i = 0; i < count; i++) {
        sum += shares[i];
        assert_true(shares[i] >= 0);
        if (i > 0)
            assert_true(shares[i] <= shares[i - 1]);
        if (i > 0 && scores[i] == scores[i - 1])
            assert_true(shares[i - 1] - shares[i] <= 1);
        if (i >= table.places && scores[i] < scores[table.places - 1])
            assert_int_equal(shares[i], 0);
    }
    assert_int_equal(sum, pool);
}

static void shares_always_add_up_to_the_pool(void **state)
{
    (void)state;
    const PrizeTable tables[] = {TOP_TEN, TOP_THREE, WINNER};
    Random random = random_seeded(1, RANDOM_GAMEPLAY);
    for (int round = 0; round < 100000; round++) {
        int64_t scores[32] = {100};
        int count = random_between(&random, 1, COUNT_OF(scores));
        for (int i = 1; i < count; i++)
            scores[i] = scores[i - 1] - random_chance(&random, round % 101);
        Drops pool = DROPS_IN_EXISTENCE - random_next(&random);
        pool >>= random_below(&random, 58);
        check_division(pool, tables[round % COUNT_OF(tables)], scores, count);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hashes_match_the_standards_examples),
        cmocka_unit_test(no_slip_in_an_address_passes),
        cmocka_unit_test(amounts_are_exact),
        cmocka_unit_test(shares_follow_the_table),
        cmocka_unit_test(shares_always_add_up_to_the_pool),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
