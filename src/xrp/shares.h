/* Dividing a tournament's pool. */
#pragma once

#include "xrp/drops.h"

/* What each place wins, best first. Each is at least 1, and they add up to 100. */
typedef struct {
    const int *percents;
    int places;
} PrizeTable;

/* Fills `shares` for `count` entrants, whose `scores` are in order, best first. The shares add up
 * to the pool: unfilled places are spread over the filled ones in proportion, equal scores share
 * their places equally, and odd drops go one each to the first. */
void shares_divide(Drops pool, PrizeTable table, const int64_t *scores, int count, Drops *shares);
