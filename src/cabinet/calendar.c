#include "cabinet/calendar.h"

#include <time.h>

#include "base/strings.h"

enum { FIRST_WEEKDAY = 3 }; /* 1970 began on a Thursday */

static int64_t floor_divide(int64_t value, int64_t by)
{
    return value / by - (value % by < 0);
}

int64_t calendar_local(MachineClock clock)
{
    return clock.utc + clock.utc_offset;
}

int64_t calendar_day(int64_t local)
{
    return floor_divide(local, SECONDS_PER_DAY);
}

int64_t calendar_week(int64_t local)
{
    return floor_divide(calendar_day(local) + FIRST_WEEKDAY, DAYS_PER_WEEK);
}

int calendar_weekday(int64_t local)
{
    return (int)(calendar_day(local) + FIRST_WEEKDAY - calendar_week(local) * DAYS_PER_WEEK);
}

static int second_of_day(int64_t local)
{
    return (int)(local - calendar_day(local) * SECONDS_PER_DAY);
}

int calendar_hour(int64_t local)
{
    return second_of_day(local) / SECONDS_PER_HOUR;
}

int calendar_minute(int64_t local)
{
    return second_of_day(local) / SECONDS_PER_MINUTE;
}

const char *calendar_weekday_name(int weekday)
{
    static const char *const names[DAYS_PER_WEEK] = {"Monday", "Tuesday",  "Wednesday", "Thursday",
                                                     "Friday", "Saturday", "Sunday"};
    return names[weekday];
}

/* gmtime would stop at 2038 on a 32-bit Pi, so the date is found within the 28 years after which
 * the calendar repeats. That holds from 1901 to 2099. */
void calendar_format(int64_t local, char *out, size_t size)
{
    enum { CYCLE_YEARS = 28, CYCLE_DAYS = 10227, TM_FIRST_YEAR = 1900 };
    int64_t cycles = floor_divide(calendar_day(local), CYCLE_DAYS);
    time_t within = (time_t)(local - cycles * CYCLE_DAYS * SECONDS_PER_DAY);
    struct tm date;
    gmtime_r(&within, &date);
    string_format(out, size, "%04d-%02d-%02dT%02d:%02d:%02d",
                  date.tm_year + TM_FIRST_YEAR + (int)cycles * CYCLE_YEARS, date.tm_mon + 1,
                  date.tm_mday, date.tm_hour, date.tm_min, date.tm_sec);
}
