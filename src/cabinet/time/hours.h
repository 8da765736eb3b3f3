/* The week's opening hours. terms.h lays the schedules over them. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "base/strings.h"
#include "config/settings.h"

bool hours_open(const HourSettings *hours, int64_t local);

/* Minutes count from that day's midnight, and on into the next day. */
bool hours_cover(const DayHours *day, int minute);

/* The first time of day after that minute at which a span begins or ends; at the latest, 24:00. */
int hours_next_edge(const DayHours *day, int after);

/* Whether there is any moment of the week at which the cabinet is closed. */
bool hours_limited(const HourSettings *hours);

/* "10:00–22:00", "Closed" or "All day". Weekday 0 is Monday. */
void hours_describe_day(const HourSettings *hours, int weekday, char *out, size_t size);
