/* Statements: all of them for a spreadsheet, and one as a receipt. */
#include <inttypes.h>

#include "base/utf8.h"
#include "cabinet/money/statement.h"
#include "cabinet/reports/book_words.h"
#include "config/currency.h"
#include "config/value.h"
#include "lang/mark.h"

static void write_row(const BooksReport *report, const Book *book, FILE *out)
{
    const PeriodRow *period = &book->period;
    const char *ending = book_ending(report->books, book);
    Statement statement = statement_of(book);
    const int64_t amounts[] = {statement.gross, statement.tax, statement.venue,
                               statement.operator_share};
    report_csv_text(out, report->name);
    fprintf(out, ",%" PRId64 ",%s,%s,%s,", period->number, book_time(period->opened).text,
            book_time(period->closed).text, ending ? ending : "");
    report_csv_text(out, period->currency);
    for (int i = 0; i < COUNT_OF(amounts); i++)
        fprintf(out, ",%s", book_amount(book, amounts[i]).text);
    for (PaidBy kind = 0; kind < PAID_BY_KINDS; kind++)
        fprintf(out, ",%s", book_amount(book, book_paid_by(book, kind)).text);
    fprintf(out, ",%s,%s,%s,%s,%s,%" PRId64 "\n",
            period->is_counted ? book_amount(book, period->counted).text : "",
            period->is_counted ? book_amount(book, statement_difference(book)).text : "",
            value_rate_text(period->tax).text, value_rate_text(period->venue_share).text,
            period->in_doubt ? "yes" : "no", book->value[BOOK_GAPS]);
}

void statements_write(const BooksReport *report, FILE *out)
{
    fputs("cabinet,period,opened,closed,closed by,currency,gross,tax,venue,operator,coin,note,card,"
          "token,counted,difference,tax rate,venue share,rates in doubt,gaps\n",
          out);
    for (int i = 0; i < report->books->closed_count; i++)
        write_row(report, &report->books->closed[i], out);
    write_row(report, &report->books->current, out);
}

static const Book *lifetime_in(const Books *books, const char *currency)
{
    for (int i = 0; i < books->earlier_count; i++) {
        if (currency_same(books->earlier[i].period.currency, currency))
            return &books->earlier[i];
    }
    return &books->lifetime;
}

static void add_line(char out[RECEIPT_SIZE], Label line)
{
    value_append(out, RECEIPT_SIZE, "\n", line.text);
}

static void add_money(char out[RECEIPT_SIZE], const Book *book)
{
    const PeriodRow *period = &book->period;
    Statement statement = statement_of(book);
    add_line(out, label_format(TR_MESSAGE("Money %s %s"), book_amount(book, statement.gross).text,
                               period->currency));
    add_line(out, label_format(
                      TR_MESSAGE("Gross %s, tax %s (%s)"), book_amount(book, statement.gross).text,
                      book_amount(book, statement.tax).text, value_rate_text(period->tax).text));
    add_line(out, label_format(TR_MESSAGE("Venue %s (%s), operator %s"),
                               book_amount(book, statement.venue).text,
                               value_rate_text(period->venue_share).text,
                               book_amount(book, statement.operator_share).text));
    if (book->value[BOOK_CARDS] != 0 || book->value[BOOK_TOKENS] != 0)
        add_line(out, label_format(TR_MESSAGE("Cash %s, card %s, tokens %s"),
                                   book_amount(book, book_cash(book)).text,
                                   book_amount(book, book->value[BOOK_CARDS]).text,
                                   book_amount(book, book->value[BOOK_TOKENS]).text));
    if (period->is_counted)
        add_line(out, label_format(TR_MESSAGE("Counted %s, difference %s"),
                                   book_amount(book, period->counted).text,
                                   book_amount(book, statement_difference(book)).text));
}

/* Up to the last slot that had any. */
static Label pulses_text(const Book *book)
{
    Label all = {""};
    for (int slot = 0; slot < SETTINGS_COIN_SLOTS; slot++) {
        if (slot < 2 || book_total(book, BOOK_PULSES + slot, SETTINGS_COIN_SLOTS - slot) > 0)
            value_append(all.text, sizeof all.text, " + ",
                         label_format("%" PRId64, book->value[BOOK_PULSES + slot]).text);
    }
    return all;
}

void receipt_write(const Books *books, const Book *period, const char *name, char out[RECEIPT_SIZE])
{
    enum { NAME_SIZE = 41 };
    const Book *lifetime = lifetime_in(books, period->period.currency);
    char short_name[NAME_SIZE];
    utf8_abridge(short_name, sizeof short_name, name);
    string_format(out, RECEIPT_SIZE, TR_MESSAGE("Collection %lld: %.40s"),
                  (long long)period->period.number, short_name);
    /* Translators: on a receipt, when its period began and ended. */
    add_line(out,
             label_format(TR_MESSAGE("From %.16s to %.16s"), book_time(period->period.opened).text,
                          book_time(period->period.closed).text));
    add_money(out, period);
    add_line(out, label_format(TR_MESSAGE("Pulses %s"), pulses_text(period).text));
    add_line(out, label_format(TR_MESSAGE("Plays %lld"), (long long)book_plays(period)));
    add_line(out, label_format(TR_MESSAGE("Service credits %lld"),
                               (long long)period->value[BOOK_SERVICE]));
    add_line(out, label_format(TR_MESSAGE("Lifetime %s %s"),
                               book_amount(lifetime, book_takings(lifetime)).text,
                               lifetime->period.currency));
    if (period->period.ending == ENDED_BY_CURRENCY)
        add_line(out, (Label){TR_MESSAGE("Closed by a change of currency")});
    if (period->period.in_doubt)
        add_line(out, (Label){TR_MESSAGE("The rates are in doubt")});
    if (period->value[BOOK_GAPS] > 0)
        add_line(out, (Label){TR_MESSAGE("The books have a gap")});
}
