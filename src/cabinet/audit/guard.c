#include "cabinet/audit/guard.h"

#include "cabinet/time/calendar.h"
#include "lang/mark.h"

enum { FIRST_WAIT_SECONDS = 2, LONGEST_WAIT_SECONDS = 300 };

static const char MARK_WAIT[] = "pin_wait";
static const char MARK_GIVEN[] = "staff_credits";
static const char MARK_DAY[] = "staff_day";
static const char MARK_SINCE[] = "staff_seconds";

void guard_load(Guard *guard, const StoreRow *row)
{
    if (audit_is_mark(row, MARK_WAIT))
        guard->wait_seconds = int_clamp((int)row->fact.number, 0, LONGEST_WAIT_SECONDS);
    else if (audit_is_mark(row, MARK_GIVEN))
        guard->credits_given = int_clamp((int)row->fact.number, 0, INT16_MAX);
    else if (audit_is_mark(row, MARK_DAY))
        guard->day = row->fact.number;
    else if (audit_is_mark(row, MARK_SINCE))
        guard->since_first = int_clamp((int)row->fact.number, 0, SECONDS_PER_DAY);
}

void guard_save(const Guard *guard, Audit *audit)
{
    audit_put_mark(audit, MARK_WAIT, guard->wait_seconds, "");
    audit_put_mark(audit, MARK_GIVEN, guard->credits_given, "");
    audit_put_mark(audit, MARK_DAY, guard->day, "");
    audit_put_mark(audit, MARK_SINCE, guard->since_first, "");
}

static void age_credits(Guard *guard, Audit *audit, int64_t elapsed_us, int64_t day, bool moved)
{
    Guard before = *guard;
    guard->uncounted_us += elapsed_us;
    guard->since_first += guard->uncounted_us / US_PER_SECOND;
    guard->uncounted_us %= US_PER_SECOND;
    if ((moved && day > guard->day) || guard->day == 0)
        guard->day = day;
    if (day > guard->day || guard->since_first >= SECONDS_PER_DAY)
        guard->credits_given = 0;
    if (guard->credits_given == 0 || guard->day != before.day ||
        guard->since_first / SECONDS_PER_HOUR != before.since_first / SECONDS_PER_HOUR)
        guard_save(guard, audit);
}

void guard_pass_time(Guard *guard, Audit *audit, int64_t elapsed_us, int64_t day, bool moved)
{
    guard->since_wrong_us += elapsed_us;
    if (guard->since_wrong_us / US_PER_SECOND >= SECONDS_PER_HOUR)
        guard_forgive(guard, audit);
    if (guard->credits_given > 0)
        age_credits(guard, audit, elapsed_us, day, moved);
}

void guard_count_credit(Guard *guard, Audit *audit, int64_t day)
{
    if (guard->credits_given++ == 0) {
        guard->since_first = 0;
        guard->day = day;
    }
    guard_save(guard, audit);
}

int guard_seconds_to_wait(const Guard *guard)
{
    int64_t left = guard->wait_seconds - guard->since_wrong_us / US_PER_SECOND;
    return left > 0 ? (int)left : 0;
}

void guard_count_wrong_pin(Guard *guard, Audit *audit)
{
    guard->wait_seconds =
        int_clamp(2 * guard->wait_seconds, FIRST_WAIT_SECONDS, LONGEST_WAIT_SECONDS);
    guard->since_wrong_us = 0;
    audit_note(audit, AUDIT_WRONG_PIN, TR_MESSAGE("the pad waits %d s"), guard->wait_seconds);
    guard_save(guard, audit);
}

void guard_forgive(Guard *guard, Audit *audit)
{
    if (guard->wait_seconds == 0)
        return;
    guard->wait_seconds = 0;
    guard_save(guard, audit);
}
