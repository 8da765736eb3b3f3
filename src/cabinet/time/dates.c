#include "cabinet/time/dates.h"

#include <time.h>

#include "cabinet/time/calendar.h"
#include "lang/speak.h"
#include "lang/tr.h"

enum { TM_FIRST_YEAR = 1900, MINUTES_PER_HOUR = 60 };

static Label written(const char *pattern_key, const struct tm *parts)
{
    Label label;
    if (strftime(label.text, sizeof label.text, tr(pattern_key), parts) == 0)
        strftime(label.text, sizeof label.text, tr_english(pattern_key), parts);
    return label;
}

Label tr_date(int64_t local)
{
    CalendarDate date = calendar_date(local);
    struct tm parts = {
        .tm_year = date.year - TM_FIRST_YEAR, .tm_mon = date.month - 1, .tm_mday = date.day};
    /* Translators: in digits. %Y is the year, %m the month and %d the day; %-m and %-d have no
     * leading zero. German has %d.%m.%Y. */
    return written(TR_IN("how dates are written", "%Y-%m-%d"), &parts);
}

Label tr_time(int minute)
{
    minute = minute > MINUTES_PER_DAY ? minute - MINUTES_PER_DAY : minute;
    struct tm parts = {.tm_hour = minute / MINUTES_PER_HOUR, .tm_min = minute % MINUTES_PER_HOUR};
    /* Translators: %H is the hour of 24, or %-H with no leading zero, and %M the minute. */
    return written(TR_IN("how times of day are written", "%H:%M"), &parts);
}

Label tr_date_time(int64_t local)
{
    return label_format(tr_in("a date, then a time of day", "%s %s"), tr_date(local).text,
                        tr_time(calendar_minute(local)).text);
}

const char *tr_weekday(int weekday)
{
    static const char *const names[DAYS_PER_WEEK] = {TR("Monday"),   TR("Tuesday"), TR("Wednesday"),
                                                     TR("Thursday"), TR("Friday"),  TR("Saturday"),
                                                     TR("Sunday")};
    return tr(names[weekday]);
}

const char *tr_weekday_short(int weekday)
{
    static const char *const names[DAYS_PER_WEEK] = {
        TR_IN("a short weekday", "Mon"), TR_IN("a short weekday", "Tue"),
        TR_IN("a short weekday", "Wed"), TR_IN("a short weekday", "Thu"),
        TR_IN("a short weekday", "Fri"), TR_IN("a short weekday", "Sat"),
        TR_IN("a short weekday", "Sun")};
    return tr(names[weekday]);
}

const char *tr_month(int month)
{
    static const char *const names[MONTHS_PER_YEAR] = {
        TR("January"),   TR("February"), TR("March"),    TR("April"),
        TR("May"),       TR("June"),     TR("July"),     TR("August"),
        TR("September"), TR("October"),  TR("November"), TR("December")};
    return tr(names[month - 1]);
}

int tr_weekday_at(int place)
{
    return (tr_first_weekday() + place) % DAYS_PER_WEEK;
}
