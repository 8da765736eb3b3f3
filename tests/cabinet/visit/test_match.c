/* A match's money, tally and pauses, on real records. Both of the rig's games are Fry Dodger. */
#include "cabinet/records/rig.h"
#include "cabinet/visit/match.h"
#include "games/catalog.h"
#include "testing.h"

static const Rect SCREEN = {0, 0, 800, 480};

static Lineup lineup;
static Sound *sound;
static Rig *rig;
static Visit *visit;
static Error error;

static int load_games(void **state)
{
    (void)state;
    const GameDefinition *game = catalog_find(catalog_games(), "fry-dodger", &error);
    const GameDefinition *both[] = {game, game};
    sound = sound_open(path_data_dir().text);
    sound_use_bank(sound, game->core->id);
    return lineup_load(&lineup, (GameCatalog){both, COUNT_OF(both)}) ? 0 : 1;
}

static int unload_games(void **state)
{
    (void)state;
    lineup_unload(&lineup);
    sound_close(sound);
    return 0;
}

static bool start_visit(void)
{
    visit = visit_create(rig->records, &lineup, sound, 1);
    return visit_find_play(visit, SCREEN);
}

/* With four credits. */
static int set_up(void **state)
{
    rig_set_up(state);
    rig = *state;
    rig_insert(rig, 1, 2);
    return start_visit();
}

static int tear_down(void **state)
{
    visit_destroy(visit);
    return rig_tear_down(state);
}

/* Loses whatever has changed since time last passed. Returns whether a match was found. */
static bool cycle_power(void)
{
    visit_destroy(visit);
    rig_cut_power(rig);
    rig_start(rig);
    return start_visit();
}

static void pass(int64_t milliseconds)
{
    visit_pass_time(visit, milliseconds * 1000);
    rig_pass(rig, milliseconds);
}

static bool begin(Opponent opponent)
{
    visit_choose_game(visit, WEDGES);
    return visit_begin_match(visit, opponent, SCREEN, &error);
}

static const Run *run(void)
{
    return host_run(visit_play(visit)->host);
}

static void tick(void)
{
    visit_tick_play(visit, &(InputFrame){0}, SCREEN);
}

static void make_a_move(int seat)
{
    host_set_bot(visit_play(visit)->host, bot_create_seated(run(), seat, BOT_CASUAL, 1));
    do
        visit_tick_play(visit, &(InputFrame){.activity = true}, SCREEN);
    while (run()->command.verb == VERB_NONE);
}

static void concede(int seat)
{
    visit_hold_match(visit);
    visit_ask_to_quit(visit, seat);
    if (visit_is_mid_play(visit))
        visit_end_pause(visit);
}

static void each_player_pays_the_price_or_nobody_does(void **state)
{
    (void)state;
    rig_configure(rig, RIG_COIN_MODE "[game.wedges]\ncredits=3");
    rig_insert(rig, 0, 2);
    assert_false(begin(OPPONENT_PERSON));
    assert_int_equal(rig_credits(rig), 5);
    assert_int_equal(rig_lifetime(rig, BOOK_MATCHES + WEDGES), 0);
    rig_insert(rig, 1, 2);
    assert_true(begin(OPPONENT_PERSON));
    assert_int_equal(rig_credits(rig), 3);
    assert_true(begin(OPPONENT_HARD_BOT));
    assert_int_equal(rig_credits(rig), 0);
    assert_int_equal(rig_lifetime(rig, BOOK_MATCHES + WEDGES), 2);
    assert_int_equal(rig_lifetime(rig, BOOK_PLAYS + WEDGES), 3);
}

static void both_credits_land_with_the_first_snapshot(void **state)
{
    (void)state;
    assert_true(begin(OPPONENT_PERSON));
    assert_false(cycle_power());
    assert_int_equal(rig_credits(rig), 4);
    assert_true(begin(OPPONENT_PERSON));
    pass(16);
    assert_true(cycle_power());
    assert_int_equal(visit_opponent(visit), OPPONENT_PERSON);
    assert_int_equal(rig_credits(rig), 2);
}

static void a_found_match_that_nobody_takes_up_is_refunded_only_if_untouched(void **state)
{
    (void)state;
    for (int mover = NOBODY; mover < MATCH_SEATS; mover++) {
        assert_true(begin(OPPONENT_PERSON));
        if (mover != NOBODY)
            make_a_move(mover);
        pass(16);
        assert_true(cycle_power());
        visit_hold_match(visit);
        pass(179000);
        assert_false(visit_pause_has_run_out(visit));
        pass(1000);
        assert_true(visit_pause_has_run_out(visit));
        visit_end_pause(visit);
        assert_int_equal(visit_play(visit)->state, PLAY_BANKED);
        assert_int_equal(rig_credits(rig), 2 - 2 * mover);
        assert_int_equal(rig_lifetime(rig, BOOK_REFUNDED), 2);
    }
}

static void a_rival_bots_move_does_not_end_the_refund(void **state)
{
    (void)state;
    assert_true(begin(OPPONENT_HARD_BOT));
    while (run()->command.verb == VERB_NONE)
        tick();
    pass(16);
    assert_true(cycle_power());
    assert_int_equal(visit_opponent(visit), OPPONENT_HARD_BOT);
    visit_bank(visit);
    assert_int_equal(rig_credits(rig), 4);
}

static void the_plug_wins_back_neither_the_tally_nor_a_pause(void **state)
{
    (void)state;
    assert_true(begin(OPPONENT_PERSON));
    concede(0);
    assert_true(begin(OPPONENT_PERSON));
    for (int i = 0; i < 3; i++) {
        visit_pause_match(visit);
        visit_resume_match(visit);
    }
    pass(16);
    assert_true(cycle_power());
    visit_resume_match(visit);
    assert_int_equal(visit_pauses_left(visit), 0);
    InputFrame start = {.pressed[BUTTON_START] = true};
    assert_int_equal(visit_tick_play(visit, &start, SCREEN), REQUEST_NONE);
    concede(0);
    assert_int_equal(visit_tally(visit).wins[0], 0);
    assert_int_equal(visit_tally(visit).wins[1], 2);
    assert_int_equal(rig_credits(rig), 0);
}

static void each_kind_of_opponent_has_its_own_tally_until_the_visit_ends(void **state)
{
    (void)state;
    rig_configure(rig, "[credits]\nmode=free\n");
    pass(16);
    assert_true(begin(OPPONENT_PERSON));
    concede(1);
    assert_true(begin(OPPONENT_EASY_BOT));
    concede(0);
    assert_memory_equal(visit_tally(visit).wins, ((int[]){0, 1}), sizeof(Tally));
    visit_choose_game(visit, CHIPS);
    assert_true(visit_begin_match(visit, OPPONENT_PERSON, SCREEN, &error));
    assert_memory_equal(visit_tally(visit).wins, ((int[]){1, 0}), sizeof(Tally));
    visit_end(visit);
    assert_true(begin(OPPONENT_PERSON));
    assert_memory_equal(visit_tally(visit).wins, ((int[]){0, 0}), sizeof(Tally));
}

static void asking_again_to_quit_neither_ends_the_match_nor_buys_time(void **state)
{
    (void)state;
    assert_true(begin(OPPONENT_PERSON));
    visit_pause_match(visit);
    visit_ask_to_quit(visit, 1);
    pass(9000);
    visit_ask_to_quit(visit, 1);
    assert_true(visit_is_mid_play(visit));
    pass(1000);
    assert_true(visit_pause_has_run_out(visit));
    visit_end_pause(visit);
    assert_int_equal(run_standing(run()).winner, 0);
}

static void a_match_outlasts_its_credits_minutes_and_stays_out_of_the_tables(void **state)
{
    (void)state;
    ScoreRow top[SCORES_TOP];
    assert_true(begin(OPPONENT_PERSON));
    pass(3600000);
    assert_false(visit_time_is_up(visit));
    make_a_move(0);
    while (visit_is_mid_play(visit))
        tick();
    assert_int_equal(run_standing(run()).winner, 0);
    assert_int_equal(visit_tally(visit).wins[0], 1);
    assert_int_equal(scores_top(&rig->records->scores, WEDGES, SCORES_TODAY, top), 0);
    assert_false(profiles_guest_has_progress(&rig->records->profiles, WEDGES));
}

/* What the test itself expects. */
typedef struct {
    Random random;
    int64_t credits, stake, matches, refunds;
    bool touched;
} Reckoning;

static void act_on_match(Reckoning *audit)
{
    int roll = random_below(&audit->random, 6), seat = random_below(&audit->random, MATCH_SEATS);
    if (roll == 0) {
        bool refunded = visit_play(visit)->state == PLAY_FOUND && !audit->touched;
        audit->credits += refunded ? audit->stake : 0;
        audit->refunds += refunded;
        visit_end(visit);
    } else if (roll == 1) {
        concede(seat);
    } else if (roll == 2) {
        visit_resume_match(visit);
        pass(10000);
        audit->touched = true;
    } else if (roll == 3) {
        visit_hold_match(visit);
    } else {
        assert_true(cycle_power());
    }
}

static void credits_are_right_whatever_happens_to_matches(void **state)
{
    (void)state;
    Reckoning audit = {random_seeded(22, RANDOM_CABINET), .credits = 4};
    for (int step = 0; step < 400; step++) {
        if (visit_is_mid_play(visit)) {
            act_on_match(&audit);
        } else if (random_chance(&audit.random, 55)) {
            rig_insert(rig, 0, 2);
            audit.credits++;
        } else {
            bool pair = random_chance(&audit.random, 70);
            audit.stake = pair ? 2 : 1;
            audit.touched = false;
            bool affordable = audit.credits >= audit.stake;
            assert_int_equal(begin(pair ? OPPONENT_PERSON : OPPONENT_FAIR_BOT), affordable);
            audit.credits -= affordable ? audit.stake : 0;
            audit.matches += affordable;
        }
        pass(16);
        assert_int_equal(rig_credits(rig), audit.credits);
        assert_int_equal(book_balance(&rig->records->books.lifetime), audit.credits);
        assert_int_equal(rig_lifetime(rig, BOOK_MATCHES + WEDGES), audit.matches);
    }
    assert_true(audit.refunds > 0);
}

#define MATCH_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        MATCH_TEST(each_player_pays_the_price_or_nobody_does),
        MATCH_TEST(both_credits_land_with_the_first_snapshot),
        MATCH_TEST(a_found_match_that_nobody_takes_up_is_refunded_only_if_untouched),
        MATCH_TEST(a_rival_bots_move_does_not_end_the_refund),
        MATCH_TEST(the_plug_wins_back_neither_the_tally_nor_a_pause),
        MATCH_TEST(each_kind_of_opponent_has_its_own_tally_until_the_visit_ends),
        MATCH_TEST(asking_again_to_quit_neither_ends_the_match_nor_buys_time),
        MATCH_TEST(a_match_outlasts_its_credits_minutes_and_stays_out_of_the_tables),
        MATCH_TEST(credits_are_right_whatever_happens_to_matches),
    };
    return cmocka_run_group_tests(tests, load_games, unload_games);
}
