/* `spudcade books`: this cabinet's books, or a route's. */
#include <inttypes.h>

#include "base/memory.h"
#include "cabinet/money/statement.h"
#include "cabinet/money/till.h"
#include "cabinet/records/upkeep.h"
#include "cabinet/reports/books_report.h"
#include "cli/report.h"
#include "cli/route.h"
#include "cli/settings.h"

typedef struct {
    Upkeep upkeep;
    Till till;
    Books books;
} Stored;

static void take_row(void *user, const StoreRow *row)
{
    Stored *stored = user;
    upkeep_load(&stored->upkeep, row);
    till_load(&stored->till, row);
    books_load(&stored->books, row);
}

/* Books that name no currency will take the settings' when the cabinet next starts. */
static void assume_currency(Book *book, const Settings *settings)
{
    if (!book->period.currency[0])
        string_copy(book->period.currency, sizeof book->period.currency,
                    settings->credits.pricing.currency);
}

static bool read_stored(Stored *stored, Config *config, const char *folder, Error *error)
{
    Books *books = &stored->books;
    books_init(books, config_schema(config));
    if (!cli_settings_recall_with(config, folder, take_row, stored, error))
        return false;
    const Settings *settings = config_settings(config);
    assume_currency(&books->lifetime, settings);
    assume_currency(&books->current, settings);
    for (int i = 0; i < books->closed_count; i++)
        assume_currency(&books->closed[i], settings);
    statement_follow_rates(&books->current.period, &settings->books, &settings->books);
    return true;
}

/* `number` is 0 for the open period. */
static ExitStatus print_period(const BooksReport *report, int64_t number, ReportFormat format)
{
    const Books *books = report->books;
    const Book *period = &books->current;
    for (int i = books->closed_count - 1; i >= 0 && period->period.number > number && number > 0;
         i--)
        period = &books->closed[i];
    if (number > 0 && period->period.number != number)
        return cli_fail("there is no period %" PRId64 "; the oldest is %" PRId64
                        " and the open one %" PRId64,
                        number, (books->closed_count > 0 ? books->closed : period)->period.number,
                        books->current.period.number);
    books_write(report, period, format, stdout);
    return EXIT_OK;
}

static ExitStatus print_own(const Arguments *arguments, int64_t number, ReportFormat format)
{
    Config *config = cli_settings_load(arguments);
    Stored *stored = memory_zeroed(sizeof *stored);
    Error error;
    ExitStatus status = EXIT_OK;
    if (!read_stored(stored, config, cli_state_dir(arguments), &error))
        status = cli_fail("%s", error.text);
    else if (cli_flag(arguments, "days"))
        days_write(&stored->books, format, stdout);
    else
        status = print_period(&(BooksReport){config_settings(config)->cabinet.name,
                                             stored->upkeep.cabinet_id, &stored->books,
                                             stored->till.purse},
                              number, format);
    books_free(&stored->books);
    free(stored);
    config_free(config);
    return status;
}

static ExitStatus books(const Arguments *arguments)
{
    ReportFormat format = REPORT_TEXT;
    int64_t number = 0;
    if (!report_format(arguments, &format) ||
        !cli_int_flag(arguments, "period", 1, INT32_MAX, &number))
        return EXIT_USAGE;
    const char *route = cli_flag(arguments, "route");
    if ((number > 0) + (route != NULL) + (cli_flag(arguments, "days") != NULL) > 1)
        return cli_usage_error("choose one of --period, --days and --route");
    return route ? route_print(route, format) : print_own(arguments, number, format);
}

const Command books_command = {
    .name = "books",
    .summary = "Print money, credits and plays, for the lifetime and since the last collection",
    .flags = {{"json", NULL, "As JSON, with money in minor units"},
              {"csv", NULL, "As CSV"},
              {"period", "N", "An earlier period in place of the open one"},
              {"days", NULL, "A row for each business day"},
              {"route", "DIR", "Add up the cabinets that have exported to this stick or folder"}},
    .run = books,
};
