#include <glob.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/hash.h"
#include "base/strings.h"
#include "cabinet/records/rig.h"
#include "cabinet/records/service_credits.h"
#include "scratch.h"
#include "store/archive.h"
#include "testing.h"

static Path in_state(const Rig *rig, const char *name)
{
    return path_join(rig->state.text, name);
}

static size_t count_files(const Rig *rig, const char *pattern)
{
    glob_t found = {0};
    glob(in_state(rig, pattern).text, 0, NULL, &found);
    size_t count = found.gl_pathc;
    globfree(&found);
    return count;
}

static uint64_t hash_of(Path path)
{
    size_t size = 0;
    Error error;
    char *bytes = file_read(path.text, SIZE_MAX, &size, &error);
    assert_non_null(bytes);
    uint64_t hash = hash_bytes(HASH_START, bytes, size);
    free(bytes);
    return hash;
}

static void run_sql(const Rig *rig, const char *sql)
{
    sqlite3 *handle = NULL;
    assert_int_equal(sqlite3_open(in_state(rig, "spudcade.db").text, &handle), SQLITE_OK);
    assert_int_equal(sqlite3_exec(handle, sql, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(handle);
}

static void a_full_disk_credits_from_memory_and_retries(void **state)
{
    Rig *rig = *state;
    rig_fill_disk(true);
    rig_insert(rig, 1, 2);
    bool had_fault = rig_has_fault(rig, "Storage cannot be written");
    bool wanted_coins = till_wants_coins(&rig->records->till);
    bool began = rig_begin(rig, CHIPS, 0);
    rig_pass(rig, 10000);
    rig_end(rig, 400);
    rig_pass(rig, 10000);
    rig_fill_disk(false);
    assert_true(had_fault && !wanted_coins && began);

    rig_pass(rig, 10000);
    assert_false(rig_has_fault(rig, "Storage"));
    assert_true(till_wants_coins(&rig->records->till));
    rig_cut_power(rig);
    rig_start(rig);
    assert_int_equal(rig_credits(rig), 3);
    assert_int_equal(rig_lifetime(rig, BOOK_MONEY + 1), 200);
    assert_int_equal(scores_best(&rig->records->scores, CHIPS), 400);
    assert_false(rig->records->play.exists);
}

/* Or they could be spent again after each restart. */
static void stored_credits_wait_while_a_disk_is_full_from_the_start(void **state)
{
    Rig *rig = *state;
    rig_insert(rig, 1, 1);
    rig_cut_power(rig);
    rig_fill_disk(true);
    rig_start(rig);
    bool began = rig_begin(rig, CHIPS, 0);
    rig_insert(rig, 1, 1);
    int64_t credits = rig_credits(rig);
    rig_fill_disk(false);
    assert_false(began);
    assert_int_equal(credits, 2);
    rig_pass(rig, 10000);
    assert_int_equal(rig_credits(rig), 4);
    rig_restart(rig);
    assert_int_equal(rig_credits(rig), 4);
    assert_int_equal(rig_lifetime(rig, BOOK_GAPS), 0);
}

/* Returns the credits shown after a start on a full disk and those coins. Then the disk works. */
static int64_t credits_on_a_full_disk(Rig *rig, int quarters)
{
    rig_fill_disk(true);
    rig_start(rig);
    rig_insert(rig, 0, quarters);
    rig_pass(rig, 16);
    int64_t credits = rig_credits(rig);
    rig_fill_disk(false);
    rig_pass(rig, 10000);
    rig_pass(rig, 16);
    return credits;
}

static void so_do_coins_from_an_updates_trial(void **state)
{
    Rig *rig = *state;
    rig->report.image.on_trial = true;
    rig_insert(rig, 1, 1);
    rig_cut_power(rig);
    rig->report.image.on_trial = false;
    assert_int_equal(credits_on_a_full_disk(rig, 2), 1);
    assert_int_equal(rig_credits(rig), 3);
}

static void so_do_coins_that_came_while_out_of_order(void **state)
{
    Rig *rig = *state;
    rig_stop(rig);
    rig->state = path_join(rig->scratch.text, "never-priced");
    rig_configure(rig, "[credits]\nmode=coin\nprice=fifty");
    rig_start(rig);
    rig_insert(rig, 1, 1);
    rig_cut_power(rig);
    rig_configure(rig, RIG_COIN_MODE);
    assert_int_equal(credits_on_a_full_disk(rig, 2), 1);
    assert_int_equal(rig_credits(rig), 3);
}

static void a_deal_is_not_completed_anew_at_each_such_start(void **state)
{
    Rig *rig = *state;
    rig_configure(rig, RIG_COIN_MODE "bonus=2.00:10");
    rig_insert(rig, 0, 7);
    rig_cut_power(rig);
    assert_int_equal(credits_on_a_full_disk(rig, 2), 1);
}

static void nor_is_part_of_a_credit(void **state)
{
    Rig *rig = *state;
    rig_insert(rig, 0, 1);
    rig_cut_power(rig);
    assert_int_equal(credits_on_a_full_disk(rig, 1), 0);
    assert_int_equal(rig_credits(rig), 1);
    rig_cut_power(rig);
    rig_start(rig);
    assert_int_equal(rig_credits(rig), 1);
    assert_int_equal(till_shown(&rig->records->till).remainder, 0);
    assert_int_equal(rig_lifetime(rig, BOOK_GAPS), 0);
}

static void nor_does_it_renew_the_staffs_credits(void **state)
{
    Rig *rig = *state;
    rig_cut_power(rig);
    rig_fill_disk(true);
    rig_start(rig);
    int left = records_staff_credits_left(rig->records);
    rig_fill_disk(false);
    assert_int_equal(left, 0);
    rig_pass(rig, 10000);
    assert_int_equal(records_staff_credits_left(rig->records), 5);
}

static void storage_that_a_reboot_empties_renews_no_credit_and_allows_no_collection(void **state)
{
    Rig *rig = *state;
    assert_true(records_may_collect(rig->records));
    rig_insert(rig, 0, 4);
    rig->under_overlay = true;
    rig_restart(rig);
    rig_pass(rig, 10000);
    assert_int_equal(rig_credits(rig), 0);
    assert_int_equal(records_staff_credits_left(rig->records), 0);
    assert_false(records_may_collect(rig->records));
    rig->under_overlay = false;
    rig_restart(rig);
    assert_int_equal(rig_credits(rig), 2);
}

static void books_that_could_not_be_read_are_never_overwritten(void **state)
{
    Rig *rig = *state;
    rig_insert(rig, 1, 5);
    rig_stop(rig);
    Path away = path_join(rig->scratch.text, "away");
    assert_int_equal(rename(rig->state.text, away.text), 0);
    scratch_write(&rig->scratch, "state", "not a folder");
    rig_start(rig);
    rig_insert(rig, 1, 1);
    assert_int_equal(rig_credits(rig), 2);
    assert_int_equal(unlink(rig->state.text), 0);
    assert_int_equal(rename(away.text, rig->state.text), 0);
    rig_pass(rig, 10000);
    assert_true(rig_has_fault(rig, "restart"));
    rig_restart(rig);
    assert_int_equal(rig_lifetime(rig, BOOK_MONEY + 1), 500);
}

typedef enum { CUT_SHORT, EMPTIED, HEADER_SPOILT, PAGE_SPOILT, TABLE_DROPPED, DAMAGES } Damage;

static void do_damage(const Rig *rig, Damage damage)
{
    Path path = in_state(rig, "spudcade.db");
    if (damage == TABLE_DROPPED) {
        run_sql(rig, "DROP TABLE scores");
    } else if (damage == CUT_SHORT || damage == EMPTIED) {
        assert_int_equal(truncate(path.text, damage == EMPTIED ? 0 : 10000), 0);
    } else {
        FILE *file = fopen(path.text, "r+");
        fseek(file, damage == PAGE_SPOILT ? 4 * 4096 : 0, SEEK_SET);
        fputs("mashed potato, mashed potato", file);
        fclose(file);
    }
}

static void damage_is_set_aside_and_the_newest_backup_stands_in(void **state)
{
    Rig *rig = *state;
    for (Damage damage = 0; damage < DAMAGES; damage++) {
        rig_insert(rig, 1, 1);
        rig_play(rig, CHIPS, 100 + damage);
        assert_true(rig_begin(rig, CHIPS, 0));
        records_collect(rig->records, BOOKS_NOT_COUNTED);
        assert_false(rig_has_fault(rig, "damaged"));
        rig_pass(rig, 16);
        rig_insert(rig, 0, 1);
        rig_stop(rig);
        do_damage(rig, damage);
        uint64_t damaged = hash_of(in_state(rig, "spudcade.db"));
        rig_start(rig);
        rig_restart(rig);
        assert_int_equal(hash_of(in_state(rig, label_format("damaged-%d.db", damage + 1).text)),
                         damaged);
        assert_true(rig_has_fault(rig, "damaged"));
        assert_int_equal(rig_lifetime(rig, BOOK_GAPS), damage + 1);
        assert_int_equal(rig_lifetime(rig, BOOK_MONEY + 1), 100 * (damage + 1));
        assert_int_equal(scores_best(&rig->records->scores, CHIPS), 100 + damage);
        assert_false(rig->records->play.exists);
        assert_int_equal(rig_credits(rig), 0);
        assert_int_equal(book_balance(&rig->records->books.current), 0);
    }
}

static void a_damaged_backup_is_passed_over(void **state)
{
    Rig *rig = *state;
    rig_insert(rig, 1, 1);
    for (int i = 0; i < 10; i++) {
        records_collect(rig->records, BOOKS_NOT_COUNTED);
        rig_pass(rig, 16);
    }
    rig_stop(rig);
    assert_int_equal(count_files(rig, "backups/*"), 7);
    scratch_write(&rig->state, "backups/auto-000099.db", "junk");
    assert_int_equal(unlink(in_state(rig, "spudcade.db").text), 0);
    rig_start(rig);
    assert_int_equal(books_collected(&rig->records->books)->period.number, 11);
    assert_true(rig->records->books.current.period.number > 1011);
    assert_int_equal(rig_lifetime(rig, BOOK_CLEARED), 2);
}

static void a_database_lost_while_running_is_rebuilt_from_memory(void **state)
{
    Rig *rig = *state;
    rig_insert(rig, 1, 1);
    rig_play(rig, CHIPS, 900);
    profiles_create(&rig->records->profiles, "AMY", 1);
    rig_pass(rig, 16);
    assert_int_equal(unlink(in_state(rig, "spudcade.db").text), 0);
    rig_insert(rig, 1, 1);
    run_sql(rig, "DROP TABLE counters");
    rig_insert(rig, 1, 1);
    rig_cut_power(rig);
    rig_start(rig);
    assert_int_equal(rig_credits(rig), 6);
    assert_int_equal(book_balance(&rig->records->books.lifetime), 6);
    assert_int_equal(scores_best(&rig->records->scores, CHIPS), 900);
    assert_int_equal(profiles_sign_in(&rig->records->profiles, "AMY", 1), SIGN_IN_DONE);
    assert_true(rig_has_fault(rig, "damaged"));
}

static void a_disk_that_keeps_damaging_the_file_is_given_up(void **state)
{
    Rig *rig = *state;
    for (int i = 0; i < 8; i++) {
        run_sql(rig, "DROP TABLE IF EXISTS counters");
        rig_insert(rig, 1, 1);
        rig_pass(rig, 10000);
    }
    assert_int_equal(count_files(rig, "damaged-*.db"), 4);
    assert_true(rig_has_fault(rig, "replace the card"));
    assert_int_equal(rig_credits(rig), 16);
}

static void a_newer_file_is_refused_untouched(void **state)
{
    Rig *rig = *state;
    rig_stop(rig);
    run_sql(rig, "PRAGMA user_version = 99");
    uint64_t before = hash_of(in_state(rig, "spudcade.db"));
    size_t files = count_files(rig, "*");
    rig_start(rig);
    rig_insert(rig, 1, 1);
    rig_pass(rig, 700000);
    assert_non_null(strstr(records_refusal(rig->records), "newer release"));
    assert_false(till_wants_coins(&rig->records->till));
    assert_false(records_may_collect(rig->records));
    rig_stop(rig);
    assert_int_equal(hash_of(in_state(rig, "spudcade.db")), before);
    assert_int_equal(count_files(rig, "*"), files);
}

static void a_folder_in_use_allows_a_backup_but_no_restore_or_second_cabinet(void **state)
{
    Rig *rig = *state;
    Path file = path_join(rig->scratch.text, "backup.db");
    static const Belongings none;
    Error error;
    rig_insert(rig, 1, 1);
    assert_true(archive_back_up(rig->state.text, file.text, &none, &error));
    assert_null(records_open(rig->state.text, rig->config, &payments_extension));
    assert_false(archive_restore(rig->state.text, file.text, &error));
    assert_non_null(strstr(error.text, "in use"));

    rig_insert(rig, 1, 1);
    rig_cut_power(rig);
    assert_true(archive_restore(rig->state.text, file.text, &error));
    rig_start(rig);
    assert_int_equal(rig_credits(rig), 0);
    assert_int_equal(rig_lifetime(rig, BOOK_CLEARED), 2);
    assert_true(rig_has_fault(rig, "restored"));
    assert_int_equal(rig_lifetime(rig, BOOK_UNCLEAN_STOPS), 0);
    assert_int_equal(count_files(rig, "replaced-1.db*"), 2);

    assert_false(archive_back_up(rig->state.text, "/no/such/stick/backup.db", &none, &error));
    assert_non_null(strstr(error.text, "No such file"));
}

static off_t log_size(const Rig *rig)
{
    struct stat status;
    assert_int_equal(stat(in_state(rig, "spudcade.db-wal").text, &status), 0);
    return status.st_size;
}

static void an_idle_cabinet_writes_two_pages_every_ten_minutes(void **state)
{
    /* The hours on, and the seal. */
    enum { LOG_HEADER = 32, PAGE_WITH_HEADER = 4096 + 24 };
    Rig *rig = *state;
    rig_pass(rig, 16);
    assert_int_equal(log_size(rig), 0);
    for (int second = 0; second < 3600; second++)
        rig_pass(rig, 1000);
    assert_int_equal(log_size(rig), LOG_HEADER + 6 * 2 * PAGE_WITH_HEADER);
}

static void a_backup_is_made_on_each_day_that_follows_a_change(void **state)
{
    Rig *rig = *state;
    rig_pass(rig, 16);
    size_t before = count_files(rig, "backups/*");
    rig_pass(rig, 86400000);
    rig_restart(rig);
    rig_pass(rig, 86400000);
    assert_int_equal(count_files(rig, "backups/*"), before);
    for (int coin = 0; coin < 3; coin++) {
        rig_insert(rig, 1, 1);
        rig_pass(rig, 1000);
    }
    assert_int_equal(count_files(rig, "backups/*"), before + 1);
    rig_stop(rig);
    rig->report.clock.utc += 86400;
    rig_start(rig);
    rig_pass(rig, 16);
    assert_int_equal(count_files(rig, "backups/*"), before + 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_full_disk_credits_from_memory_and_retries),
        RIG_TEST(stored_credits_wait_while_a_disk_is_full_from_the_start),
        RIG_TEST(so_do_coins_from_an_updates_trial),
        RIG_TEST(so_do_coins_that_came_while_out_of_order),
        RIG_TEST(a_deal_is_not_completed_anew_at_each_such_start),
        RIG_TEST(nor_is_part_of_a_credit),
        RIG_TEST(nor_does_it_renew_the_staffs_credits),
        RIG_TEST(storage_that_a_reboot_empties_renews_no_credit_and_allows_no_collection),
        RIG_TEST(books_that_could_not_be_read_are_never_overwritten),
        RIG_TEST(damage_is_set_aside_and_the_newest_backup_stands_in),
        RIG_TEST(a_damaged_backup_is_passed_over),
        RIG_TEST(a_database_lost_while_running_is_rebuilt_from_memory),
        RIG_TEST(a_disk_that_keeps_damaging_the_file_is_given_up),
        RIG_TEST(a_newer_file_is_refused_untouched),
        RIG_TEST(a_folder_in_use_allows_a_backup_but_no_restore_or_second_cabinet),
        RIG_TEST(an_idle_cabinet_writes_two_pages_every_ten_minutes),
        RIG_TEST(a_backup_is_made_on_each_day_that_follows_a_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
