#include "cabinet/money/expiry.h"

#include <stdlib.h>

#include "base/strings.h"
#include "cabinet/time/calendar.h"
#include "store/bounds.h"

enum { SAVE_EVERY_US = 600 * US_PER_SECOND };

/* The two clocks' seconds do not begin together, and that alone is not worth a write. */
enum { SLACK_SECONDS = 2 };

static const char FACT_AGE[] = "credits_age";
static const char FACT_USED_BY[] = "credits_used_by";

void expiry_load(Expiry *expiry, const StoreRow *row)
{
    if (row->table == STORE_FACTS && string_equal(row->fact.name, FACT_AGE))
        expiry->age_us = expiry->saved_age_us = stored_count(row->fact.number);
    else if (row->table == STORE_FACTS && string_equal(row->fact.name, FACT_USED_BY))
        expiry->used_by = stored_within(row->fact.number, 0, INT64_MAX / 2 / US_PER_SECOND);
}

void expiry_save(Expiry *expiry, Store *store)
{
    store_put_number(store, FACT_AGE, expiry->age_us);
    store_put_number(store, FACT_USED_BY, expiry->used_by);
    expiry->saved_age_us = expiry->age_us;
}

void expiry_restart(Expiry *expiry)
{
    expiry->age_us = 0;
    expiry->used_by = expiry->used_by_if_now;
    expiry->has_counted_time_off = true;
}

/* Returns whether `used_by` has moved: the date has been set or changed. */
static bool follow_date(Expiry *expiry, int64_t utc)
{
    int64_t age_by_date_us = (utc - expiry->used_by) * US_PER_SECOND;
    if (!expiry->has_counted_time_off && expiry->used_by != 0 && age_by_date_us > expiry->age_us)
        expiry->age_us = age_by_date_us;
    expiry->has_counted_time_off = true;
    int64_t used_by = utc - expiry->age_us / US_PER_SECOND + SLACK_SECONDS;
    if (llabs(used_by - expiry->used_by) <= SLACK_SECONDS)
        return false;
    expiry->used_by = used_by;
    return true;
}

void expiry_pass_time(Expiry *expiry, Store *store, const MachineReport *report, bool enabled,
                      bool holds_any)
{
    int64_t elapsed_us = expiry->is_ticking ? report->now_us - expiry->now_us : 0;
    expiry->is_ticking = true;
    expiry->now_us = report->now_us;
    expiry->used_by_if_now =
        enabled && report->clock.trusted ? report->clock.utc + SLACK_SECONDS : 0;
    bool changed = false;
    if (enabled && holds_any) {
        expiry->age_us += elapsed_us;
        changed = (report->clock.trusted && follow_date(expiry, report->clock.utc)) ||
                  expiry->age_us - expiry->saved_age_us >= SAVE_EVERY_US;
    } else if (!enabled) {
        changed = expiry->saved_age_us != 0 || expiry->used_by != 0;
        expiry_restart(expiry);
    }
    if (changed)
        expiry_save(expiry, store);
}
