/* The limits on those who are not the owner: the wait after a wrong PIN, and the staff's credits
 * for the day. Both are kept as marks, so no restart or restore lifts them. */
#pragma once

#include "cabinet/audit/audit.h"

/* Zero it. */
typedef struct {
    int wait_seconds; /* after the last wrong PIN; it doubles with each */
    int64_t since_wrong_us;

    int credits_given;
    int64_t day;         /* the latest on which any were given; 0 if the clock was not set */
    int64_t since_first; /* seconds switched on since the first of them */
    int64_t uncounted_us;
} Guard;

void guard_load(Guard *guard, const StoreRow *row);
void guard_save(const Guard *guard, Audit *audit);

/* `day` is 0 while the clock is not set. Credits come back on a later day than any on which they
 * were given, unless the clock has just been `moved` there; or after 24 hours switched on. */
void guard_pass_time(Guard *guard, Audit *audit, int64_t elapsed_us, int64_t day, bool moved);
void guard_count_credit(Guard *guard, Audit *audit, int64_t day);

/* A restart begins the wait afresh. Only the owner's entry, or an hour's quiet, stops it from
 * doubling. */
int guard_seconds_to_wait(const Guard *guard);
void guard_count_wrong_pin(Guard *guard, Audit *audit);
void guard_forgive(Guard *guard, Audit *audit);
