#include "link/backoff.h"

#include "base/hash.h"
#include "store/rows.h"

Backoff backoff_between(int32_t first_ms, int32_t longest_ms)
{
    char unique[STORE_ID_SIZE];
    store_new_id(unique);
    return (Backoff){.first_ms = first_ms,
                     .longest_ms = longest_ms,
                     .ceiling_ms = first_ms,
                     .random = random_seeded(hash_string(HASH_START, unique), RANDOM_CABINET)};
}

int32_t backoff_next_ms(Backoff *backoff)
{
    int32_t ceiling = backoff->ceiling_ms;
    backoff->ceiling_ms = int_min(2 * ceiling, backoff->longest_ms);
    return random_between(&backoff->random, ceiling / 2, ceiling);
}

void backoff_reset(Backoff *backoff)
{
    backoff->ceiling_ms = backoff->first_ms;
}
