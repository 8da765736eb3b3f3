/* What the pages of the books share. */
#pragma once

#include "cabinet/money/book.h"
#include "cabinet/service/menu/page.h"
#include "config/currency.h"

extern const Page statements_page;

static inline Label money_text(const Book *book, int64_t amount)
{
    return tr_money(book->period.currency, amount);
}

static inline Label period_text(const Book *book)
{
    /* Translators: the time between two collections of the cash. They are numbered. */
    return label_format(tr("Period %lld"), (long long)book->period.number);
}

static inline Label takings_text(const Book *book)
{
    return money_text(book, book_takings(book));
}
