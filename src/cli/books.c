/* `spudcade books`: reads the books, and has them printed in one of three formats. */
#include <inttypes.h>

#include "base/memory.h"
#include "cli/books_report.h"
#include "cli/settings.h"
#include "store/archive.h"

static void take_row(void *user, const StoreRow *row)
{
    BooksReport *report = user;
    upkeep_load(&report->upkeep, row);
    till_load(&report->till, row);
    if (row->table == STORE_PERIODS && row->period.number == 0) {
        report->lifetime.period = row->period;
    } else if (row->table == STORE_PERIODS) {
        report->period_count = int_min(report->period_count + 1, COUNT_OF(report->periods));
        report->periods[report->period_count - 1].period = row->period;
    } else if (row->table == STORE_COUNTERS) {
        book_load(&report->lifetime, report->schema, &row->counter);
        for (int i = 0; i < report->period_count; i++)
            book_load(&report->periods[i], report->schema, &row->counter);
    }
}

static bool read_report(BooksReport *report, Config *config, const char *folder, Error *error)
{
    report->schema = config_schema(config);
    if (!cli_settings_recall(config, folder, error) ||
        !archive_read(folder, false, take_row, report, error))
        return false;
    if (report->period_count == 0)
        report->periods[report->period_count++].period.number = 1;
    /* The stored pricing knows the currency even where the settings files are not at hand. */
    const Settings *effective = config_settings(config);
    const Pricing *pricing = config_good_pricing(config);
    report->currency = (pricing ? pricing : &effective->credits.pricing)->currency;
    report->name = effective->cabinet.name;
    return true;
}

/* `number` is 0 for the open period. */
static ExitStatus print_report(const BooksReport *report, int64_t number, ReportFormat format)
{
    int index = report->period_count - 1;
    while (number > 0 && index >= 0 && report->periods[index].period.number != number)
        index--;
    if (index < 0)
        return cli_fail("there is no period %" PRId64 "; the books hold %" PRId64 " to %" PRId64,
                        number, report->periods[0].period.number,
                        report->periods[report->period_count - 1].period.number);
    if (format == REPORT_JSON)
        books_report_json(report, &report->periods[index]);
    else
        books_report_table(report, &report->periods[index], format);
    return EXIT_OK;
}

static ExitStatus books(const Arguments *arguments)
{
    ReportFormat format = REPORT_TEXT;
    int64_t number = 0;
    if (!report_format(arguments, &format) ||
        !cli_int_flag(arguments, "period", 1, INT32_MAX, &number))
        return EXIT_USAGE;

    Config *config = cli_settings_load(arguments);
    BooksReport *report = memory_zeroed(sizeof *report);
    Error error;
    ExitStatus status = read_report(report, config, cli_state_dir(arguments), &error)
                            ? print_report(report, number, format)
                            : cli_fail("%s", error.text);
    free(report);
    config_free(config);
    return status;
}

const Command books_command = {
    .name = "books",
    .summary = "Print money, credits and plays, for the lifetime and since the last collection",
    .flags = {{"json", NULL, "As JSON, with money in minor units"},
              {"csv", NULL, "As CSV"},
              {"period", "N", "An earlier period in place of the open one"}},
    .run = books,
};
