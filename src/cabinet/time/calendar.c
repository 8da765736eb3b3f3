#include "cabinet/time/calendar.h"

#include <time.h>

#include "base/strings.h"

enum { FIRST_WEEKDAY = 3 }; /* 1970 began on a Thursday */
enum { CYCLE_YEARS = 28, CYCLE_DAYS = 10227, FIRST_YEAR = 1970, TM_FIRST_YEAR = 1900 };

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

int64_t calendar_week(int64_t local, int first_weekday)
{
    return floor_divide(calendar_day(local) + FIRST_WEEKDAY - first_weekday, DAYS_PER_WEEK);
}

int calendar_weekday(int64_t local)
{
    return (int)(calendar_day(local) + FIRST_WEEKDAY - calendar_week(local, 0) * DAYS_PER_WEEK);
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
CalendarDate calendar_date(int64_t local)
{
    int64_t cycles = floor_divide(calendar_day(local), CYCLE_DAYS);
    time_t within = (time_t)(local - cycles * CYCLE_DAYS * SECONDS_PER_DAY);
    struct tm date;
    gmtime_r(&within, &date);
    return (CalendarDate){.year = date.tm_year + TM_FIRST_YEAR + (int)cycles * CYCLE_YEARS,
                          .month = date.tm_mon + 1,
                          .day = date.tm_mday,
                          .hour = date.tm_hour,
                          .minute = date.tm_min,
                          .second = date.tm_sec};
}

/* The day on which a month begins, counting months from January 1970. */
static int64_t first_day_of(int month)
{
    int64_t cycles = floor_divide(month, (int64_t)CYCLE_YEARS * MONTHS_PER_YEAR);
    struct tm date = {.tm_year = FIRST_YEAR - TM_FIRST_YEAR,
                      .tm_mon = int_wrap(month, CYCLE_YEARS * MONTHS_PER_YEAR),
                      .tm_mday = 1};
    return calendar_day(timegm(&date)) + cycles * CYCLE_DAYS;
}

int64_t calendar_add_months(int64_t local, int months)
{
    CalendarDate date = calendar_date(local);
    int month = (date.year - FIRST_YEAR) * MONTHS_PER_YEAR + date.month - 1 + months;
    int64_t first = first_day_of(month);
    int day = int_min(date.day, (int)(first_day_of(month + 1) - first));
    return (first + day - 1) * SECONDS_PER_DAY + second_of_day(local);
}

void calendar_format(int64_t local, char *out, size_t size)
{
    CalendarDate date = calendar_date(local);
    string_format(out, size, "%04d-%02d-%02dT%02d:%02d:%02d", date.year, date.month, date.day,
                  date.hour, date.minute, date.second);
}

Label calendar_with_offset(int64_t utc, int64_t utc_offset)
{
    char local[CALENDAR_TEXT_SIZE];
    calendar_format(utc + utc_offset, local, sizeof local);
    int offset = int_abs((int32_t)(utc_offset % SECONDS_PER_DAY));
    return label_format("%s%c%02d:%02d", local, utc_offset < 0 ? '-' : '+',
                        offset / SECONDS_PER_HOUR, offset % SECONDS_PER_HOUR / SECONDS_PER_MINUTE);
}
