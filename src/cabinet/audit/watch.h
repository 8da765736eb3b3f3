/* Puts in the trail what no single call does: a new version, a jump of the clock, a schedule's
 * prices coming and going, and a coin test's pulses. */
#pragma once

#include "cabinet/audit/audit.h"
#include "cabinet/money/till.h"

/* Zero it. */
typedef struct {
    Label version, deal;

    MachineClock clock; /* at the last tick */
    int64_t now_us;
    int64_t asked_until_us; /* a jump before this is the operator's doing */

    int64_t test_serial; /* 0 while there is no test */
    int test_pulses;
} Watch;

void watch_load(Watch *watch, const StoreRow *row);
void watch_save_all(const Watch *watch, Audit *audit);

/* Call once, at the start. A database that `is_new` has had no earlier version. */
void watch_version(Watch *watch, Audit *audit, bool is_new);

/* The operator is setting the clock to that local time. */
void watch_setting_of_clock(Watch *watch, Audit *audit, int64_t local_time);

/* Call at every tick, after audit_set_clock. Returns true if the operator's time has just come
 * into force, or a clock that was set has jumped. */
bool watch_clock(Watch *watch, Audit *audit, int64_t now_us);

/* Call at every tick, after the till has read the coins. */
void watch_till(Watch *watch, Audit *audit, const Till *till);
