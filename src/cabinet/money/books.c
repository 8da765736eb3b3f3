#include "cabinet/money/books.h"

#include <string.h>

#include "base/memory.h"
#include "base/strings.h"
#include "cabinet/money/statement.h"
#include "config/currency.h"
#include "config/encoding.h"
#include "store/bounds.h"

void books_init(Books *books, const ConfigSchema *schema)
{
    books->schema = schema;
    books->current.period.number = 1;
}

void books_free(Books *books)
{
    free(books->earlier);
}

static void mark_saved(Books *books)
{
    memcpy(books->saved_lifetime, books->lifetime.value, sizeof books->saved_lifetime);
    memcpy(books->saved_current, books->current.value, sizeof books->saved_current);
}

static Book *add_earlier(Books *books, PeriodRow period)
{
    books->earlier =
        memory_resize(books->earlier, (size_t)(books->earlier_count + 1) * sizeof(Book));
    books->earlier[books->earlier_count] = (Book){.period = period};
    return &books->earlier[books->earlier_count++];
}

/* Returns the number of the oldest, if that had to make room, or 0. */
static int64_t add_closed(Books *books, const Book *book)
{
    int64_t forgotten = 0;
    if (books->closed_count == BOOKS_PERIODS_KEPT) {
        forgotten = books->closed[0].period.number;
        memmove(books->closed, books->closed + 1, (size_t)--books->closed_count * sizeof *book);
    }
    books->closed[books->closed_count++] = *book;
    return forgotten;
}

/* They come in rising order, so each shows that the one before is closed. */
static void load_period(Books *books, PeriodRow period)
{
    period.tax = stored_within(period.tax, 0, SETTINGS_RATE_ONE);
    period.venue_share = stored_within(period.venue_share, 0, SETTINGS_RATE_ONE);
    encoding_make_printable(period.currency);
    if (period.number < 0) {
        add_earlier(books, period);
    } else if (period.number == 0) {
        books->lifetime.period = period;
    } else {
        if (books->has_periods)
            add_closed(books, &books->current);
        books->current.period = period;
        books->has_periods = true;
    }
}

static void load_counter(const Books *books, Book *among, int count, const CounterRow *row)
{
    for (int i = 0; i < count; i++) {
        if (among[i].period.number == row->period)
            book_load(&among[i], books->schema, row->name, row->value);
    }
}

void books_load(Books *books, const StoreRow *row)
{
    days_load(&books->days, books->schema, row);
    if (row->table == STORE_PERIODS)
        load_period(books, row->period);
    if (row->table != STORE_COUNTERS)
        return;
    load_counter(books, &books->lifetime, 1, &row->counter);
    load_counter(books, &books->current, 1, &row->counter);
    load_counter(books, books->closed, books->closed_count, &row->counter);
    load_counter(books, books->earlier, books->earlier_count, &row->counter);
    if (row->counter.period == 0 || row->counter.period == books->current.period.number)
        mark_saved(books);
}

const Book *books_collected(const Books *books)
{
    return &books->closed[int_max(books->closed_count - 1, 0)];
}

void books_set_clock(Books *books, MachineClock clock, const BookSettings *settings)
{
    books->clock = clock;
    books->days.today = business_day(calendar_local(clock), settings->day_ends);
}

void books_add(Books *books, int entry, int64_t amount)
{
    REQUIRE(entry >= 0 && entry < BOOK_ENTRIES);
    books->lifetime.value[entry] += amount;
    books->current.value[entry] += amount;
    days_add(&books->days, books->lifetime.period.currency, entry, amount);
}

void books_add_money(Books *books, int slot, PaidBy kind, int64_t money)
{
    int64_t local_time = calendar_local(books->clock);
    if (kind != PAID_BY_COIN)
        books_add(books, BOOK_NOTES + (int)kind - PAID_BY_NOTE, money);
    if (kind == PAID_BY_TOKEN)
        return;
    books_add(books, BOOK_MONEY + slot, money);
    books_add(books, BOOK_UNDATED, books->clock.trusted ? 0 : money);
    books_add(books, BOOK_MONEY_BY_HOUR + calendar_hour(local_time), money);
    books_add(books, BOOK_MONEY_BY_WEEKDAY + calendar_weekday(local_time), money);
}

static void save_differences(const Books *books, const Book *book, const int64_t *saved,
                             Store *store)
{
    for (int entry = 0; entry < BOOK_ENTRIES; entry++) {
        if (book->value[entry] == saved[entry])
            continue;
        StoreRow row = {STORE_COUNTERS,
                        .counter = {book->period.number, .value = book->value[entry]}};
        string_copy(row.counter.name, sizeof row.counter.name,
                    book_entry_name(books->schema, entry).text);
        store_put(store, &row);
    }
}

void books_save(Books *books, Store *store)
{
    save_differences(books, &books->lifetime, books->saved_lifetime, store);
    save_differences(books, &books->current, books->saved_current, store);
    days_save(&books->days, books->schema, store);
    mark_saved(books);
}

static void save_period(PeriodRow period, Store *store)
{
    store_put(store, &(StoreRow){STORE_PERIODS, .period = period});
}

void books_follow_rates(Books *books, Store *store, const Settings *settings)
{
    PeriodRow *period = &books->current.period;
    if (!currency_same(period->currency, settings->credits.pricing.currency))
        return;
    if (statement_follow_rates(period, &settings->books, &books->followed))
        save_period(*period, store);
    books->followed = settings->books;
}

static void drop_counters(int64_t period, Store *store)
{
    store_drop(store, &(StoreRow){STORE_COUNTERS, .counter.period = period});
}

static void save_whole(const Books *books, const Book *book, Store *store)
{
    static const int64_t nothing[BOOK_ENTRIES];
    save_period(book->period, store);
    drop_counters(book->period.number, store);
    save_differences(books, book, nothing, store);
}

static void save_recent(Books *books, Store *store)
{
    save_whole(books, &books->lifetime, store);
    save_whole(books, &books->current, store);
    for (int i = 0; i < books->closed_count; i++)
        save_period(books->closed[i].period, store);
    if (books->closed_count > 0)
        save_whole(books, books_collected(books), store);
    for (int i = 0; i < books->earlier_count; i++)
        save_whole(books, &books->earlier[i], store);
    mark_saved(books);
}

void books_save_all(Books *books, Store *store)
{
    save_recent(books, store);
    for (int i = 0; i + 1 < books->closed_count; i++)
        save_whole(books, &books->closed[i], store);
    days_save_all(&books->days, books->schema, store);
}

static void fill_in(int64_t *time, int64_t local_time)
{
    *time = *time != 0 ? *time : local_time;
}

void books_start(Books *books, Store *store)
{
    int64_t local_time = calendar_local(books->clock);
    if (books->current.period.opened != 0)
        return;
    books->current.period.opened = local_time;
    fill_in(&books->lifetime.period.opened, local_time);
    for (int i = 0; i < books->closed_count; i++) {
        fill_in(&books->closed[i].period.opened, local_time);
        fill_in(&books->closed[i].period.closed, local_time);
    }
    save_recent(books, store);
}

static void close_period(Books *books, Store *store, PeriodEnding ending, int64_t local_time,
                         int64_t next_number)
{
    PeriodRow next = books->current.period;
    next.number = next_number;
    next.is_counted = next.counted = 0;
    next.opened = books->current.period.closed = local_time;
    books->current.period.ending = ending;
    int64_t forgotten = add_closed(books, &books->current);
    books->current =
        (Book){.period = next, .value[BOOK_OPENING] = book_balance(books_collected(books))};
    if (forgotten > 0) {
        store_drop(store, &(StoreRow){STORE_PERIODS, .period.number = forgotten});
        drop_counters(forgotten, store);
    }
    save_recent(books, store);
}

void books_collect(Books *books, Store *store, int64_t counted)
{
    books->current.period.is_counted = counted != BOOKS_NOT_COUNTED;
    books->current.period.counted = counted != BOOKS_NOT_COUNTED ? counted : 0;
    close_period(books, store, ENDED_BY_COLLECTION, calendar_local(books->clock),
                 books->current.period.number + 1);
}

void books_skip_to(Books *books, Store *store, int64_t number)
{
    REQUIRE(number > books->current.period.number);
    close_period(books, store, ENDED_BY_BACKUP, 0, number);
}

static void set_currency(PeriodRow *period, const char *currency)
{
    string_copy(period->currency, sizeof period->currency, currency);
}

/* The lifetime's money changes places with what was once taken in that currency. */
static void exchange_lifetime_money(Books *books, const char *currency)
{
    Book *other = NULL;
    for (int i = 0; i < books->earlier_count; i++) {
        if (currency_same(books->earlier[i].period.currency, currency))
            other = &books->earlier[i];
    }
    if (!other && !book_has_money(&books->lifetime))
        return;
    if (!other)
        other = add_earlier(books, (PeriodRow){.number = -1 - books->earlier_count});
    set_currency(&other->period, books->lifetime.period.currency);
    for (int entry = 0; entry < BOOK_ENTRIES; entry++) {
        if (!book_entry_is_money(entry))
            continue;
        int64_t returning = other->value[entry];
        other->value[entry] = books->lifetime.value[entry];
        books->lifetime.value[entry] = returning;
    }
}

static bool has_traded(const Book *book)
{
    return book_has_money(book) || book->value[BOOK_CLEARED_MONEY] != 0 || book_plays(book) != 0;
}

bool books_change_currency(Books *books, Store *store, const char *currency)
{
    bool is_first = !books->lifetime.period.currency[0];
    bool closes = !is_first && has_traded(&books->current);
    if (closes)
        close_period(books, store, ENDED_BY_CURRENCY, calendar_local(books->clock),
                     books->current.period.number + 1);
    if (!is_first)
        exchange_lifetime_money(books, currency);
    for (int i = 0; is_first && i < books->closed_count; i++)
        set_currency(&books->closed[i].period, currency);
    set_currency(&books->lifetime.period, currency);
    set_currency(&books->current.period, currency);
    save_recent(books, store);
    return closes;
}

void books_take_back_money(Books *books)
{
    for (int entry = 0; entry < BOOK_ENTRIES; entry++) {
        if (book_entry_is_money(entry))
            books_add(books, entry, -books->current.value[entry]);
    }
}
