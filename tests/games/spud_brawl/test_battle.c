/* Worked battles: the triangle, the order of play, each ability and each boss. */
#include "games/spud_brawl/rules/blows.h"
#include "games/spud_brawl/rules/rounds.h"
#include "testing.h"

enum { MY_LEFT, MY_MIDDLE, MY_RIGHT, FOE_LEFT, FOE_MIDDLE, FOE_RIGHT };
enum { PLENTY = 1000 };

typedef struct {
    BrawlBattle battle;
    Random random;
} Bout;

#define BOUT(...)                                                                                  \
    ((Bout){{.fighters = {__VA_ARGS__}, .turn = 1}, random_seeded(1, RANDOM_GAMEPLAY)})

/* Without its ability, as enemies are in the early rounds. */
static BrawlFighter plain(BrawlKind kind, int32_t level)
{
    BrawlFighter fighter = brawl_fighter(kind, level);
    fighter.ability = BRAWL_NO_ABILITY;
    fighter.shielded = false;
    return fighter;
}

static BrawlFighter with_health(BrawlFighter fighter, int32_t health)
{
    fighter.health = health;
    return fighter;
}

static BrawlFighter sandbag(BrawlKind kind)
{
    return with_health(plain(kind, 1), PLENTY);
}

static BrawlBeat beat(Bout *bout)
{
    assert_true(brawl_battle_plan(&bout->battle, &bout->random));
    brawl_battle_land(&bout->battle, NULL);
    return bout->battle.beat;
}

static BrawlResult finish(Bout *bout)
{
    brawl_battle_play_out(&bout->battle, &bout->random, NULL);
    return bout->battle.result;
}

static int32_t health(const Bout *bout, int seat)
{
    return bout->battle.fighters[seat].health;
}

static void each_matchup_deals_its_damage(void **state)
{
    /* All three have 3 attack, and 1.5 times that rounds up to 5. */
    static const BrawlKind KINDS[] = {BRAWL_EMBER_SPUD, BRAWL_FRY_MAGE, BRAWL_BLOOM_SPUD};
    static const int32_t DAMAGE[3][3] = {{3, 5, 3}, {3, 3, 5}, {5, 3, 3}};
    (void)state;
    for (int mine = 0; mine < BRAWL_ELEMENTS; mine++) {
        for (int theirs = 0; theirs < BRAWL_ELEMENTS; theirs++) {
            Bout bout = BOUT([MY_LEFT] = sandbag(KINDS[mine]), [FOE_LEFT] = sandbag(KINDS[theirs]));
            beat(&bout);
            beat(&bout);
            assert_int_equal(health(&bout, FOE_LEFT), PLENTY - DAMAGE[mine][theirs]);
            assert_int_equal(health(&bout, MY_LEFT), PLENTY - DAMAGE[theirs][mine]);
        }
    }
}

static void the_fastest_go_first_then_the_player_then_the_left(void **state)
{
    static const int32_t ORDER[] = {FOE_RIGHT, MY_MIDDLE, MY_RIGHT, FOE_LEFT, FOE_MIDDLE, MY_LEFT};
    Bout bout =
        BOUT(sandbag(BRAWL_ROOT_TITAN), sandbag(BRAWL_EMBER_SPUD), sandbag(BRAWL_FROST_FRY),
             sandbag(BRAWL_EMBER_SPUD), sandbag(BRAWL_EMBER_SPUD), sandbag(BRAWL_SEEDLING_SCOUT));
    (void)state;
    for (int i = 0; i < 2 * BRAWL_SEATS; i++) {
        assert_int_equal(beat(&bout).actor, ORDER[i % BRAWL_SEATS]);
        assert_int_equal(bout.battle.turn, 1 + i / BRAWL_SEATS);
    }
}

static void a_card_attacks_opposite_else_nearest_else_leftmost(void **state)
{
    BrawlFighter foe = plain(BRAWL_EMBER_SPUD, 1);
    Bout flanks = BOUT([FOE_LEFT] = foe, [FOE_RIGHT] = foe);
    Bout left_two = BOUT([FOE_LEFT] = foe, [FOE_MIDDLE] = foe);
    Bout far = BOUT([FOE_RIGHT] = foe);
    (void)state;
    assert_int_equal(brawl_battle_target(&flanks.battle, MY_RIGHT), FOE_RIGHT);
    assert_int_equal(brawl_battle_target(&flanks.battle, MY_MIDDLE), FOE_LEFT);
    assert_int_equal(brawl_battle_target(&left_two.battle, MY_RIGHT), FOE_MIDDLE);
    assert_int_equal(brawl_battle_target(&far.battle, MY_LEFT), FOE_RIGHT);
}

static void mash_shield_cancels_only_the_first_hit(void **state)
{
    Bout bout = BOUT([MY_LEFT] = brawl_fighter(BRAWL_BAKED_WARRIOR, 1), [FOE_LEFT] = sandbag(
                                                                            BRAWL_CHIP_ROGUE));
    (void)state;
    beat(&bout);
    assert_int_equal(health(&bout, MY_LEFT), 5);
    beat(&bout);
    beat(&bout);
    assert_int_equal(health(&bout, MY_LEFT), 1);
}

static void peel_armor_comes_after_the_advantage_and_lets_one_through(void **state)
{
    Bout bout = BOUT([MY_LEFT] = brawl_fighter(BRAWL_HASH_GUARDIAN, 2),
                     [FOE_LEFT] = sandbag(BRAWL_TOT_HEALER), sandbag(BRAWL_EMBER_SPUD));
    (void)state;
    beat(&bout);
    assert_int_equal(health(&bout, MY_LEFT), 14 - 1);
    beat(&bout);
    assert_int_equal(health(&bout, MY_LEFT), 13 - (5 - 2));
}

static void sprout_heal_lifts_neighbours_past_full_just_before_attacking(void **state)
{
    Bout bout = BOUT(brawl_fighter(BRAWL_TOT_HEALER, 2), plain(BRAWL_ROOT_TITAN, 1),
                     plain(BRAWL_ROOT_TITAN, 1), sandbag(BRAWL_ROOT_TITAN));
    (void)state;
    assert_int_equal(beat(&bout).kind, BRAWL_BEAT_HEAL);
    assert_int_equal(health(&bout, MY_LEFT), 8);
    assert_int_equal(health(&bout, MY_MIDDLE), 6 + 2);
    assert_int_equal(health(&bout, MY_RIGHT), 6);
    assert_int_equal(beat(&bout).actor, MY_LEFT);
    assert_int_equal(health(&bout, FOE_LEFT), PLENTY - 3);
}

static void the_druid_heals_itself_but_not_the_dead_or_the_enemy(void **state)
{
    Bout bout = BOUT([MY_MIDDLE] = with_health(plain(BRAWL_ROOT_TITAN, 1), 0),
                     brawl_fighter(BRAWL_VINE_DRUID, 1), sandbag(BRAWL_ROOT_TITAN));
    (void)state;
    beat(&bout);
    assert_int_equal(health(&bout, MY_RIGHT), 4 + 1);
    assert_int_equal(health(&bout, MY_MIDDLE), 0);
    assert_int_equal(health(&bout, FOE_LEFT), PLENTY);
}

static void chip_shot_strikes_again_three_times_in_ten_and_aims_afresh(void **state)
{
    int again = 0;
    (void)state;
    for (int seed = 0; seed < 2000; seed++) {
        Bout bout = BOUT([MY_LEFT] = brawl_fighter(BRAWL_SEEDLING_SCOUT, 1),
                         [FOE_LEFT] = plain(BRAWL_BLOOM_SPUD, 1), sandbag(BRAWL_ROOT_TITAN));
        bout.random = random_seeded(seed, RANDOM_GAMEPLAY);
        assert_int_equal(beat(&bout).target, FOE_LEFT);
        if (beat(&bout).kind == BRAWL_BEAT_SECOND_STRIKE) {
            again++;
            assert_int_equal(health(&bout, FOE_MIDDLE), PLENTY - 4);
            assert_int_equal(beat(&bout).actor, FOE_MIDDLE);
        }
    }
    assert_in_range(again, 540, 660);
}

static void fry_burst_hits_every_foe_without_an_element(void **state)
{
    Bout bout = BOUT(with_health(brawl_fighter(BRAWL_WEDGE_BERSERKER, 2), 1),
                     [FOE_LEFT] = sandbag(BRAWL_FRY_MAGE), brawl_fighter(BRAWL_FROST_FRY, 1),
                     brawl_fighter(BRAWL_HASH_GUARDIAN, 1));
    (void)state;
    beat(&bout);
    assert_int_equal(beat(&bout).kind, BRAWL_BEAT_BURST);
    assert_int_equal(health(&bout, FOE_LEFT), PLENTY - 4);
    assert_int_equal(health(&bout, FOE_MIDDLE), 5);
    assert_false(bout.battle.fighters[FOE_MIDDLE].shielded);
    assert_int_equal(health(&bout, FOE_RIGHT), 7 - (4 - 1));
    assert_int_equal(finish(&bout), BRAWL_WIPED_OUT);
}

static void bursts_chain_and_win_even_with_nobody_left(void **state)
{
    static const int32_t CHAIN[] = {MY_LEFT, FOE_MIDDLE, MY_MIDDLE};
    BrawlFighter frail_bloom = with_health(brawl_fighter(BRAWL_BLOOM_SPUD, 1), 2);
    Bout bout =
        BOUT(frail_bloom, frail_bloom, [FOE_LEFT] = plain(BRAWL_SEEDLING_SCOUT, 2), frail_bloom);
    (void)state;
    beat(&bout);
    for (int i = 0; i < COUNT_OF(CHAIN); i++) {
        assert_int_equal(beat(&bout).kind, BRAWL_BEAT_BURST);
        assert_int_equal(bout.battle.beat.actor, CHAIN[i]);
    }
    assert_int_equal(finish(&bout), BRAWL_WON);
    assert_int_equal(brawl_battle_standing(&bout.battle, BRAWL_PLAYER), 0);
    assert_int_equal(bout.battle.kill_score, 200 + 100);
}

static void the_tenth_turn_is_the_last(void **state)
{
    Bout close =
        BOUT(sandbag(BRAWL_HASH_GUARDIAN), [FOE_LEFT] = with_health(plain(BRAWL_FROST_FRY, 1), 10));
    Bout short_by_one = close;
    (void)state;
    short_by_one.battle.fighters[FOE_LEFT].health = 11;
    assert_int_equal(finish(&close), BRAWL_WON);
    assert_int_equal(finish(&short_by_one), BRAWL_OUT_OF_TURNS);
    assert_int_equal(health(&short_by_one, FOE_LEFT), 1);
}

static void king_russet_hits_all_three_slots(void **state)
{
    Bout bout = BOUT(sandbag(BRAWL_EMBER_SPUD), sandbag(BRAWL_FROST_FRY),
                     sandbag(BRAWL_BLOOM_SPUD), [FOE_MIDDLE] = brawl_fighter(BRAWL_KING_RUSSET, 2));
    (void)state;
    while (beat(&bout).actor != FOE_MIDDLE)
        continue;
    assert_int_equal(health(&bout, FOE_MIDDLE), 30 - 3 - 2 - 5);
    assert_int_equal(health(&bout, MY_LEFT), PLENTY - 2);
    assert_int_equal(health(&bout, MY_MIDDLE), PLENTY - 3);
    assert_int_equal(health(&bout, MY_RIGHT), PLENTY - 2);
    assert_int_equal(finish(&bout), BRAWL_WON);
    assert_int_equal(bout.battle.kill_points, 10);
    assert_int_equal(bout.battle.kill_score, 500 * 2 * 2);
}

static void the_fry_nator_strikes_twice_and_keeps_its_last_element(void **state)
{
    static const int32_t TAKEN[] = {[BRAWL_BAKED] = 6, [BRAWL_FROZEN] = 4, [BRAWL_SPROUTED] = 4};
    static const int32_t DEALT[] = {[BRAWL_BAKED] = 1, [BRAWL_FROZEN] = 1, [BRAWL_SPROUTED] = 2};
    Bout bout =
        BOUT(sandbag(BRAWL_HASH_GUARDIAN), [FOE_MIDDLE] = brawl_fighter(BRAWL_FRY_NATOR, 2));
    const BrawlFighter *boss = &bout.battle.fighters[FOE_MIDDLE];
    int32_t mine = PLENTY, theirs = 20, elements_seen = 0;
    (void)state;
    for (int turn = 1; turn <= 8; turn++) {
        for (int strike = 0; strike < 2; strike++) {
            assert_int_equal(beat(&bout).actor, FOE_MIDDLE);
            mine -= TAKEN[boss->element];
            elements_seen |= 1 << boss->element;
        }
        theirs -= DEALT[boss->element];
        assert_int_equal(beat(&bout).actor, MY_LEFT);
        assert_int_equal(health(&bout, MY_LEFT), mine);
        assert_int_equal(boss->health, theirs);
    }
    assert_int_equal(elements_seen, 7);
}

static void lord_mash_heals_up_to_full(void **state)
{
    Bout bout = BOUT(sandbag(BRAWL_EMBER_SPUD), [FOE_MIDDLE] = with_health(
                                                    brawl_fighter(BRAWL_LORD_MASH, 3), 32));
    (void)state;
    beat(&bout);
    assert_int_equal(beat(&bout).kind, BRAWL_BEAT_HEAL);
    assert_int_equal(health(&bout, FOE_MIDDLE), 32 - 3 + 6);
    beat(&bout);
    assert_int_equal(health(&bout, MY_LEFT), PLENTY - 6);
    beat(&bout);
    beat(&bout);
    assert_int_equal(health(&bout, FOE_MIDDLE), 36);
}

static void the_swarm_refills_after_each_turn_until_twelve_are_dead(void **state)
{
    Bout bout = {.random = random_seeded(1, RANDOM_GAMEPLAY)};
    (void)state;
    bout.battle = brawl_round_muster(20, BRAWL_BAKED, &bout.random);
    for (int slot = 0; slot < BRAWL_SLOTS; slot++)
        bout.battle.fighters[slot] = plain(BRAWL_CHIP_ROGUE, 2);
    for (int slot = 0; slot < BRAWL_SLOTS; slot++)
        beat(&bout);
    assert_int_equal(brawl_battle_standing(&bout.battle, BRAWL_ENEMY), 0);
    assert_int_equal(beat(&bout).kind, BRAWL_BEAT_REFILL);
    assert_int_equal(health(&bout, FOE_RIGHT), 6);
    assert_int_equal(finish(&bout), BRAWL_WON);
    assert_int_equal(bout.battle.turn, 4);
    assert_int_equal(bout.battle.kill_points, 12);
    /* One slot of the three is Frozen, so four of the kills had the advantage. */
    assert_int_equal(bout.battle.kill_score, 8 * 300 + 4 * 600);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_matchup_deals_its_damage),
        cmocka_unit_test(the_fastest_go_first_then_the_player_then_the_left),
        cmocka_unit_test(a_card_attacks_opposite_else_nearest_else_leftmost),
        cmocka_unit_test(mash_shield_cancels_only_the_first_hit),
        cmocka_unit_test(peel_armor_comes_after_the_advantage_and_lets_one_through),
        cmocka_unit_test(sprout_heal_lifts_neighbours_past_full_just_before_attacking),
        cmocka_unit_test(the_druid_heals_itself_but_not_the_dead_or_the_enemy),
        cmocka_unit_test(chip_shot_strikes_again_three_times_in_ten_and_aims_afresh),
        cmocka_unit_test(fry_burst_hits_every_foe_without_an_element),
        cmocka_unit_test(bursts_chain_and_win_even_with_nobody_left),
        cmocka_unit_test(the_tenth_turn_is_the_last),
        cmocka_unit_test(king_russet_hits_all_three_slots),
        cmocka_unit_test(the_fry_nator_strikes_twice_and_keeps_its_last_element),
        cmocka_unit_test(lord_mash_heals_up_to_full),
        cmocka_unit_test(the_swarm_refills_after_each_turn_until_twelve_are_dead),
    };
    return cmocka_run_group_tests_name("spud brawl battle", tests, NULL, NULL);
}
