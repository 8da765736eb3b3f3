/* Numbers as the language that is spoken now writes them. tr.h has whole ones. */
#pragma once

#include "base/strings.h"

/* `scaled` counts in the last of the decimals: 123450 with two is "1,234.50" or "1.234,50". */
Label tr_decimal(int64_t scaled, int decimals);

/* With the language's decimal mark in figures that were written for a file, since a German would
 * read "1.125 XRP" as over a thousand. */
Label tr_points(const char *text);

/* Whole below a million, and then cut short: "1.2M", "1,2 Mio." or "120万". */
Label tr_short_number(int64_t value);
