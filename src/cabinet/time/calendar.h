/* Dates on the cabinet's wall clock. A "local time" is seconds since 1970 on that clock.
 * Nothing here or in hours.h reads a clock or keeps state: the time is always an argument. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/strings.h"
#include "ui/machine.h"

enum {
    US_PER_MS = 1000,
    US_PER_SECOND = 1000 * US_PER_MS,
    SECONDS_PER_MINUTE = 60,
    SECONDS_PER_HOUR = 3600,
    SECONDS_PER_DAY = 86400,
    MINUTES_PER_DAY = 1440,
    HOURS_PER_DAY = 24,
    DAYS_PER_WEEK = 7,
    MONTHS_PER_YEAR = 12,
    CALENDAR_TEXT_SIZE = 40,
};

int64_t calendar_local(MachineClock clock);
int64_t calendar_day(int64_t local);
int64_t calendar_week(int64_t local, int first_weekday);
int calendar_weekday(int64_t local); /* 0 for Monday */
int calendar_hour(int64_t local);
int calendar_minute(int64_t local); /* since midnight */
const char *calendar_weekday_name(int weekday);

typedef struct {
    int year, month, day; /* January is 1 */
    int hour, minute, second;
} CalendarDate;

CalendarDate calendar_date(int64_t local);

/* The same day and time that many months on, or that month's last day if it is too short. */
int64_t calendar_add_months(int64_t local, int months);

/* "2027-01-31T18:00:00" */
void calendar_format(int64_t local, char *out, size_t size);

/* "2027-01-31T18:00:00+01:00" */
Label calendar_with_offset(int64_t utc, int64_t utc_offset);
