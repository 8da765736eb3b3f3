#include "cli/route.h"

#include <fts.h>
#include <string.h>
#include <strings.h>

#include "base/log.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "cabinet/reports/books_report.h"
#include "cabinet/reports/export.h"
#include "config/currency.h"

enum { DEEPEST = 4, MOST_CABINETS = 1000, SHORT_ID = 6 };
enum { HOLDS_BOOKS = 1, HOLDS_OTHER_PART = 2 };

static const char *const FIGURE_NAMES[FIGURES] = {
    "gross", "tax", "venue", "operator", "difference", "uncollected", "lifetime"};

typedef struct {
    Export *cabinets;
    int count;
    ExportedMoney *totals;
    int total_count;
    int name_width;
    int failures;
} Route;

static void leave_out(Route *route, const char *path, const char *cause)
{
    cli_fail("%s%s%s; it is left out", path, *path ? ": " : "", cause);
    route->failures++;
}

static void take_export(Route *route, const char *path)
{
    Export export;
    Error error;
    if (!export_read(&export, path, &error)) {
        leave_out(route, "", error.text);
        return;
    }
    for (int i = 0; i < route->count; i++) {
        Export *known = &route->cabinets[i];
        if (!string_equal(known->id, export.id))
            continue;
        bool newer = export_is_newer(&export, known);
        log_warning("%s is left out: %s is from the same cabinet, and no older",
                    newer ? known->path.text : path, newer ? path : known->path.text);
        if (newer)
            *known = export;
        return;
    }
    if (route->count == MOST_CABINETS) {
        leave_out(route, path, label_format("a route has at most %d cabinets", MOST_CABINETS).text);
        return;
    }
    route->cabinets = memory_resize(route->cabinets, (size_t)(route->count + 1) * sizeof export);
    route->cabinets[route->count++] = export;
}

/* What a desktop keeps on a stick, its wastebasket included. */
static bool is_system_folder(const char *name)
{
    return name[0] == '.' || name[0] == '$' || string_equal(name, "lost+found");
}

/* Marks its folder, so that an export which has lost its books is not passed over in silence. */
static void look_at_file(Route *route, const FTSENT *file)
{
    static const char *const others[] = {BOOKS_EXPORT_NAME ".part", "books.csv", "statements.csv"};
    for (int i = 0; i < COUNT_OF(others); i++) {
        if (strcasecmp(file->fts_name, others[i]) == 0)
            file->fts_parent->fts_number |= HOLDS_OTHER_PART;
    }
    if (strcasecmp(file->fts_name, BOOKS_EXPORT_NAME) == 0) {
        file->fts_parent->fts_number |= HOLDS_BOOKS;
        take_export(route, file->fts_path);
    }
}

static void gather(Route *route, const char *folder)
{
    Path top = path_of(folder);
    FTS *walk =
        fts_open((char *[]){top.text, NULL}, FTS_PHYSICAL | FTS_COMFOLLOW | FTS_NOCHDIR, NULL);
    for (FTSENT *entry; walk && (entry = fts_read(walk));) {
        if (entry->fts_info == FTS_D && entry->fts_level > 0 &&
            (entry->fts_level > DEEPEST || is_system_folder(entry->fts_name)))
            fts_set(walk, entry, FTS_SKIP);
        else if (entry->fts_info == FTS_DNR || entry->fts_info == FTS_NS ||
                 entry->fts_info == FTS_ERR)
            leave_out(route, entry->fts_path, strerror(entry->fts_errno));
        else if (entry->fts_info == FTS_DP && entry->fts_number == HOLDS_OTHER_PART)
            leave_out(route, entry->fts_path, "this export has no " BOOKS_EXPORT_NAME);
        else if (entry->fts_info != FTS_D && entry->fts_info != FTS_DP)
            look_at_file(route, entry);
    }
    if (walk)
        fts_close(walk);
}

static int by_name(const void *a, const void *b)
{
    const Export *first = a, *second = b;
    int order = strcasecmp(first->name, second->name);
    return order != 0 ? order : strcmp(first->id, second->id);
}

static void add_to_totals(Route *route, const ExportedMoney *money)
{
    for (int i = 0; i < route->total_count; i++) {
        if (!currency_same(route->totals[i].currency, money->currency))
            continue;
        for (Figure figure = 0; figure < FIGURES; figure++)
            route->totals[i].figures[figure] += money->figures[figure];
        return;
    }
    route->totals = memory_resize(route->totals, (size_t)(route->total_count + 1) * sizeof *money);
    route->totals[route->total_count++] = *money;
}

/* In each of these, `cabinet` is NULL for a currency's total. */
static json_t *row_json(const Export *cabinet, const ExportedMoney *money)
{
    json_t *row = !cabinet ? json_object()
                           : json_pack("{ss ss ss? sb}", "name", cabinet->name, "cabinet",
                                       cabinet->id, "collected",
                                       cabinet->collected.text[0] ? cabinet->collected.text : NULL,
                                       "in_doubt", cabinet->in_doubt);
    json_object_set_new(row, "currency", json_string(money->currency));
    json_object_set_new(row, "decimals", json_integer(currency_decimals(money->currency)));
    for (Figure figure = 0; figure < FIGURES; figure++)
        json_object_set_new(row, FIGURE_NAMES[figure], json_integer(money->figures[figure]));
    return row;
}

static void print_json(const Route *route)
{
    json_t *cabinets = json_array(), *totals = json_array();
    for (const Export *cabinet = route->cabinets; cabinet < route->cabinets + route->count;
         cabinet++) {
        for (int i = 0; i < cabinet->currency_count; i++)
            json_array_append_new(cabinets, row_json(cabinet, &cabinet->money[i]));
    }
    for (int i = 0; i < route->total_count; i++)
        json_array_append_new(totals, row_json(NULL, &route->totals[i]));
    report_json(stdout, json_pack("{so so}", "cabinets", cabinets, "totals", totals));
}

static void print_text(const char *text, int width, ReportFormat format)
{
    if (format == REPORT_CSV) {
        report_csv_text(stdout, text);
        putchar(',');
    } else {
        printf("%s%*s ", text, int_max(width - utf8_columns(text), 0), "");
    }
}

static void print_figure(const char *text, ReportFormat format)
{
    printf(format == REPORT_CSV ? "%s," : "%11s ", text);
}

static void print_row(const Route *route, const Export *cabinet, const ExportedMoney *money,
                      ReportFormat format)
{
    print_text(cabinet ? cabinet->name : "Total", route->name_width, format);
    print_text(label_format("%.*s", SHORT_ID, cabinet ? cabinet->id : "").text, SHORT_ID, format);
    print_text(money->currency, (int)strlen("currency"), format);
    print_figure(cabinet ? cabinet->collected.text : "", format);
    for (Figure figure = 0; figure < FIGURES; figure++) {
        char amount[CURRENCY_TEXT_SIZE];
        currency_format_number(money->currency, money->figures[figure], amount, sizeof amount);
        print_figure(amount, format);
    }
    puts(cabinet && cabinet->in_doubt ? "in doubt" : "");
}

static void print_table(const Route *route, ReportFormat format)
{
    print_text("cabinet", route->name_width, format);
    print_text("id", SHORT_ID, format);
    print_text("currency", 0, format);
    print_figure("collected", format);
    for (Figure figure = 0; figure < FIGURES; figure++)
        print_figure(FIGURE_NAMES[figure], format);
    puts("note");
    for (int total = 0; total < route->total_count; total++) {
        for (const Export *cabinet = route->cabinets; cabinet < route->cabinets + route->count;
             cabinet++) {
            for (int i = 0; i < cabinet->currency_count; i++) {
                if (currency_same(cabinet->money[i].currency, route->totals[total].currency))
                    print_row(route, cabinet, &cabinet->money[i], format);
            }
        }
        print_row(route, NULL, &route->totals[total], format);
    }
}

ExitStatus route_print(const char *folder, ReportFormat format)
{
    Route route = {.name_width = (int)strlen("cabinet")};
    gather(&route, folder);
    if (route.count == 0)
        return cli_fail("%s: no cabinet's " BOOKS_EXPORT_NAME " could be read there", folder);
    qsort(route.cabinets, (size_t)route.count, sizeof(Export), by_name);
    for (int i = 0; i < route.count; i++) {
        route.name_width = int_max(route.name_width, utf8_columns(route.cabinets[i].name));
        for (int currency = 0; currency < route.cabinets[i].currency_count; currency++)
            add_to_totals(&route, &route.cabinets[i].money[currency]);
    }
    if (format == REPORT_JSON)
        print_json(&route);
    else
        print_table(&route, format);
    free(route.cabinets);
    free(route.totals);
    return route.failures > 0 ? EXIT_BAD_INPUT : EXIT_OK;
}
