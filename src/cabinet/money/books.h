/* The operator's books: one for the cabinet's lifetime, one for the period since the last
 * collection, and those of earlier periods and of each day. */
#pragma once

#include "cabinet/money/book.h"
#include "cabinet/money/days.h"
#include "store/store.h"

enum { BOOKS_PERIODS_KEPT = 120, BOOKS_NOT_COUNTED = -1 };

typedef struct {
    Book lifetime, current;
    Book closed[BOOKS_PERIODS_KEPT]; /* oldest first */
    int closed_count;
    Book *earlier; /* the lifetime's money in each other currency; one may have none */
    int earlier_count;
    Days days;

    const ConfigSchema *schema;
    MachineClock clock;
    BookSettings followed;
    bool has_periods; /* one has been loaded */
    int64_t saved_lifetime[BOOK_ENTRIES], saved_current[BOOK_ENTRIES];
} Books;

/* `books` must be zeroed. It is large, and what is never written takes no memory. */
void books_init(Books *books, const ConfigSchema *schema);
void books_free(Books *books);
void books_load(Books *books, const StoreRow *row);

/* The period that was closed last; its number is 0 if there is none. */
const Book *books_collected(const Books *books);

/* Call at each tick before anything is counted, so that it goes to the right hour and day. */
void books_set_clock(Books *books, MachineClock clock, const BookSettings *settings);

/* Gives the open period the rates in force: see statement_follow_rates. A period that a change of
 * currency is about to close keeps its own. */
void books_follow_rates(Books *books, Store *store, const Settings *settings);

/* These count in memory; books_save stores whatever has changed. */
void books_add(Books *books, int entry, int64_t amount);
void books_add_money(Books *books, int slot, PaidBy kind, int64_t money);
void books_save(Books *books, Store *store);
void books_save_all(Books *books, Store *store);

/* Dates whatever was opened or closed before the time was known. */
void books_start(Books *books, Store *store);

/* Closes the current period, and opens the next. `counted` is the cash that was found, or
 * BOOKS_NOT_COUNTED. */
void books_collect(Books *books, Store *store, int64_t counted);

/* The same for books that came from a backup, whose period may have been collected since. The next
 * has the given, higher number. */
void books_skip_to(Books *books, Store *store, int64_t number);

/* From now on money is in this currency. Closes the period, and returns true, unless that has seen
 * no money and no play. */
bool books_change_currency(Books *books, Store *store, const char *currency);

/* Takes this period's money out of the books, for pulses that were counted at the wrong value. */
void books_take_back_money(Books *books);
