/* What money buys: the arithmetic of credits, remainders and bonus deals. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "config/settings.h"

typedef struct {
    int64_t credits;
    int64_t remainder; /* money that is not yet a credit */
    int64_t deposit;   /* money put in since the last game began, on which deals are reckoned */
} Purse;

typedef struct {
    int64_t paid, bonus;
} CreditsBought;

/* Adds money, and turns all that it can into credits at the best deal. The outcome depends on the
 * sum put in, not on the coins or their order. */
CreditsBought purse_add(Purse *purse, const Pricing *pricing, int64_t money);

/* "0", "2", "1½", "¾", or "1 + $0.10" where no simple fraction is exact. */
void purse_describe(const Purse *purse, const Pricing *pricing, char *out, size_t size);
