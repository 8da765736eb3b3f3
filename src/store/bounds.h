/* A backup may come from anywhere, so a stored number is believed only within bounds. Beyond them
 * it counts as 0: the nearest bound would be a fortune in credits or debts.
 *
 * The store holds each column to STORE_LARGEST, but for hashes, XRP and a fact's number. Whoever
 * loads a fact bounds it, as does whoever needs less. */
#pragma once

#include <stdint.h>

/* No cabinet counts so far, and nine thousand such can be added up. */
#define STORE_LARGEST INT64_C(1000000000000000)

/* Ten times all the drops that there are. */
#define STORE_MOST_DROPS (1000 * STORE_LARGEST)

static inline int64_t stored_within(int64_t number, int64_t low, int64_t high)
{
    return number >= low && number <= high ? number : 0;
}

static inline int64_t stored_number(int64_t number)
{
    return stored_within(number, -STORE_LARGEST, STORE_LARGEST);
}

static inline int64_t stored_count(int64_t number)
{
    return stored_within(number, 0, STORE_LARGEST);
}
