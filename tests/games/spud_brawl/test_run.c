/* The course of a run: the deck, deploying, hearts, rematches, score and saving. */
#include "game/record.h"
#include "games/spud_brawl/rules/bot.h"
#include "games/spud_brawl/rules/deploy.h"
#include "games/spud_brawl/rules/rules.h"
#include "games/spud_brawl/rules/saving.h"
#include "games/spud_brawl/runs.h"
#include "testing.h"

#define ROGUE brawl_card(BRAWL_CHIP_ROGUE, BRAWL_BRONZE)
#define HEALER brawl_card(BRAWL_TOT_HEALER, BRAWL_BRONZE)
#define TITAN brawl_card(BRAWL_ROOT_TITAN, BRAWL_BRONZE)
#define SILVER_EMBER brawl_card(BRAWL_EMBER_SPUD, BRAWL_SILVER)
#define GOLD_TITAN brawl_card(BRAWL_ROOT_TITAN, BRAWL_GOLD)

static BrawlState holding(int32_t round, BrawlPile hand)
{
    BrawlState run = brawl_test_start(1, round);
    run.deck.hand = hand;
    return run;
}

static void face_only(BrawlState *run, BrawlKind kind, int32_t level)
{
    run->battle = (BrawlBattle){.turn = 1};
    run->battle.fighters[brawl_seat(BRAWL_ENEMY, 0)] = brawl_fighter(kind, level);
}

/* With the first cards of the hand, from the left. */
static void fight_with(BrawlState *run, int count)
{
    for (int i = 0; i < count; i++)
        assert_true(brawl_test_do(run, BRAWL_VERB_PLACE, i, i));
    assert_true(brawl_test_do(run, BRAWL_VERB_FIGHT, 0, 0));
    brawl_test_settle(run);
}

static void go_on(BrawlState *run)
{
    assert_true(brawl_test_do(run, BRAWL_VERB_CONTINUE, 0, 0));
    if (run->stage == BRAWL_STAGE_LOOT)
        assert_true(brawl_test_do(run, BRAWL_VERB_TAKE, BRAWL_LOOT_CARDS, 0));
    brawl_test_settle(run);
}

static void a_run_opens_with_five_of_nine_bronze_cards(void **state)
{
    (void)state;
    for (uint32_t seed = 1; seed <= 40; seed++) {
        BrawlState run = brawl_test_start(seed, 1);
        BrawlPile deck = brawl_deck_list(&run.deck);
        assert_int_equal(run.hearts, 3);
        assert_int_equal(run.deck.hand.count, 5);
        assert_int_equal(deck.count, 9);
        for (int element = 0; element < BRAWL_ELEMENTS; element++) {
            BrawlCard pair = deck.cards[3 * element + 1];
            assert_int_equal(brawl_pile_copies(&deck, pair), 2);
            assert_false(brawl_card_spud(pair)->rare);
            assert_int_equal(brawl_card_spud(deck.cards[3 * element])->element, element);
            assert_int_equal(brawl_card_spud(deck.cards[3 * element + 2])->element, element);
        }
    }
}

static void a_full_hand_loses_its_oldest_and_an_empty_pile_reshuffles(void **state)
{
    BrawlDeck deck = {BRAWL_PILE(6), BRAWL_PILE(1, 2, 3, 4, 5), BRAWL_PILE(7)};
    Random random = random_seeded(1, RANDOM_GAMEPLAY);
    (void)state;
    brawl_deck_draw(&deck, 2, &random, NULL);
    assert_memory_equal(deck.hand.cards, ((BrawlCard[]){2, 3, 4, 5, 6, 7}), 6);
    assert_int_equal(deck.discard.count, 1);
    assert_int_equal(deck.discard.cards[0], 1);
}

static void placing_spends_starch_and_undoing_returns_it(void **state)
{
    BrawlState run = holding(1, BRAWL_PILE(TITAN, TITAN, ROGUE));
    (void)state;
    run.rules = 1; /* A Titan costs 2. */
    assert_false(brawl_test_do(&run, BRAWL_VERB_FIGHT, 0, 0));
    assert_true(brawl_test_do(&run, BRAWL_VERB_PLACE, 0, 2));
    assert_false(brawl_test_do(&run, BRAWL_VERB_PLACE, 1, 0));
    assert_true(brawl_test_do(&run, BRAWL_VERB_PLACE, 2, 0));
    assert_int_equal(run.starch, 0);
    assert_true(brawl_test_do(&run, BRAWL_VERB_UNDO, 0, 0));
    assert_int_equal(run.starch, 1);
    assert_true(brawl_test_do(&run, BRAWL_VERB_UNDO, 0, 0));
    assert_int_equal(run.starch, 3);
    assert_false(brawl_test_do(&run, BRAWL_VERB_UNDO, 0, 0));
}

static void a_card_replaces_or_changes_places_with_the_one_in_its_slot(void **state)
{
    BrawlState run = holding(1, BRAWL_PILE(TITAN, TITAN, ROGUE));
    (void)state;
    run.rules = 1; /* A Titan costs 2. */
    brawl_test_do(&run, BRAWL_VERB_PLACE, 0, 0);
    brawl_test_do(&run, BRAWL_VERB_PLACE, 2, 1);
    assert_true(brawl_test_do(&run, BRAWL_VERB_PLACE, 1, 0));
    assert_true(brawl_test_do(&run, BRAWL_VERB_PLACE, 1, 1));
    assert_int_equal(run.placement.from_hand[0], 2);
    assert_int_equal(run.placement.from_hand[1], 1);
    assert_true(brawl_state_valid(&run));
}

static void a_hand_that_cannot_be_paid_for_does_not_stick(void **state)
{
    BrawlState run = holding(1, BRAWL_PILE(GOLD_TITAN));
    (void)state;
    fight_with(&run, 0);
    assert_int_equal(run.battle.result, BRAWL_WIPED_OUT);
}

static void a_flawless_win_scores_double_times_the_combo_before_it(void **state)
{
    BrawlState run = holding(4, BRAWL_PILE(SILVER_EMBER, HEALER));
    int32_t points = run.points;
    (void)state;
    run.combo = 3;
    face_only(&run, BRAWL_HASH_GUARDIAN, 1);
    fight_with(&run, 1);
    assert_int_equal(run.score, (2 * 100 + 2 * 400) * 3);
    assert_int_equal(run.combo, 4);
    assert_int_equal(run.points, points + 2);
    assert_memory_equal(run.deck.hand.cards, ((BrawlCard[]){HEALER, SILVER_EMBER}), 2);
}

static void a_win_with_a_death_scores_single_and_discards_the_dead(void **state)
{
    BrawlState run = holding(4, BRAWL_PILE(HEALER, TITAN));
    (void)state;
    run.combo = 5;
    face_only(&run, BRAWL_EMBER_SPUD, 1);
    fight_with(&run, 2);
    assert_int_equal(run.score, (2 * 100 + 400) * 5);
    assert_int_equal(run.combo, 5);
    assert_int_equal(brawl_pile_copies(&run.deck.discard, HEALER), 1);
    assert_int_equal(run.deck.hand.count, 1);
}

static void a_loss_costs_a_heart_and_the_combo_but_advances(void **state)
{
    BrawlState run = holding(4, BRAWL_PILE(HEALER));
    (void)state;
    run.combo = 4;
    fight_with(&run, 1);
    assert_int_equal(run.hearts, 2);
    assert_int_equal(run.combo, 1);
    go_on(&run);
    assert_int_equal(run.round, 5);
}

static void a_lost_fifth_round_is_fought_again_with_the_wounds_kept(void **state)
{
    BrawlState run = holding(5, BRAWL_PILE(ROGUE));
    const BrawlFighter *king = &run.battle.fighters[brawl_seat(BRAWL_ENEMY, BRAWL_MIDDLE_SLOT)];
    (void)state;
    fight_with(&run, 1);
    int32_t wounded = king->health;
    assert_in_range(wounded, 1, 26);
    go_on(&run);
    assert_int_equal(run.round, 5);
    assert_int_equal(king->health, wounded);
    assert_int_equal(run.deck.hand.count, 2);
    assert_int_equal(run.starch, 7);
}

static void the_last_heart_ends_the_run_by_itself(void **state)
{
    BrawlState run = holding(4, BRAWL_PILE(HEALER));
    (void)state;
    run.hearts = 1;
    fight_with(&run, 1);
    for (int tick = 0; tick < BRAWL_LAST_VERDICT_TICKS; tick++)
        brawl_run_step(&run, NO_COMMAND, NULL);
    assert_int_equal(BRAWL_RULES.phase(&run), GAME_LOST);
    run.rules = 1;
    assert_int_equal(BRAWL_RULES.phase(&run), GAME_OVER);
}

static void a_continue_keeps_the_deck_the_score_and_the_wounds_of_the_enemies(void **state)
{
    (void)state;
    for (uint32_t seed = 1; seed <= 20; seed++) {
        BrawlPlayer player = {.skill = seed % 4 ? BOT_CASUAL : BOT_EXPERT};
        BrawlState lost = brawl_test_bot_run(player, 2, seed, &(BrawlUsage){0}), next = {0};
        GameSetup setup = {.seed = seed, .rules = 2, .continues = 1};
        BRAWL_RULES.retry(&lost, &setup);
        assert_true(brawl_run_start(&next, &setup) && brawl_state_valid(&next));

        BrawlPile before = brawl_deck_list(&lost.deck), after = brawl_deck_list(&next.deck);
        assert_memory_equal(&before, &after, sizeof before);
        assert_memory_equal(&lost.record, &next.record, sizeof lost.record);
        assert_int_equal(next.round, lost.round);
        assert_int_equal(next.score, lost.score);
        assert_int_equal(next.points, lost.points);
        assert_int_equal(next.hearts, 3);
        brawl_battle_rematch(&lost.battle);
        assert_int_equal(next.battle.reserve, lost.battle.reserve);
        for (int seat = 0; seat < BRAWL_SEATS; seat++) {
            assert_int_equal(next.battle.fighters[seat].kind, lost.battle.fighters[seat].kind);
            assert_int_equal(next.battle.fighters[seat].health, lost.battle.fighters[seat].health);
        }
    }
}

static void a_forged_continue_is_never_fair_and_is_refused_or_sound(void **state)
{
    BrawlState lost = brawl_test_bot_run((BrawlPlayer){0}, 2, 1, &(BrawlUsage){0});
    GameSetup real = {.rules = 2, .continues = 1};
    Random random = random_seeded(1, RANDOM_BOT);
    Error error;
    int started = 0;
    (void)state;
    BRAWL_RULES.retry(&lost, &real);
    for (int i = 0; i < 500; i++) {
        BrawlState run = {0};
        GameSetup forged = real;
        forged.level = 1;
        forged.content[random_below(&random, 64)] = (uint8_t)random_below(&random, 64);
        assert_false(BRAWL_RULES.fair(&forged, NULL));
        if (!brawl_run_start(&run, &forged))
            continue;
        started++;
        assert_true(record_check(brawl_state_fields, &run, &error) && brawl_state_valid(&run));
    }
    assert_in_range(started, 1, 499);
}

static int ticks_of_battle(BrawlState *run, GameCommand command)
{
    int ticks = 0;
    for (; run->stage == BRAWL_STAGE_BATTLE; ticks++)
        brawl_run_step(run, command, NULL);
    return ticks;
}

static void hurrying_shortens_a_battle_and_changes_nothing_else(void **state)
{
    BrawlState slow = holding(10, BRAWL_PILE(GOLD_TITAN));
    (void)state;
    brawl_test_do(&slow, BRAWL_VERB_PLACE, 0, 1);
    brawl_test_do(&slow, BRAWL_VERB_FIGHT, 0, 0);
    BrawlState fast = slow;
    assert_int_equal(ticks_of_battle(&slow, NO_COMMAND),
                     3 * ticks_of_battle(&fast, (GameCommand){BRAWL_VERB_HURRY, 0, 0}));
    assert_true(record_hash(brawl_state_fields, &slow) == record_hash(brawl_state_fields, &fast));
}

static BrawlState saved_and_loaded(const BrawlState *run)
{
    uint8_t bytes[4096];
    ByteWriter out = {.bytes = bytes, .capacity = sizeof bytes};
    BrawlState loaded = {.rules = run->rules};
    Error error;
    record_save(brawl_state_fields, run, &out);
    assert_true(record_load(brawl_state_fields, &loaded,
                            (ByteReader){.bytes = bytes, .size = out.size}, &error));
    assert_true(brawl_state_valid(&loaded));
    return loaded;
}

static void saving_in_any_stage_changes_nothing(void **state)
{
    BrawlState run = brawl_test_start(3, 6), twin = run;
    BrawlBot bot;
    uint32_t stages_saved = 0;
    (void)state;
    brawl_bot_start(&bot, BOT_EXPERT, random_seeded(1, RANDOM_BOT));
    while (run.stage != BRAWL_STAGE_OVER) {
        GameCommand command = brawl_bot_think(&bot, &run, NULL);
        brawl_run_step(&run, command, NULL);
        brawl_run_step(&twin, command, NULL);
        if (run.clock % 17 == 0) {
            twin = saved_and_loaded(&twin);
            stages_saved |= 1u << run.stage;
        }
    }
    assert_int_equal(stages_saved, (2u << BRAWL_STAGE_OVER) - 1);
    assert_true(record_hash(brawl_state_fields, &run) == record_hash(brawl_state_fields, &twin));
}

static void states_that_play_cannot_reach_are_refused(void **state)
{
    BrawlState good = brawl_test_start(1, 1), bad[] = {good, good, good, good, good, good};
    (void)state;
    bad[0].deck.draw.count = BRAWL_DECK_LIMIT;
    bad[1].placement = (BrawlPlacement){{5, BRAWL_NOBODY, BRAWL_NOBODY}, {1}};
    bad[2].starch = 9;
    bad[3].stage = BRAWL_STAGE_SHOP;
    bad[4].hearts = 0;
    bad[5].stage = BRAWL_STAGE_VERDICT; /* of no battle */
    assert_true(brawl_state_valid(&good));
    for (int i = 0; i < COUNT_OF(bad); i++)
        assert_false(brawl_state_valid(&bad[i]));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_opens_with_five_of_nine_bronze_cards),
        cmocka_unit_test(a_full_hand_loses_its_oldest_and_an_empty_pile_reshuffles),
        cmocka_unit_test(placing_spends_starch_and_undoing_returns_it),
        cmocka_unit_test(a_card_replaces_or_changes_places_with_the_one_in_its_slot),
        cmocka_unit_test(a_hand_that_cannot_be_paid_for_does_not_stick),
        cmocka_unit_test(a_flawless_win_scores_double_times_the_combo_before_it),
        cmocka_unit_test(a_win_with_a_death_scores_single_and_discards_the_dead),
        cmocka_unit_test(a_loss_costs_a_heart_and_the_combo_but_advances),
        cmocka_unit_test(a_lost_fifth_round_is_fought_again_with_the_wounds_kept),
        cmocka_unit_test(the_last_heart_ends_the_run_by_itself),
        cmocka_unit_test(a_continue_keeps_the_deck_the_score_and_the_wounds_of_the_enemies),
        cmocka_unit_test(a_forged_continue_is_never_fair_and_is_refused_or_sound),
        cmocka_unit_test(hurrying_shortens_a_battle_and_changes_nothing_else),
        cmocka_unit_test(saving_in_any_stage_changes_nothing),
        cmocka_unit_test(states_that_play_cannot_reach_are_refused),
    };
    return cmocka_run_group_tests_name("spud brawl run", tests, NULL, NULL);
}
