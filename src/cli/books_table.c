/* The books as rows of item, lifetime and period: aligned for a terminal, or as CSV. */
#include <inttypes.h>
#include <stdio.h>

#include "base/strings.h"
#include "cli/books_report.h"
#include "config/currency.h"
#include "xrp/drops.h"

typedef enum { UNIT_COUNT, UNIT_MONEY, UNIT_HOURS, UNIT_XRP } Unit;

typedef struct {
    const BooksReport *report;
    const Book *period;
    ReportFormat format;
} Table;

static void print_cells(const Table *table, const char *item, const char *lifetime,
                        const char *period)
{
    if (table->format == REPORT_CSV)
        printf("%s,%s,%s\n", item, lifetime, period);
    else
        printf("%-32s %20s %20s\n", item, lifetime, period);
}

static void print_text(const Table *table, const char *item, const char *text)
{
    if (table->format == REPORT_TEXT) {
        printf("%-32s %s\n", item, text);
        return;
    }
    printf("%s,", item);
    report_csv_text(text);
    putchar(',');
    report_csv_text(text);
    putchar('\n');
}

static Label cell(const Table *table, int64_t value, Unit unit)
{
    Label text = label_format("%" PRId64, value);
    if (unit == UNIT_MONEY)
        currency_format_number(table->report->currency, value, text.text, sizeof text.text);
    else if (unit == UNIT_XRP)
        text = drops_as_xrp(value);
    else if (unit == UNIT_HOURS)
        text = label_format("%.2f", (double)value / SECONDS_PER_HOUR);
    return text;
}

static void print_sum(const Table *table, const char *item, int first, int count, Unit unit)
{
    print_cells(table, item,
                cell(table, book_total(&table->report->lifetime, first, count), unit).text,
                cell(table, book_total(table->period, first, count), unit).text);
}

/* A spreadsheet wants the same rows every time; a reader, only those that say something. */
static void print_detail(const Table *table, Label item, int entry, Unit unit)
{
    if (table->format == REPORT_CSV || table->report->lifetime.value[entry] != 0)
        print_sum(table, item.text, entry, 1, unit);
}

static void print_gap(const Table *table)
{
    if (table->format == REPORT_TEXT)
        putchar('\n');
}

static Label time_cell(int64_t local)
{
    Label text = {""};
    if (local != 0)
        calendar_format(local, text.text, sizeof text.text);
    return text;
}

static void print_totals(const Table *table)
{
    const PeriodRow *period = &table->period->period;
    print_cells(table, "period", "", cell(table, period->number, UNIT_COUNT).text);
    print_cells(table, "opened", time_cell(table->report->lifetime.period.opened).text,
                time_cell(period->opened).text);
    print_cells(table, "closed", "", time_cell(period->closed).text);
    print_sum(table, "money", BOOK_MONEY, SETTINGS_COIN_SLOTS, UNIT_MONEY);
    if (book_has_xrp(&table->report->lifetime)) {
        print_sum(table, "XRP", BOOK_XRP, 1, UNIT_XRP);
        print_sum(table, "XRP unmatched", BOOK_XRP_UNMATCHED, 1, UNIT_XRP);
    }
    print_sum(table, "pulses", BOOK_PULSES, SETTINGS_COIN_SLOTS, UNIT_COUNT);
    print_sum(table, "plays", BOOK_PLAYS, SETTINGS_MAX_GAMES, UNIT_COUNT);
    print_sum(table, "hours on", BOOK_SECONDS_ON, 1, UNIT_HOURS);
    print_sum(table, "unclean stops", BOOK_UNCLEAN_STOPS, 1, UNIT_COUNT);
    print_sum(table, "gaps in the books", BOOK_GAPS, 1, UNIT_COUNT);
}

static void print_credits(const Table *table)
{
    static const char *const items[] = {"credits at opening", "credits paid",     "credits bonus",
                                        "credits service",    "credits refunded", "credits spent",
                                        "credits cleared"};
    for (int i = 0; i < COUNT_OF(items); i++)
        print_sum(table, items[i], BOOK_OPENING + i, 1, UNIT_COUNT);
    print_cells(table, "credits held",
                cell(table, book_balance(&table->report->lifetime), UNIT_COUNT).text,
                cell(table, book_balance(table->period), UNIT_COUNT).text);
}

static void print_slots_and_games(const Table *table)
{
    for (int i = 0; i < SETTINGS_COIN_SLOTS; i++) {
        print_detail(table, label_format("coin%d money", i + 1), BOOK_MONEY + i, UNIT_MONEY);
        print_detail(table, label_format("coin%d pulses", i + 1), BOOK_PULSES + i, UNIT_COUNT);
        print_detail(table, label_format("coin%d jams", i + 1), BOOK_JAMS + i, UNIT_COUNT);
    }
    const ConfigSchema *schema = table->report->schema;
    for (int i = 0; i < schema->game_count; i++) {
        const char *id = schema->game_ids[i];
        print_detail(table, label_format("%s plays", id), BOOK_PLAYS + i, UNIT_COUNT);
        print_detail(table, label_format("%s hours", id), BOOK_PLAY_SECONDS + i, UNIT_HOURS);
        print_detail(table, label_format("%s walk-aways", id), BOOK_WALK_AWAYS + i, UNIT_COUNT);
    }
}

static void print_times(const Table *table, const char *what, int by_hour, int by_weekday,
                        Unit unit)
{
    for (int hour = 0; hour < HOURS_PER_DAY; hour++)
        print_detail(table, label_format("%s from %02d:00", what, hour), by_hour + hour, unit);
    for (int day = 0; day < DAYS_PER_WEEK; day++)
        print_detail(table, label_format("%s on %s", what, calendar_weekday_name(day)),
                     by_weekday + day, unit);
}

void books_report_table(const BooksReport *report, const Book *period, ReportFormat format)
{
    Table table = {report, period, format};
    if (format == REPORT_CSV)
        print_cells(&table, "item", "lifetime", "period");
    print_text(&table, "cabinet", report->name);
    print_text(&table, "currency", report->currency);
    if (format == REPORT_TEXT)
        print_cells(&table, "", "lifetime", "period");
    print_totals(&table);
    print_gap(&table);
    print_credits(&table);
    print_gap(&table);
    print_slots_and_games(&table);
    print_times(&table, "money", BOOK_MONEY_BY_HOUR, BOOK_MONEY_BY_WEEKDAY, UNIT_MONEY);
    print_times(&table, "plays", BOOK_PLAYS_BY_HOUR, BOOK_PLAYS_BY_WEEKDAY, UNIT_COUNT);
}
