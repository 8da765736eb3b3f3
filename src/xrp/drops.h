/* Amounts of XRP. They are kept as whole drops, a million to the XRP. */
#pragma once

#include "base/strings.h"

typedef int64_t Drops;

enum { XRP_DECIMALS = 6 };

/* The least price. Less than this, with no tag, is how advertisers send their memos. */
enum { DROPS_LEAST = 1000 };

#define DROPS_PER_XRP INT64_C(1000000)
#define DROPS_IN_EXISTENCE (100000000000 * DROPS_PER_XRP)

/* Reads drops as the ledger writes them: digits and nothing else. */
bool drops_from_digits(const char *text, Drops *drops);

/* In XRP, with no needless zeros and no unit: "1.5". */
Label drops_as_xrp(Drops drops);
