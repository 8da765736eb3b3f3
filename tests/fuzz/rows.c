/* The rows of a database, in which a backup from a stick may bring anything. */
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "cabinet/money/statement.h"
#include "cabinet/payments/accounts.h"
#include "cabinet/records/faults.h"
#include "cabinet/records/opening.h"
#include "cabinet/reports/audit_report.h"
#include "cabinet/reports/books_report.h"
#include "cabinet/visit/schedule.h"
#include "config/encoding.h"
#include "fuzz/mock.h"
#include "games/catalog.h"

enum { TRADED_ONE_IN = 8, REPORTED_ONE_IN = 128, RECALLED_ONE_IN = 512 };
enum { NOW = 1798804800 };

static Config *load_config(void)
{
    static const char text[] = "[credits]\nmode=coin\ncoin1=0.25\nprice=0.50\nexpire_hours=1\n"
                               "[outputs]\nmeter=meter\nticket_motor=motor\n"
                               "[scores]\ntournaments=yes\n[books]\ntax=20%\n";
    static const char *file;
    file = file ? file : fuzz_file("spudcade.ini", text, strlen(text));
    return config_load(fuzz_schema(), &(ConfigSources){&file, .file_count = 1});
}

/* Zeroed by the kernel, since few of its megabytes are touched. Its store has been refused, so it
 * takes changes and writes none. */
static Records *empty_records(void)
{
    static Records *records;
    static Config *config;
    static Store *store;
    if (!records) {
        records =
            mmap(NULL, sizeof *records, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        config = load_config();
        REQUIRE(config_problems(config)->count == 0);
        REQUIRE(symlink("nothing", "spudcade.db") == 0);
        store = store_open(".", NULL, NULL);
        REQUIRE(store_health(store) == STORE_REFUSED);
    }
    REQUIRE(madvise(records, sizeof *records, MADV_DONTNEED) == 0);
    opening_prepare(records, config, &payments_extension);
    records->settings_generation = config_settings(config)->generation;
    records->store = store;
    return records;
}

static void tick(Records *records, int64_t seconds)
{
    records_tick(records, &(MachineReport){.now_us = seconds * US_PER_SECOND,
                                           .clock = {NOW + seconds, .trusted = true}});
}

/* A customer's credit is spent on a play, whatever the books held. */
static void play(Records *records, int game)
{
    SavedPlay *saved = &records->play;
    NewScore score = {saved->row.score, .rules_version = (uint32_t)saved->row.rules};
    if (saved->exists)
        records_end_play(records, &score, true);
    for (int coins = 0; !till_can_pay(&records->till, game); coins++) {
        REQUIRE(coins < 2);
        records->till.test_pulses[0] = 1;
        till_book_test_coins(&records->till);
        records_exchange(records);
    }
    profiles_create(&records->profiles, "NEW", 1);
    REQUIRE(records_begin_play(records, game, &(PlaySnapshot){.rules = 1}, 0));
    score = (NewScore){1, .rules_version = 1};
    records_end_play(records, &score, false);
    scores_keep_match(&records->scores, &score);
    guard_count_credit(&records->guard, &records->audit, 1);
}

static void settle_with_players(Records *records)
{
    static Lineup lineup;
    if (lineup.count == 0)
        lineup_load(&lineup, catalog_games());
    Random random = random_seeded(1, RANDOM_CABINET);
    schedule_tick(records, &lineup, &random);
    Payments *payments = records->extra;
    orders_match_payment(payments, &(PaymentRow){"new", .tag = 1, .drops = 2, .utc = NOW});
    payments_settle(records, "hash", true);
    prune_old_rows(payments);
}

static void require_printable(const char *text)
{
    REQUIRE(encoding_is_printable(text, strlen(text)));
}

/* What is shown on a screen or a terminal as it stands. */
static void check_texts(const Records *records)
{
    const Books *books = &records->books;
    require_printable(books->lifetime.period.currency);
    require_printable(books_collected(books)->period.currency);
    require_printable(books->days.list[0].book.period.currency);
    require_printable(records->upkeep.cabinet_id);
    require_printable(records->restore_fault.text);
    require_printable(records->profiles.list[1].row.initials);
    require_printable(records->shelves.of[0].levels[0].title);
    require_printable(records->shelves.of[0].levels[0].author);
    require_printable(scores_kept(&records->scores, 0, 1)->rows[0].initials);
    require_printable(records->tournaments.of[0].open.entries[0].row.initials);
}

/* The sums behind the reports, which are too slow to write every time. */
static void add_up(const Books *books)
{
    days_sum(&books->days, books->lifetime.period.currency, INT64_MIN, INT64_MAX);
    for (int i = 0; i < books->days.count; i++)
        day_text(books->days.list[i].day);
    for (const Book *book = books->closed; book < books->closed + books->closed_count; book++) {
        Statement statement = statement_of(book);
        REQUIRE(llabs(statement.tax) <= llabs(statement.gross) &&
                llabs(statement.venue) <= llabs(statement.gross));
        statement_difference(book);
    }
}

static void report(const Records *records, ReportFormat format)
{
    const Books *books = &records->books;
    BooksReport report = {"", records->upkeep.cabinet_id, books, records->till.purse};
    books_write(&report, books->closed, format, fuzz_sink());
    days_write(books, format, fuzz_sink());
    statements_write(&report, fuzz_sink());
    audit_write(&records->audit, format, fuzz_sink());
    receipt_write(books, books->closed, "", (char[RECEIPT_SIZE]){""});
    static Faults faults;
    faults.count = 0;
    faults_add_records(&faults, records);
    for (int i = 0; i < faults.count; i++)
        fault_on_screen(&faults.list[i]);
}

static void recall_settings(const Records *records)
{
    Config *config = load_config();
    settings_memory_recall(&records->settings_memory, config);
    terms_at(config_settings(config), records->clock);
    config_free(config);
}

/* The cabinet takes a coin for a play, and is collected. Its books then balance. */
static void trade(Records *records)
{
    tick(records, 0);
    play(records, 0);
    settle_with_players(records);
    tick(records, 1);
    records_collect(records, 1);
    REQUIRE(book_balance(&records->books.lifetime) == records->till.purse.credits);
    REQUIRE(book_balance(&records->books.current) == records->till.purse.credits);
}

READER(rows)
{
    Records *records = empty_records();
    mock_fill(input);
    mock_read(STORE_FACTS, STORE_FILES, opening_load_row, records);
    mock_empty();
    opening_start(records, records->store, &(Replaced){"own", .open_period = 1});
    check_texts(records);
    if (fuzz_one_in(TRADED_ONE_IN, input))
        trade(records);
    add_up(&records->books);
    if (fuzz_one_in(REPORTED_ONE_IN, input))
        report(records, (ReportFormat)(input.size % 3));
    if (fuzz_one_in(RECALLED_ONE_IN, input))
        recall_settings(records);
    opening_release(records);
}
