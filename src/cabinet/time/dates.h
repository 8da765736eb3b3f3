/* Dates and times for screens, in the language that is spoken now. Weekday 0 is Monday. */
#pragma once

#include "base/strings.h"

Label tr_date(int64_t local);      /* "2027-01-31" or "31.01.2027" */
Label tr_date_time(int64_t local); /* "2027-01-31 18:00" */
Label tr_time(int minute);         /* since midnight: "09:30"; the day's end is "24:00" */

const char *tr_weekday(int weekday);       /* "Monday", to stand alone */
const char *tr_weekday_short(int weekday); /* "Mon" */
const char *tr_month(int month);           /* 1 is "January" */

/* The weekday in that place of a list of the week, from 0. */
int tr_weekday_at(int place);
