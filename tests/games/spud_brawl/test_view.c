/* What the player sees and can do with a finger. */
#include <string.h>

#include "games/spud_brawl/rules/bot.h"
#include "games/spud_brawl/rules/deploy.h"
#include "games/spud_brawl/sitting.h"
#include "games/spud_brawl/view/card.h"
#include "games/spud_brawl/view/finery.h"
#include "games/spud_brawl/view/layout.h"
#include "games/spud_brawl/view/selection.h"
#include "games/spud_brawl/view/words.h"
#include "testing.h"

/* The narrowest that a screen can be, each way up, and the commonest panel. */
static const int SIZES[][2] = {{720, 480}, {480, 720}, {800, 480}, {480, 800}};

enum { BOSS_INTERVAL = 5 };

static int count_shown(BrawlSitting *sitting, const char *words)
{
    FrameReport report = brawl_sitting_draw(sitting);
    int count = 0;
    for (int i = 0; i < report.text_count; i++)
        count += strstr(report.texts[i].string, words) != NULL;
    return count;
}

static void tap(BrawlSitting *sitting, const char *id)
{
    brawl_sitting_touch(sitting, TOUCH_DOWN, id);
    brawl_sitting_touch(sitting, TOUCH_UP, id);
}

static void drag(BrawlSitting *sitting, const char *from, const char *to, TouchPhase ending)
{
    brawl_sitting_touch(sitting, TOUCH_DOWN, from);
    brawl_sitting_touch(sitting, TOUCH_MOVE, to);
    brawl_sitting_touch(sitting, ending, to);
}

static void assert_whole(FrameReport report, Rect screen)
{
    assert_int_equal(report.missing_sprites, 0);
    assert_int_equal(report.dropped, 0);
    for (int i = 0; i < report.text_count; i++)
        if (report.texts[i].was_cut)
            fail_msg("\"%s\" is cut at %gx%g", report.texts[i].string, screen.w, screen.h);
}

static void assert_reachable(const Ui *ui, Rect screen)
{
    for (int i = 0; i < ui_widget_count(ui); i++) {
        Rect rect = ui_widget(ui, i)->rect;
        assert_true(rect.w >= MIN_TARGET && rect.h >= MIN_TARGET);
        assert_true(rect_contains(screen, rect_point(rect, 0, 0)));
        assert_true(rect_contains(screen, rect_point(rect, 1, 1)));
    }
}

static void whole_runs_fit_the_screen_and_ask_only_for_known_sounds(void **state)
{
    (void)state;
    for (int size = 0; size < COUNT_OF(SIZES); size++) {
        BrawlSitting *sitting = brawl_sitting_open(SIZES[size][0], SIZES[size][1],
                                                   brawl_test_start(size, size < 2 ? 1 : 18));
        BrawlBot bot;
        brawl_bot_start(&bot, BOT_CASUAL, random_seeded(size, RANDOM_BOT));
        for (int tick = 0; sitting->state.stage != BRAWL_STAGE_OVER; tick++) {
            GameCommand command = brawl_bot_think(&bot, &sitting->state, NULL);
            brawl_sitting_tick(sitting, &command);
            if (tick % 29 != 0)
                continue;
            assert_whole(brawl_sitting_draw(sitting), sitting->scene.screen);
            assert_reachable(sitting->scene.ui, sitting->scene.screen);
        }
        assert_int_equal(sound_unknown_names(sitting->scene.sound), 0);
        brawl_sitting_close(sitting);
    }
}

static void every_card_and_its_notes_fit_the_smallest_places(void **state)
{
    (void)state;
    for (int size = 0; size < 2; size++) {
        BrawlSitting *sitting =
            brawl_sitting_open(SIZES[size][0], SIZES[size][1], brawl_test_start(1, 1));
        BrawlLayout layout =
            brawl_layout(sitting->scene.screen, &(BrawlState){.stage = BRAWL_STAGE_SHOP});
        Canvas *canvas = sitting->canvas;
        for (int kind = 0; kind < BRAWL_KINDS; kind++) {
            BrawlFace face = {brawl_fighter(kind, 12), kind % 2 * 8};
            face.fighter.element = BRAWL_SPROUTED;
            if (kind >= BRAWL_KING_RUSSET)
                sitting->state.round = BOSS_INTERVAL * (kind - BRAWL_KING_RUSSET + 1);
            brawl_sitting_draw(sitting); /* loads that round's boss */
            canvas_begin(canvas, &sitting->viewport);
            brawl_draw_card(canvas, &face, 0, brawl_layout_stock(&layout, 0), 0);
            brawl_draw_card_notes(canvas, &face, brawl_draw_parchment(canvas, layout.notes));
            assert_whole(canvas_report(canvas), sitting->scene.screen);
        }
        brawl_sitting_close(sitting);
    }
}

static uint64_t look_of(BrawlSitting *sitting, BrawlSpot spot, WareSet worn)
{
    sitting->scene.worn = worn;
    canvas_begin(sitting->canvas, &sitting->viewport);
    brawl_spot_draw(&(BrawlSelection){0}, &sitting->scene, spot, (Rect){20, 20, 100, 140},
                    sitting->canvas);
    return draw_list_digest(canvas_list(sitting->canvas));
}

static void a_bought_border_is_only_on_the_players_cards(void **state)
{
    (void)state;
    BrawlSitting *sitting = brawl_sitting_open(800, 480, brawl_test_start(1, 1));
    WareSet border = sitting->scene.worn = ware_bit(BRAWL_FIRST_BORDER);
    BrawlSpot own = {BRAWL_IN_HAND, 0}, enemy = {BRAWL_IN_ENEMY_SLOT, 0};
    while (brawl_spot_face(&sitting->state, enemy).fighter.level == 0)
        assert_true(++enemy.index < BRAWL_SLOTS);
    assert_whole(brawl_sitting_draw(sitting), sitting->scene.screen);
    assert_true(look_of(sitting, own, border) != look_of(sitting, own, 0));
    assert_true(look_of(sitting, enemy, border) == look_of(sitting, enemy, 0));
    brawl_sitting_close(sitting);
}

static void each_round_has_its_boss_loaded(void **state)
{
    enum { ROUND_OF_EIGHTH_BOSS = 40 };
    BrawlSitting *sitting = brawl_sitting_open(800, 480, brawl_test_start(1, 1));
    (void)state;
    for (int round = 1; round <= ROUND_OF_EIGHTH_BOSS; round++) {
        sitting->state = brawl_test_start(1, round);
        assert_whole(brawl_sitting_draw(sitting), sitting->scene.screen);
    }
    brawl_sitting_close(sitting);
}

static void a_boss_lands_with_one_shake_however_it_is_hurried(void **state)
{
    (void)state;
    for (int calm_ticks = 0; calm_ticks < BRAWL_HURRY_FACTOR; calm_ticks++) {
        BrawlState entrance = brawl_test_start(1, BOSS_INTERVAL);
        entrance.stage = BRAWL_STAGE_OPENING;
        entrance.clock = calm_ticks;
        BrawlSitting *sitting = brawl_sitting_open(800, 480, entrance);
        int shakes = 0;
        while (sitting->state.stage == BRAWL_STAGE_OPENING) {
            sitting->jolt = (Jolt){0};
            brawl_sitting_tick(sitting, &(GameCommand){BRAWL_VERB_HURRY, 0, 0});
            shakes += sitting->jolt.shake_reach > 0;
        }
        assert_int_equal(shakes, 1);
        brawl_sitting_close(sitting);
    }
}

static double art_bytes_at(int width, int height)
{
    BrawlSitting *sitting = brawl_sitting_open(width, height, brawl_test_start(1, BOSS_INTERVAL));
    brawl_sitting_draw(sitting);
    double bytes = (double)art_cache_bytes(sitting->art);
    brawl_sitting_close(sitting);
    return bytes;
}

/* Full size is 2.25 times as wide and as high. Over budget, an atlas would be loaded smaller. */
static void the_art_is_at_full_size_at_1080_lines(void **state)
{
    (void)state;
    assert_true(art_bytes_at(1920, 1080) > 4.8 * art_bytes_at(800, 480));
}

static void dragging_places_moves_and_takes_back_unless_cancelled(void **state)
{
    BrawlSitting *sitting = brawl_sitting_open(800, 480, brawl_test_start(1, 1));
    const int32_t *placed = sitting->state.placement.from_hand;
    (void)state;
    drag(sitting, "hand.2", "slot.1", TOUCH_CANCEL);
    assert_int_equal(placed[0], BRAWL_NOBODY);
    drag(sitting, "hand.2", "slot.1", TOUCH_UP);
    assert_int_equal(placed[0], 1);
    drag(sitting, "slot.1", "slot.3", TOUCH_UP);
    assert_int_equal(placed[0], BRAWL_NOBODY);
    assert_int_equal(placed[2], 1);
    drag(sitting, "slot.3", "hand.4", TOUCH_UP);
    assert_int_equal(placed[2], BRAWL_NOBODY);
    brawl_sitting_close(sitting);
}

static void slots_show_the_matchup_and_any_card_explains_itself(void **state)
{
    BrawlState run = brawl_test_start(1, 11);
    (void)state;
    run.deck.hand.cards[0] = brawl_card(BRAWL_EMBER_SPUD, BRAWL_SILVER);
    run.battle.fighters[brawl_seat(BRAWL_ENEMY, 0)] = brawl_fighter(BRAWL_FRY_MAGE, 2);
    run.battle.fighters[brawl_seat(BRAWL_ENEMY, 1)] = brawl_fighter(BRAWL_TOT_HEALER, 2);
    run.battle.fighters[brawl_seat(BRAWL_ENEMY, 2)] = brawl_fighter(BRAWL_BLOOM_SPUD, 3);
    BrawlSitting *sitting = brawl_sitting_open(800, 480, run);
    assert_int_equal(count_shown(sitting, "Strong!"), 0);
    tap(sitting, "hand.1");
    assert_int_equal(count_shown(sitting, "Strong!"), 2);
    assert_int_equal(count_shown(sitting, "Weak"), 1);
    assert_int_equal(count_shown(sitting, "Takes 2 off each hit"), 1);
    tap(sitting, "enemy.3");
    assert_int_equal(count_shown(sitting, "deals 6 to every foe"), 1);
    brawl_sitting_close(sitting);
}

static void a_fight_with_most_starch_unspent_is_questioned(void **state)
{
    BrawlState run = brawl_test_start(1, 8);
    (void)state;
    run.deck.hand = BRAWL_PILE(0, 0, 0);
    for (int size = 0; size < COUNT_OF(SIZES); size++) {
        BrawlSitting *sitting = brawl_sitting_open(SIZES[size][0], SIZES[size][1], run);
        for (int placed = 1; placed <= BRAWL_SLOTS; placed++) {
            drag(sitting, label_format("hand.%d", placed).text,
                 label_format("slot.%d", placed).text, TOUCH_UP);
            tap(sitting, "fight");
            brawl_sitting_tick(sitting, NULL);
            if (placed == BRAWL_SLOTS)
                break;
            assert_int_equal(
                count_shown(sitting, label_format("%d of 10 Starch", 10 - placed).text), 1);
            assert_whole(brawl_sitting_draw(sitting), sitting->scene.screen);
            tap(sitting, "stay");
            brawl_sitting_tick(sitting, NULL);
            assert_int_equal(sitting->state.stage, BRAWL_STAGE_DEPLOY);
        }
        assert_int_equal(sitting->state.stage, BRAWL_STAGE_BATTLE);
        brawl_sitting_close(sitting);
    }
}

static void leaving_a_free_combine_is_questioned(void **state)
{
    BrawlState run = brawl_test_start(1, 3);
    (void)state;
    run.stage = BRAWL_STAGE_SHOP;
    run.deck = (BrawlDeck){.draw = BRAWL_PILE(0, 0, 0, 3)};
    for (int heeds = 0; heeds <= 1; heeds++) {
        BrawlSitting *sitting = brawl_sitting_open(800, 480, run);
        tap(sitting, "leave");
        brawl_sitting_tick(sitting, NULL);
        assert_int_equal(count_shown(sitting, "three Warrior cards would make one Silver"), 1);
        tap(sitting, heeds ? "combine" : "leave");
        assert_int_equal(sitting->state.stage, heeds ? BRAWL_STAGE_COMBINING : BRAWL_STAGE_BREAK);
        brawl_sitting_close(sitting);
    }
}

static void the_score_to_beat_is_in_view(void **state)
{
    (void)state;
    for (int size = 0; size < COUNT_OF(SIZES); size++) {
        BrawlState run = brawl_test_start(1, 1);
        run.score = 200000;
        run.combo = 5;
        BrawlSitting *sitting = brawl_sitting_open(SIZES[size][0], SIZES[size][1], run);
        sitting->top = (TopScores){3, {{"A", 400000}, {"B", 288800}, {"C", 100}}};
        assert_int_equal(count_shown(sitting, "Beat 288,800"), 1);
        assert_whole(brawl_sitting_draw(sitting), sitting->scene.screen);
        brawl_sitting_close(sitting);
    }
}

static BrawlState fought(BrawlFighter mine, BrawlFighter theirs)
{
    BrawlState run = {.round = 7, .battle = {.turn = 1}};
    run.battle.fighters[0] = mine;
    run.battle.fighters[BRAWL_SLOTS + 1] = theirs;
    run.random = random_seeded(1, RANDOM_GAMEPLAY);
    run.hindsight = brawl_hindsight(&run.battle, run.random);
    brawl_battle_play_out(&run.battle, &run.random, NULL);
    return run;
}

static void assert_reason(BrawlFighter mine, BrawlFighter theirs, const char *words)
{
    BrawlState run = fought(mine, theirs);
    Label reason = brawl_verdict_reason(&run.battle, run.hindsight);
    if (!strstr(reason.text, words))
        fail_msg("\"%s\" lacks \"%s\"", reason.text, words);
}

static void the_verdict_names_the_reason(void **state)
{
    BrawlFighter ember = brawl_fighter(BRAWL_EMBER_SPUD, 1),
                 bloom = brawl_fighter(BRAWL_BLOOM_SPUD, 1);
    BrawlFighter guardian = brawl_fighter(BRAWL_HASH_GUARDIAN, 2);
    BrawlFighter druid = brawl_fighter(BRAWL_VINE_DRUID, 1);
    (void)state;
    /* A strong hit, in a battle that was never in doubt. */
    assert_reason(ember, brawl_fighter(BRAWL_TOT_HEALER, 1), "Your Ember led the way, dealing 5");
    assert_reason(ember, druid, "without strong hits you would have won");
    assert_reason(druid, ember, "without strong hits you would have lost");
    assert_reason(brawl_fighter(BRAWL_BAKED_WARRIOR, 1), brawl_fighter(BRAWL_EMBER_SPUD, 1),
                  "Their Ember decided it with Peel Armor");
    assert_reason(bloom, brawl_fighter(BRAWL_ROOT_TITAN, 2), "levels came to 2 and yours to 1");
    assert_reason(guardian, guardian, "After 10 turns they still had 4 health");
}

/* Fights the battle that `run` is about to, but with every fighter of one element. */
static bool wins_with_no_triangle(BrawlState run)
{
    brawl_deploy_commit(&run);
    for (int seat = 0; seat < BRAWL_SEATS; seat++)
        run.battle.fighters[seat].element = BRAWL_BAKED;
    brawl_battle_play_out(&run.battle, &run.random, NULL);
    return run.battle.result == BRAWL_WON;
}

static void the_triangle_is_credited_exactly_when_it_changed_the_result(void **state)
{
    int credited = 0, battles = 0;
    (void)state;
    for (uint32_t seed = 1; seed <= 20; seed++) {
        BrawlState run = brawl_test_start(seed, 1);
        BrawlBot bot;
        brawl_bot_start(&bot, BOT_CASUAL, random_seeded(seed, RANDOM_BOT));
        while (run.stage != BRAWL_STAGE_OVER) {
            GameCommand command = brawl_bot_think(&bot, &run, NULL);
            /* The Fry-nator picks its own elements. */
            if (command.verb != BRAWL_VERB_FIGHT ||
                run.battle.fighters[BRAWL_SLOTS + BRAWL_MIDDLE_SLOT].kind == BRAWL_FRY_NATOR) {
                brawl_run_step(&run, command, NULL);
                continue;
            }
            bool would_win = wins_with_no_triangle(run);
            brawl_run_step(&run, command, NULL);
            brawl_test_settle(&run);
            bool said = strstr(brawl_verdict_reason(&run.battle, run.hindsight).text, "triangle");
            assert_int_equal(said, would_win != (run.battle.result == BRAWL_WON));
            credited += said;
            battles++;
        }
    }
    assert_in_range(credited, battles / 20, battles / 2);
}

static void a_loss_is_explained_with_what_is_left_to_beat(void **state)
{
    BrawlState run =
        fought(brawl_fighter(BRAWL_EMBER_SPUD, 1), brawl_fighter(BRAWL_KING_RUSSET, 4));
    Label cause = {""}, ahead = {""};
    (void)state;
    brawl_explain_loss(&run, NULL, &cause, &ahead);
    assert_string_equal(cause.text, "King Russet hit you hardest, for 3");
    assert_non_null(strstr(ahead.text, "King Russet has 57 health left"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whole_runs_fit_the_screen_and_ask_only_for_known_sounds),
        cmocka_unit_test(every_card_and_its_notes_fit_the_smallest_places),
        cmocka_unit_test(a_bought_border_is_only_on_the_players_cards),
        cmocka_unit_test(each_round_has_its_boss_loaded),
        cmocka_unit_test(a_boss_lands_with_one_shake_however_it_is_hurried),
        cmocka_unit_test(the_art_is_at_full_size_at_1080_lines),
        cmocka_unit_test(dragging_places_moves_and_takes_back_unless_cancelled),
        cmocka_unit_test(slots_show_the_matchup_and_any_card_explains_itself),
        cmocka_unit_test(a_fight_with_most_starch_unspent_is_questioned),
        cmocka_unit_test(leaving_a_free_combine_is_questioned),
        cmocka_unit_test(the_score_to_beat_is_in_view),
        cmocka_unit_test(the_verdict_names_the_reason),
        cmocka_unit_test(the_triangle_is_credited_exactly_when_it_changed_the_result),
        cmocka_unit_test(a_loss_is_explained_with_what_is_left_to_beat),
    };
    return cmocka_run_group_tests_name("spud brawl view", tests, NULL, NULL);
}
