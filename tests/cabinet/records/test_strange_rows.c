/* Backups that were edited to hold what no cabinet writes. */
#include <sqlite3.h>

#include "cabinet/money/statement.h"
#include "cabinet/payments/accounts.h"
#include "cabinet/records/rig.h"
#include "store/archive.h"
#include "testing.h"

#define MOST "9223372036854775807"
#define LEAST "-9223372036854775807"
#define STRANGE "CAST(x'411BFF' AS TEXT)"

static void edit(const Path *file, const char *sql)
{
    sqlite3 *handle = NULL;
    assert_int_equal(sqlite3_open(file->text, &handle), SQLITE_OK);
    assert_int_equal(sqlite3_exec(handle, sql, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(handle);
}

static Records *restore_edited(Rig *rig, const char *sql)
{
    static const Belongings none;
    Path backup = path_join(rig->scratch.text, "backup.db");
    Error error;
    rig_stop(rig);
    assert_true(archive_back_up(rig->state.text, backup.text, &none, &error));
    edit(&backup, sql);
    assert_true(archive_restore(rig->state.text, backup.text, &error));
    rig_start(rig);
    return rig->records;
}

/* A tax of -100% would be a division by zero. */
static void a_rate_that_cannot_be_is_none(void **state)
{
    Rig *rig = *state;
    rig_insert(rig, 1, 3);
    records_collect(rig->records, BOOKS_NOT_COUNTED);
    Records *records =
        restore_edited(rig, "UPDATE periods SET tax = -100000, venue_share = 100001");
    Statement statement = statement_of(&records->books.closed[0]);
    assert_int_equal(statement.tax, 0);
    assert_int_equal(statement.venue, 0);
    assert_int_equal(statement.operator_share, 300);
}

static void numbers_beyond_belief_count_as_nothing(void **state)
{
    Rig *rig = *state;
    rig_insert(rig, 1, 1);
    assert_true(rig_begin(rig, CHIPS, 0));
    Records *records = restore_edited(
        rig, "UPDATE counters SET value = 2000000000000000; UPDATE days SET value = " LEAST
             ", day = 200000000000000; UPDATE play SET credits = -5, age_ms = " MOST ";"
             "REPLACE INTO facts SELECT column1, " MOST ", '' FROM (VALUES ('credits'),"
             " ('remainder'), ('deposit'), ('today'), ('last_match'), ('xrp.edition'))");
    assert_int_equal(rig_lifetime(rig, BOOK_REFUNDED), 0);
    assert_int_equal(rig_lifetime(rig, BOOK_CLEARED_MONEY), 0);
    assert_int_equal(records->books.days.list[0].day, 0);
    assert_int_equal(book_takings(&records->books.days.list[0].book), 0);
    assert_int_equal(records->scores.last_match, 0);
    assert_int_equal(((const Payments *)records->extra)->edition, 0);
    rig_insert(rig, 1, 1);
    rig_restart(rig);
    assert_int_equal(rig_credits(rig), 2);
    assert_int_equal(rig_lifetime(rig, BOOK_MONEY + 1), 100);
}

/* A restore would clear these before they were used. */
static void nor_do_they_buy_credits_in_the_database_itself(void **state)
{
    Rig *rig = *state;
    Path database = path_join(rig->state.text, "spudcade.db");
    rig_insert(rig, 1, 1);
    rig_stop(rig);
    edit(&database, "UPDATE facts SET number = " MOST " WHERE name LIKE 'unpriced.%' OR name IN"
                    " ('remainder', 'deposit', 'credits_age', 'credits_used_by')");
    rig_configure(rig, RIG_COIN_MODE "expire_hours=1\n");
    rig_start(rig);
    rig_insert(rig, 1, 1);
    assert_int_equal(rig_credits(rig), 4);
}

static void a_row_under_such_a_number_is_passed_over(void **state)
{
    Rig *rig = *state;
    rig_insert(rig, 1, 1);
    Records *records = restore_edited(rig, "INSERT INTO periods (number) VALUES (" MOST ");"
                                           "INSERT INTO profiles VALUES (" MOST ", 'OLD', 1, 0)");
    assert_string_equal(records->books.lifetime.period.currency, "USD");
    assert_int_equal(books_collected(&records->books)->period.number, 1);
    assert_int_equal(profiles_create(&records->profiles, "NEW", 1), SIGN_IN_DONE);
    assert_int_equal(records->profiles.current, 1);
}

static void all_the_xrp_that_there_is_can_be_stored(void **state)
{
    Records *records = restore_edited(
        *state, "INSERT INTO counters VALUES (0, 'xrp', 100000000000000000);"
                "INSERT INTO debts VALUES ('prize', 0, 100000000000000000, 'r', -1, 0, 0)");
    const Payments *payments = records->extra;
    assert_int_equal(records->books.lifetime.value[BOOK_XRP], DROPS_IN_EXISTENCE);
    assert_int_equal(payments->debts.rows[0].debt.drops, DROPS_IN_EXISTENCE);
}

static void texts_that_are_shown_are_printable(void **state)
{
    Rig *rig = *state;
    rig_insert(rig, 1, 1);
    Records *records = restore_edited(
        rig, "UPDATE periods SET currency = " STRANGE "; UPDATE days SET currency = " STRANGE ";"
             "INSERT INTO profiles VALUES (1, " STRANGE ", 1, 0);"
             "INSERT INTO levels VALUES (1, 'chips', " STRANGE ", " STRANGE ", 0, x'41')");
    assert_string_equal(records->books.closed[0].period.currency, "A??");
    assert_string_equal(records->books.days.list[0].book.period.currency, "A??");
    assert_string_equal(records->profiles.list[1].row.initials, "A??");
    assert_string_equal(records->shelves.of[CHIPS].levels[0].title, "A??");
    assert_string_equal(records->shelves.of[CHIPS].levels[0].author, "A??");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_rate_that_cannot_be_is_none),
        RIG_TEST(numbers_beyond_belief_count_as_nothing),
        RIG_TEST(nor_do_they_buy_credits_in_the_database_itself),
        RIG_TEST(a_row_under_such_a_number_is_passed_over),
        RIG_TEST(all_the_xrp_that_there_is_can_be_stored),
        RIG_TEST(texts_that_are_shown_are_printable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
