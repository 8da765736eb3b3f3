/* Amounts of money as text. An amount is a whole number of minor units: cents, pence, yen.
 * A `currency` is an ISO 4217 code in capitals, a symbol, or a word such as "tokens". */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"
#include "base/strings.h"

enum { CURRENCY_TEXT_SIZE = 64 };

/* Amounts of the size that suits a currency. */
typedef struct {
    int coin[2], price; /* the defaults */
    int step;           /* in the service menu */
    int most;           /* for "", the most in any currency */
} CurrencyScale;

int currency_decimals(const char *currency);
CurrencyScale currency_scale(const char *currency);

/* Whether these are two names of one currency, as "€" and "EUR" are. */
bool currency_same(const char *a, const char *b);

/* Reads `0.50`, `0,50 €`, `50p`, `100円` or `Rp15.000`; a symbol or code must be the currency's
 * own. `error` is set only for an amount that could mean two things. */
bool currency_parse(const char *currency, const char *text, int64_t *amount, Error *error);

/* For files: "0.50". */
void currency_format_number(const char *currency, int64_t amount, char *out, size_t size);

/* For commands and logs: "$0.50", "0.50 CHF". */
void currency_format(const char *currency, int64_t amount, char *out, size_t size);

/* For screens, in the language that is spoken now: "€1,234.50" or "1.234,50 €". */
Label tr_money(const char *currency, int64_t amount);
