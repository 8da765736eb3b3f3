/* The schedule of enemies. */
#include "games/spud_brawl/rules/rounds.h"
#include "testing.h"

static BrawlBattle muster(int32_t round, BrawlElement favourite, int seed)
{
    Random random = random_seeded(seed, RANDOM_GAMEPLAY);
    return brawl_round_muster(round, favourite, &random);
}

static const BrawlFighter *enemy(const BrawlBattle *battle, int slot)
{
    return &battle->fighters[brawl_seat(BRAWL_ENEMY, slot)];
}

static void levels_add_up_as_scheduled(void **state)
{
    static const int32_t TOTALS[] = {1, 2, 3, 4, 2, 6, 6, 7, 7,  4,  6,  6,  7,
                                     7, 5, 7, 7, 7, 9, 9, 9, 10, 10, 11, 10, 12};
    (void)state;
    for (int round = 1; round <= COUNT_OF(TOTALS); round++) {
        BrawlBattle battle = muster(round, BRAWL_BAKED, round);
        assert_int_equal(enemy(&battle, 0)->level + enemy(&battle, 1)->level +
                             enemy(&battle, 2)->level,
                         TOTALS[round - 1]);
    }
}

static void bosses_stand_in_the_middle_in_their_order(void **state)
{
    static const int32_t BOSSES[][2] = {
        {5, BRAWL_KING_RUSSET},  {10, BRAWL_FRY_NATOR},   {15, BRAWL_LORD_MASH},
        {16, BRAWL_KING_RUSSET}, {17, BRAWL_FRY_NATOR},   {18, BRAWL_LORD_MASH},
        {20, BRAWL_SWARM_TOT},   {25, BRAWL_KING_RUSSET}, {30, BRAWL_FRY_NATOR},
        {35, BRAWL_LORD_MASH},   {40, BRAWL_SWARM_TOT},   {45, BRAWL_KING_RUSSET},
    };
    (void)state;
    for (int i = 0; i < COUNT_OF(BOSSES); i++) {
        BrawlBattle battle = muster(BOSSES[i][0], BRAWL_BAKED, i);
        assert_int_equal(enemy(&battle, BRAWL_MIDDLE_SLOT)->kind, BOSSES[i][1]);
    }
    assert_false(brawl_round_has_boss(19));
}

static void from_round_six_the_middle_enemy_counters_the_deck(void **state)
{
    int early_counters = 0;
    (void)state;
    for (int seed = 0; seed < 30; seed++) {
        BrawlBattle early = muster(4, BRAWL_FROZEN, seed), late = muster(6, BRAWL_FROZEN, seed);
        const BrawlFighter *middle = enemy(&early, BRAWL_MIDDLE_SLOT);
        early_counters += middle->level > 0 && middle->element == BRAWL_BAKED;
        assert_int_equal(enemy(&late, BRAWL_MIDDLE_SLOT)->element, BRAWL_BAKED);
    }
    assert_in_range(early_counters, 1, 15);
}

static void enemies_use_abilities_from_round_eleven(void **state)
{
    (void)state;
    for (int seed = 0; seed < 30; seed++) {
        BrawlBattle before = muster(10, BRAWL_BAKED, seed), after = muster(11, BRAWL_BAKED, seed);
        assert_int_equal(enemy(&before, 0)->ability, BRAWL_NO_ABILITY);
        assert_false(enemy(&before, 0)->shielded);
        assert_int_equal(enemy(&before, BRAWL_MIDDLE_SLOT)->ability, BRAWL_DOUBLE_FRY);
        assert_int_equal(enemy(&after, 0)->ability, brawl_spud(enemy(&after, 0)->kind)->ability);
    }
}

static void starch_grows_from_three_to_ten(void **state)
{
    (void)state;
    assert_int_equal(brawl_round_starch(1), 3);
    assert_int_equal(brawl_round_starch(7), 9);
    assert_int_equal(brawl_round_starch(8), 10);
    assert_int_equal(brawl_round_starch(30), 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(levels_add_up_as_scheduled),
        cmocka_unit_test(bosses_stand_in_the_middle_in_their_order),
        cmocka_unit_test(from_round_six_the_middle_enemy_counters_the_deck),
        cmocka_unit_test(enemies_use_abilities_from_round_eleven),
        cmocka_unit_test(starch_grows_from_three_to_ten),
    };
    return cmocka_run_group_tests_name("spud brawl rounds", tests, NULL, NULL);
}
