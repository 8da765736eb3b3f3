#include "base/memory.h"
#include "base/strings.h"
#include "scratch.h"
#include "store/link/claims.h"
#include "testing.h"

enum { NOW = 1800000000 };

typedef struct {
    Path folder;
    LinkDb *db;
} Fixture;

static int set_up(void **state)
{
    Fixture *fixture = *state = memory_zeroed(sizeof *fixture);
    Error error;
    fixture->folder = scratch_make();
    fixture->db = link_db_open(fixture->folder.text, &error);
    link_db_begin(fixture->db);
    return 0;
}

static int tear_down(void **state)
{
    Fixture *fixture = *state;
    Error error;
    bool sound = link_db_end(fixture->db, &error);
    link_db_close(fixture->db);
    scratch_remove(&fixture->folder);
    free(fixture);
    return sound ? 0 : -1;
}

static LinkDb *db_of(void **state)
{
    return ((Fixture *)*state)->db;
}

/* Scores from `best` downward. A score is also its own seed, so equal ones are copies. */
static bool send_list(LinkDb *db, const char *login, int64_t best, int count)
{
    PeerList list = {.count = count};
    string_copy(list.login, sizeof list.login, login);
    string_copy(list.venue, sizeof list.venue, login);
    for (int i = 0; i < count; i++) {
        list.claims[i] =
            (Claim){.game = "game", .score = best - i, .seed = best - i, .place = i + 1};
        string_format(list.claims[i].id, STORE_ID_SIZE, "%s-%d", login, (int)best - i);
    }
    return claims_take_list(db, &list);
}

/* Returns how many replays it took. */
static int judge_all(LinkDb *db, int64_t utc)
{
    char login[LOGIN_SIZE];
    Claim claim;
    int played = 0;
    for (; claims_pick(db, "game", "own", utc, login, &claim); played++)
        claims_judge(db, login, &claim,
                     string_equal(login, "liar") ? VERDICT_FALSE : VERDICT_BELIEVED);
    claims_rank(db, "game", "own");
    return played;
}

static void assert_world(LinkDb *db, int count, int64_t best, const char *venue)
{
    WorldView *view = memory_zeroed(sizeof *view);
    world_view_read(db, view);
    assert_int_equal(view->count, count);
    assert_int_equal(view->rows[0].score, best);
    assert_string_equal(view->rows[0].venue, venue);
    free(view);
}

static void only_the_top_ten_are_played_and_a_deletion_moves_the_next_up(void **state)
{
    LinkDb *db = db_of(state);
    for (int i = 1; i <= 30; i++)
        send_list(db, label_format("peer%d", i).text, 100 * i, 10);
    assert_int_equal(judge_all(db, NOW), 10);
    assert_world(db, 10, 3000, "peer30");
    assert_false(send_list(db, "peer30", 3000, 10));
    assert_true(send_list(db, "peer30", 2999, 9));
    assert_int_equal(judge_all(db, NOW), 1);
    assert_world(db, 10, 2999, "peer30");
}

static void copies_are_not_played_and_this_cabinets_games_stay_its_own(void **state)
{
    LinkDb *db = db_of(state);
    send_list(db, "first", 500, 2);
    assert_int_equal(judge_all(db, NOW), 2);
    send_list(db, "copier", 500, 2);
    assert_int_equal(judge_all(db, NOW), 0);
    assert_world(db, 2, 500, "first");
    send_list(db, "own", 500, 1);
    assert_int_equal(judge_all(db, NOW), 1);
    assert_world(db, 1, 499, "first");
}

static void a_liar_waits_ever_longer_and_holds_nobody_up(void **state)
{
    LinkDb *db = db_of(state);
    send_list(db, "liar", 9000, 10);
    send_list(db, "honest", 500, 3);
    assert_int_equal(judge_all(db, NOW), 4 + 3);
    assert_world(db, 3, 500, "honest");
    send_list(db, "liar", 9900, 10);
    assert_int_equal(judge_all(db, NOW + 1), 0);
    assert_int_equal(judge_all(db, NOW + 2), 1);
    assert_int_equal(judge_all(db, NOW + 5), 0);
    assert_int_equal(judge_all(db, NOW + 6), 1);
    assert_int_equal(judge_all(db, NOW - 100000), 1);
}

static void impossible_strikes_hold_nobody_up(void **state)
{
    LinkDb *db = db_of(state);
    send_list(db, "below", 500, 1);
    send_list(db, "above", 400, 1);
    link_db_run(db, "UPDATE peers SET strikes = iif(login = 'below', -9, ?)",
                SQL_VALUES(sql_number(INT64_MAX)));
    assert_int_equal(judge_all(db, NOW), 2);
}

static void a_full_group_takes_no_more_until_a_roll_call_makes_room(void **state)
{
    LinkDb *db = db_of(state);
    for (int i = 1; i <= CLAIMS_MOST_PEERS; i++)
        assert_true(send_list(db, label_format("peer%d", i).text, i, 1));
    assert_false(send_list(db, "late", 9000, 1));
    claims_begin_roll_call(db);
    assert_true(send_list(db, "peer1", 7, 1));
    claims_end_roll_call(db);
    assert_true(send_list(db, "late", 9000, 1));
    judge_all(db, NOW);
    assert_world(db, 2, 9000, "late");
}

static void other_rules_empty_the_table(void **state)
{
    LinkDb *db = db_of(state);
    claims_keep_only(db, 1);
    send_list(db, "peer", 500, 1);
    judge_all(db, NOW);
    claims_keep_only(db, 1);
    assert_world(db, 1, 500, "peer");
    claims_keep_only(db, 2);
    assert_world(db, 0, 0, "");
}

#define WITH_DB(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_DB(only_the_top_ten_are_played_and_a_deletion_moves_the_next_up),
        WITH_DB(copies_are_not_played_and_this_cabinets_games_stay_its_own),
        WITH_DB(a_liar_waits_ever_longer_and_holds_nobody_up),
        WITH_DB(impossible_strikes_hold_nobody_up),
        WITH_DB(a_full_group_takes_no_more_until_a_roll_call_makes_room),
        WITH_DB(other_rules_empty_the_table),
    };
    return cmocka_run_group_tests_name("claims", tests, NULL, NULL);
}
