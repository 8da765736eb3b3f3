/* Small samples that catch a change which breaks the balance; `make brawl-balance` is the full one.
 */
#include "games/spud_brawl/runs.h"
#include "testing.h"

static void assert_median_round(BotSkill skill, int runs, int32_t low, int32_t high)
{
    BrawlUsage usage = {0};
    int below = 0, above = 0;
    for (int seed = 1; seed <= runs; seed++) {
        int32_t round = brawl_test_bot_run(skill, seed, &usage);
        assert_in_range(round, 3, 60);
        below += round < low;
        above += round > high;
    }
    assert_in_range(below, 0, runs / 2);
    assert_in_range(above, 0, runs / 2);
}

static void better_bots_go_further(void **state)
{
    (void)state;
    assert_median_round(BOT_RANDOM, 31, 5, 9);
    assert_median_round(BOT_CASUAL, 31, 10, 14);
    assert_median_round(BOT_EXPERT, 15, 17, 24);
}

static void no_card_is_useless_or_dominant(void **state)
{
    (void)state;
    for (int kind = 0; kind < BRAWL_CARD_KINDS; kind++)
        assert_in_range(brawl_test_win_rate(kind, 1200), 350, 650);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(better_bots_go_further),
        cmocka_unit_test(no_card_is_useless_or_dominant),
    };
    return cmocka_run_group_tests_name("spud brawl balance", tests, NULL, NULL);
}
