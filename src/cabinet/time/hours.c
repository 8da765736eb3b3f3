#include "cabinet/time/hours.h"

#include "base/strings.h"
#include "cabinet/time/calendar.h"
#include "cabinet/time/dates.h"
#include "config/value.h"
#include "lang/tr.h"

bool hours_cover(const DayHours *day, int minute)
{
    for (int i = 0; i < day->count; i++) {
        if (minute >= day->spans[i].open && minute < day->spans[i].close)
            return true;
    }
    return false;
}

/* `minute` may run on into the days after `weekday`. */
static bool open_at(const HourSettings *hours, int weekday, int minute)
{
    int day = weekday + minute / MINUTES_PER_DAY;
    minute %= MINUTES_PER_DAY;
    return hours_cover(&hours->days[int_wrap(day, DAYS_PER_WEEK)], minute) ||
           hours_cover(&hours->days[int_wrap(day - 1, DAYS_PER_WEEK)], minute + MINUTES_PER_DAY);
}

bool hours_open(const HourSettings *hours, int64_t local)
{
    return open_at(hours, calendar_weekday(local), calendar_minute(local));
}

/* Any time closed begins where a span ends, unless there are no spans at all. */
bool hours_limited(const HourSettings *hours)
{
    for (int weekday = 0; weekday < DAYS_PER_WEEK; weekday++) {
        const DayHours *day = &hours->days[weekday];
        for (int i = 0; i < day->count; i++) {
            if (!open_at(hours, weekday, day->spans[i].close))
                return true;
        }
    }
    return !open_at(hours, 0, 0);
}

void hours_describe_day(const HourSettings *hours, int weekday, char *out, size_t size)
{
    const DayHours *day = &hours->days[weekday];
    bool all_day =
        day->count == 1 && day->spans[0].open == 0 && day->spans[0].close == MINUTES_PER_DAY;
    string_copy(out, size,
                day->count == 0 ? tr_in("opening hours", "Closed")
                : all_day       ? tr_in("opening hours", "All day")
                                : "");
    for (int i = 0; i < day->count && !all_day; i++) {
        Label span = label_format("%s–%s", tr_time(day->spans[i].open).text,
                                  tr_time(day->spans[i].close).text);
        value_append(out, size, ", ", span.text);
    }
}

int hours_next_edge(const DayHours *day, int after)
{
    int next = MINUTES_PER_DAY;
    for (int i = 0; i < 2 * day->count; i++) {
        int edge = (i % 2 ? day->spans[i / 2].close : day->spans[i / 2].open) % MINUTES_PER_DAY;
        next = edge > after ? int_min(next, edge) : next;
    }
    return next;
}
