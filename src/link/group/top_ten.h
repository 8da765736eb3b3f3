/* The cabinet's own best scores of all time. */
#pragma once

#include "link/cabinet_feed.h"
#include "store/link/claims.h"

typedef struct {
    const ScoreRow *rows[WORLD_ROWS]; /* best first; they point into the feed */
    int count;
} TopTen;

TopTen top_ten_of(const CabinetFeed *cabinet, const char *game);

/* Changes whenever a list of these scores would. */
uint64_t top_ten_hash(uint64_t hash, const TopTen *top);

Claim top_ten_claim(const TopTen *top, int index, bool with_initials);
