/* Amounts of XRP. They are kept as whole drops, a million to the XRP. */
#pragma once

#include "base/strings.h"

typedef int64_t Drops;

#define DROPS_PER_XRP INT64_C(1000000)
#define DROPS_IN_EXISTENCE (100000000000 * DROPS_PER_XRP)

/* Reads XRP as people write it: `1.5`, `1,5` or `1.5 XRP`. */
bool drops_from_xrp(const char *text, Drops *drops);

/* Reads drops as the ledger writes them: digits and nothing else. */
bool drops_from_digits(const char *text, Drops *drops);

/* In XRP, with no needless zeros and no unit: "1.5". */
Label drops_as_xrp(Drops drops);
