#include <string.h>

#include "cabinet/records/censor.h"
#include "cabinet/records/rig.h"
#include "store/archive.h"
#include "testing.h"

enum { DAY_MS = 86400000 };

static int count_top(const Rig *rig, ScoreTable table)
{
    ScoreRow top[SCORES_TOP];
    return scores_top(&rig->records->scores, CHIPS, table, top);
}

static ScoreRow best(const Rig *rig)
{
    ScoreRow top[SCORES_TOP];
    assert_true(scores_top(&rig->records->scores, CHIPS, SCORES_ALL_TIME, top) > 0);
    return top[0];
}

static void a_tie_goes_to_the_earlier_and_the_eleventh_is_left_out(void **state)
{
    Rig *rig = *state;
    assert_int_equal(rig_play(rig, CHIPS, 0), 0);
    for (int i = 1; i <= SCORES_TOP; i++)
        rig_play(rig, CHIPS, 100 * i);
    assert_int_equal(rig_play(rig, CHIPS, 100), 0);
    ScoreId tie = rig_play(rig, CHIPS, 900);
    rig_restart(rig);
    assert_int_equal(scores_rank(&rig->records->scores, tie, SCORES_ALL_TIME), 3);
    assert_int_equal(scores_best(&rig->records->scores, CHIPS), 1000);
    assert_int_equal(scores_best(&rig->records->scores, WEDGES), 0);
}

static void today_ends_at_midnight_and_the_week_on_sunday(void **state)
{
    Rig *rig = *state;
    for (int i = 0; i < SCORES_TOP; i++)
        rig_play(rig, CHIPS, 500);
    rig_pass(rig, DAY_MS / 2);
    assert_int_equal(count_top(rig, SCORES_TODAY), 0);
    ScoreId small = rig_play(rig, CHIPS, 7);
    assert_int_equal(scores_rank(&rig->records->scores, small, SCORES_TODAY), 1);
    assert_int_equal(scores_rank(&rig->records->scores, small, SCORES_WEEK), 0);
    rig_pass(rig, 2 * DAY_MS - 1000);
    assert_int_equal(count_top(rig, SCORES_WEEK), SCORES_TOP);
    rig_pass(rig, 1000);
    assert_int_equal(count_top(rig, SCORES_WEEK), 0);
    assert_int_equal(count_top(rig, SCORES_ALL_TIME), SCORES_TOP);
}

static void a_score_is_stored_first_and_named_later(void **state)
{
    Rig *rig = *state;
    ScoreId id = rig_play(rig, CHIPS, 500);
    rig_pass(rig, 16);
    rig_cut_power(rig);
    rig_start(rig);
    assert_string_equal(best(rig).initials, SCORE_NO_NAME);
    assert_true(scores_name(&rig->records->scores, id, "';--"));
    rig_restart(rig);
    assert_string_equal(best(rig).initials, "';--");
    assert_int_equal(strlen(best(rig).id), STORE_ID_SIZE - 1);
    assert_string_equal(best(rig).cabinet, rig->records->upkeep.cabinet_id);
}

static void a_blocked_word_keeps_its_score_and_loses_its_name(void **state)
{
    static const char *const blocked[] = {"ASS", "a55", "4S5", "T1T", "B0O"};
    Rig *rig = *state;
    rig_configure(rig, "[scores]\nblocked_words = pea, boo");
    ScoreId id = rig_play(rig, CHIPS, 500);
    for (int i = 0; i < COUNT_OF(blocked); i++) {
        assert_false(scores_name(&rig->records->scores, id, blocked[i]));
        assert_string_equal(scores_find(&rig->records->scores, id)->initials, SCORE_NO_NAME);
    }
    assert_true(scores_name(&rig->records->scores, id, "AS"));
    assert_true(scores_name(&rig->records->scores, id, "YAM"));
    rig_configure(rig, "[scores]\nblocked_words = yam");
    assert_string_equal(best(rig).initials, SCORE_NO_NAME);
    assert_int_equal(best(rig).score, 500);
}

static void a_visit_keeps_only_its_best(void **state)
{
    static const int tries[] = {300, 800, 200};
    Rig *rig = *state;
    rig_insert(rig, 1, 2);
    ScoreId visit = 0;
    for (int i = 0; i < COUNT_OF(tries); i++) {
        assert_true(rig_begin(rig, CHIPS, visit));
        rig_restart(rig);
        visit = rig_end(rig, tries[i]);
    }
    assert_int_equal(count_top(rig, SCORES_ALL_TIME), 1);
    assert_int_equal(scores_find(&rig->records->scores, visit)->score, 800);
    assert_int_equal(rig_credits(rig), 1);
}

static void count_row(void *user, const StoreRow *row)
{
    ((int *)user)[row->table]++;
    if (row->table == STORE_REPLAYS) {
        assert_memory_equal(row->blob.bytes, "replay", row->blob.size);
        assert_int_equal(row->replay.rules_version, 2);
        assert_int_equal((uint64_t)row->replay.levels_hash, UINT64_MAX);
    }
}

static void assert_stored(Rig *rig, int scores)
{
    int rows[STORE_TABLES] = {0};
    Error error;
    records_drain(rig->records);
    assert_true(archive_read(rig->state.text, true, count_row, rows, &error));
    assert_int_equal(rows[STORE_SCORES], scores);
    assert_int_equal(rows[STORE_REPLAYS], scores);
}

static void scores_and_replays_stay_bounded_and_go_together(void **state)
{
    Rig *rig = *state;
    ScoreId record = rig_play(rig, CHIPS, 9000);
    for (int i = 0; i < 120; i++) {
        rig_pass(rig, DAY_MS / 12);
        rig_play(rig, CHIPS, 1000 - i);
    }
    assert_stored(rig, SCORES_KEPT);
    ScoreRow all_time[SCORES_TOP];
    assert_int_equal(scores_top(&rig->records->scores, CHIPS, SCORES_ALL_TIME, all_time),
                     SCORES_TOP);
    assert_int_equal(all_time[SCORES_TOP - 1].score, 992);
    scores_delete(&rig->records->scores, record);
    assert_int_equal(best(rig).score, 1000);
    assert_stored(rig, SCORES_KEPT - 1);
    scores_delete_game(&rig->records->scores, CHIPS);
    assert_stored(rig, 0);
}

static void new_rules_have_new_tables_and_push_out_no_earlier_score(void **state)
{
    Rig *rig = *state;
    ScoreRow top[SCORES_TOP];
    for (int i = 0; i < SCORES_KEPT; i++)
        rig_play(rig, CHIPS, 5000 + i);
    scores_set_rules(&rig->records->scores, CHIPS, 3);
    assert_int_equal(scores_best(&rig->records->scores, CHIPS), 0);
    assert_int_equal(scores_rank(&rig->records->scores, rig_play(rig, CHIPS, 1), SCORES_TODAY), 1);
    for (int i = 0; i < 2 * SCORES_KEPT; i++)
        rig_play(rig, CHIPS, 9000 + i);
    rig_restart(rig);
    const Scores *scores = &rig->records->scores;
    assert_int_equal(scores_kept(scores, CHIPS, 2)->count, SCORES_KEPT);
    assert_int_equal(scores_top_under(scores, CHIPS, 2, SCORES_ALL_TIME, top), SCORES_TOP);
    assert_int_equal(top[0].score, 5000 + SCORES_KEPT - 1);
    assert_int_equal(scores_top_under(scores, CHIPS, 3, SCORES_ALL_TIME, top), SCORES_TOP);
    assert_int_equal(top[0].score, 9000 + 2 * SCORES_KEPT - 1);
}

static void an_ellipsis_does_not_hide_a_blocked_word(void **state)
{
    (void)state;
    ScoreSettings settings = {.blocked_words = "rival"};
    WorldRow cut = {.venue = "The Rival…"}, clean = {.venue = "The Rivalry…"};
    censor_row(&cut, &settings);
    censor_row(&clean, &settings);
    assert_string_equal(cut.venue, "");
    assert_string_equal(clean.venue, "The Rivalry…");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_ellipsis_does_not_hide_a_blocked_word),
        RIG_TEST(a_tie_goes_to_the_earlier_and_the_eleventh_is_left_out),
        RIG_TEST(today_ends_at_midnight_and_the_week_on_sunday),
        RIG_TEST(a_score_is_stored_first_and_named_later),
        RIG_TEST(a_blocked_word_keeps_its_score_and_loses_its_name),
        RIG_TEST(a_visit_keeps_only_its_best),
        RIG_TEST(scores_and_replays_stay_bounded_and_go_together),
        RIG_TEST(new_rules_have_new_tables_and_push_out_no_earlier_score),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
