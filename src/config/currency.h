/* Amounts of money as text. An amount is a whole number of minor units: cents, pence, yen. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { CURRENCY_TEXT_SIZE = 64 };

/* `currency` is an ISO 4217 code in capitals, a symbol, or a word such as "tokens". */
int currency_decimals(const char *currency);

/* Reads `0.50`, `0,50`, `$0.50` or `0,50 €`; a symbol or code must be the currency's own. */
bool currency_parse(const char *currency, const char *text, int64_t *amount);

/* For files: "0.50". */
void currency_format_number(const char *currency, int64_t amount, char *out, size_t size);

/* For people: "$0.50", "0.50 CHF". */
void currency_format(const char *currency, int64_t amount, char *out, size_t size);
