/* The books and the statements, in figures. */
#include "cabinet/service/menu/books_pages.h"
#include "art/cabinet.h"
#include "cabinet/money/statement.h"
#include "cabinet/service/menu/page.h"
#include "cabinet/time/dates.h"
#include "lang/numbers.h"
#include "lang/tr.h"
#include "xrp/drops.h"

enum { RATE_DECIMALS = 3 };

typedef struct {
    bool lifetime;
} BooksView;

static Label rate_text(int64_t rate)
{
    int decimals = RATE_DECIMALS;
    for (; decimals > 0 && rate % 10 == 0; decimals--)
        rate /= 10;
    return label_format(tr("%s%%"), tr_decimal(rate, decimals).text);
}

static Label duration_text(int64_t seconds)
{
    return label_format(tr("%lld h %02d min"), (long long)(seconds / SECONDS_PER_HOUR),
                        (int)(seconds % SECONDS_PER_HOUR / SECONDS_PER_MINUTE));
}

static const Book *book_shown(const BooksView *view, const Stage *stage)
{
    return view->lifetime ? &stage->service->records->books.lifetime
                          : &stage->service->records->books.current;
}

static void choose_book(BooksView *view, const Stage *stage, Form *form)
{
    Label period = period_text(&stage->service->records->books.current);
    if (form_stepper(form, "book", tr_in("a label before a choice", "Showing"),
                     view->lifetime ? tr("Lifetime") : period.text))
        view->lifetime = !view->lifetime;
}

static void list_kinds(const Book *book, Form *form)
{
    static const char *const names[PAID_BY_KINDS] = {TR("In coins"), TR("In notes"), TR("By card"),
                                                     TR("Tokens, not in the takings")};
    bool only_coins = book_total(book, BOOK_NOTES, PAID_BY_KINDS - 1) == 0;
    for (PaidBy kind = 0; kind < PAID_BY_KINDS && !only_coins; kind++)
        form_figure(form, tr(names[kind]), money_text(book, book_paid_by(book, kind)).text);
}

static void list_money(const Book *book, const Books *books, Form *form)
{
    if (book->period.number > 0)
        form_figure(form, tr("Since"), tr_date_time(book->period.opened).text);
    form_figure(form, tr("Takings"), takings_text(book).text);
    list_kinds(book, form);
    for (int i = 0; book == &books->lifetime && i < books->earlier_count; i++) {
        const Book *earlier = &books->earlier[i];
        if (book_takings(earlier) != 0)
            form_figure(form,
                        /* Translators: %s is a currency, such as EUR. */
                        label_format(tr("Earlier, in %s"), earlier->period.currency).text,
                        takings_text(earlier).text);
    }
    for (int slot = 0; slot < SETTINGS_COIN_SLOTS; slot++)
        if (slot < 2 || book->value[BOOK_PULSES + slot] > 0 || book->value[BOOK_JAMS + slot] > 0)
            form_figure(form,
                        label_format(tr("Slot %d: pulses %s, jams %s"), slot + 1,
                                     tr_number(book->value[BOOK_PULSES + slot]).text,
                                     tr_number(book->value[BOOK_JAMS + slot]).text)
                            .text,
                        money_text(book, book->value[BOOK_MONEY + slot]).text);
}

static void list_xrp(const Book *book, Form *form)
{
    form_figure(form, "XRP", tr_points(drops_as_xrp(book->value[BOOK_XRP]).text).text);
    form_figure(form, tr("XRP unmatched"),
                tr_points(drops_as_xrp(book->value[BOOK_XRP_UNMATCHED]).text).text);
}

static void list_credits(const Book *book, Form *form)
{
    static const char *const names[] = {
        /* Translators: a sum of credits: those held when the period began, then + and -. */
        [BOOK_OPENING] = TR("Opening credits"), [BOOK_PAID] = TR("+ paid"),
        [BOOK_BONUS] = TR("+ bonus"),           [BOOK_SERVICE] = TR("+ service"),
        [BOOK_REFUNDED] = TR("+ refunded"),     [BOOK_SPENT] = TR("- spent"),
        [BOOK_CLEARED] = TR("- cleared")};
    for (int entry = 0; entry < COUNT_OF(names); entry++)
        form_figure(form, tr(names[entry]), tr_number(book->value[entry]).text);
    form_figure(form, tr("= credits held"), tr_number(book_balance(book)).text);
    if (book->value[BOOK_CLEARED_MONEY] != 0)
        form_figure(form, tr("Remainders cleared"),
                    money_text(book, book->value[BOOK_CLEARED_MONEY]).text);
}

static void list_outputs(const Book *book, Form *form)
{
    static const char *const names[] = {TR("Tickets won"), TR("Tickets paid"),
                                        TR("Tickets cleared"), TR("Meter pulses due"),
                                        TR("Meter pulses sent")};
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (book->value[BOOK_TICKETS_WON + i] != 0)
            form_figure(form, tr(names[i]), tr_number(book->value[BOOK_TICKETS_WON + i]).text);
    }
}

static void list_games(const Book *book, const Stage *stage, Form *form)
{
    for (int game = 0; game < stage->lineup->count; game++)
        form_figure(form, stage->lineup->games[game].core->name,
                    /* Translators: three counts for a game, and the time played. Keep it short. */
                    label_format(tr("plays %s, matches %s, walk-aways %s, %s"),
                                 tr_number(book->value[BOOK_PLAYS + game]).text,
                                 tr_number(book->value[BOOK_MATCHES + game]).text,
                                 tr_number(book->value[BOOK_WALK_AWAYS + game]).text,
                                 duration_text(book->value[BOOK_PLAY_SECONDS + game]).text)
                        .text);
}

static void tick_books(void *own, const Stage *stage, Form *form)
{
    choose_book(own, stage, form);
    const Book *book = book_shown(own, stage);
    list_money(book, &stage->service->records->books, form);
    if (payments_in_use(stage->payments))
        list_xrp(book, form);
    list_games(book, stage, form);
    list_credits(book, form);
    list_outputs(book, form);
    /* Translators: for how long, in all. */
    form_figure(form, tr("Switched on"), duration_text(book->value[BOOK_SECONDS_ON]).text);
    /* Translators: how often the power was cut. */
    form_figure(form, tr("Unclean stops"), tr_number(book->value[BOOK_UNCLEAN_STOPS]).text);
    if (book->value[BOOK_GAPS] > 0)
        form_note(form, ART_COMMON_WARNING,
                  tr("The cabinet went back to a backup, so some figures may be missing."));
    page_link(form, &statements_page, tr("Tax and shares"));
}

/* Translators: the accounts. Pages' names have room for about 14 letters. */
const Page books_page = {"books", TR_IN("a page of the service menu", "Books"), ART_SERVICE_BOOK,
                         sizeof(BooksView), .tick = tick_books};

typedef struct {
    int back; /* 0 for the open period, 1 for the last that was closed. */
} StatementsView;

static void list_statement(const Book *book, Form *form)
{
    const PeriodRow *period = &book->period;
    Statement statement = statement_of(book);
    form_figure(form, tr("Gross"), money_text(book, statement.gross).text);
    form_figure(form, label_format(tr("Tax at %s"), rate_text(period->tax).text).text,
                money_text(book, statement.tax).text);
    form_figure(form,
                label_format(tr("Venue, %s after tax"), rate_text(period->venue_share).text).text,
                money_text(book, statement.venue).text);
    /* Translators: the share of the cabinet's owner. */
    form_figure(form, tr("Operator"), money_text(book, statement.operator_share).text);
    form_figure(form, tr("Cash due"), money_text(book, book_cash(book)).text);
    if (period->is_counted) {
        form_figure(form, tr("Cash counted"), money_text(book, period->counted).text);
        form_figure(form, tr("Difference"), money_text(book, statement_difference(book)).text);
    }
    if (period->closed != 0)
        form_figure(form, tr_in("when a period ended", "Closed"),
                    tr_date_time(period->closed).text);
}

static void list_doubts(const Book *book, Form *form)
{
    if (book->period.in_doubt)
        form_note(form, ART_COMMON_WARNING, tr("The rates are in doubt."));
    if (book->period.ending == ENDED_BY_BACKUP)
        form_note(form, ART_COMMON_WARNING,
                  tr("This came from a backup. It may have been collected at another figure."));
    else if (book->value[BOOK_GAPS] > 0)
        form_note(form, ART_COMMON_WARNING, tr("The books have a gap."));
}

static const Book *statement_shown(const StatementsView *view, const Books *books)
{
    return view->back == 0 ? &books->current : &books->closed[books->closed_count - view->back];
}

static void tick_statements(void *own, const Stage *stage, Form *form)
{
    StatementsView *view = own;
    const Books *books = &stage->service->records->books;
    Label period = period_text(statement_shown(view, books));
    if (view->back == 0)
        period = label_format(tr("Period %lld, open"), (long long)books->current.period.number);
    view->back = int_wrap(view->back - form_stepper(form, "statement",
                                                    tr_in("a label before a choice", "Showing"),
                                                    period.text),
                          books->closed_count + 1);
    list_statement(statement_shown(view, books), form);
    if (view->back == 0)
        form_settings(form,
                      (const char *[]){"books.tax", "books.venue_share", "books.day_ends", NULL});
    list_doubts(statement_shown(view, books), form);
}

/* Translators: how each period's takings are shared out. */
const Page statements_page = {"statements", TR_IN("a page of the service menu", "Statements"),
                              ART_SERVICE_BOOK, sizeof(StatementsView), .tick = tick_statements};
