/* A day's opening hours, as people write them: 10:00-22:00, 9.30am to 5pm, 18:00–02:00. */
#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/strings.h"
#include "config/types.h"
#include "config/value.h"

enum { HOUR = 60, NOON = 12 * HOUR, DAY = 24 * HOUR };

typedef struct {
    int minute;
    bool bare; /* a lone hour that could be morning or evening */
} TimeOfDay;

static bool take(const char **text, const char *word)
{
    const char *at = *text + strspn(*text, " \t");
    if (strncasecmp(at, word, strlen(word)) != 0)
        return false;
    *text = at + strlen(word);
    return true;
}

/* Returns how many digits it read, up to two. */
static int take_digits(const char **text, int *number)
{
    int digits = 0;
    for (*number = 0; digits < 2 && isdigit((unsigned char)**text); digits++)
        *number = *number * 10 + (*(*text)++ - '0');
    return digits;
}

static bool take_time(const char **text, TimeOfDay *time)
{
    int hour = 0;
    int minute = 0;
    *text += strspn(*text, " \t");
    if (take_digits(text, &hour) == 0)
        return false;
    bool has_minutes = take(text, ":") || take(text, ".") || isdigit((unsigned char)**text);
    if (has_minutes && (take_digits(text, &minute) != 2 || minute >= HOUR))
        return false;
    bool morning = take(text, "am");
    bool evening = !morning && take(text, "pm");
    time->minute = hour * HOUR + minute;
    time->bare = !has_minutes && !morning && !evening && time->minute <= NOON;
    if (!morning && !evening)
        return time->minute <= DAY;
    time->minute = time->minute % NOON + (evening ? NOON : 0);
    return hour >= 1 && hour * HOUR <= NOON;
}

static bool take_span(const char **text, HourSpan *span, Error *error)
{
    TimeOfDay open;
    TimeOfDay close;
    if (!take_time(text, &open) || open.minute == DAY ||
        !(take(text, "-") || take(text, "–") || take(text, "—") || take(text, "to")) ||
        !take_time(text, &close))
        return false;
    bool past_midnight = close.minute <= open.minute;
    if (past_midnight && open.bare && close.bare)
        return error_set(error,
                         "%d-%d could mean two things; use the 24-hour clock, as 09:00-17:00",
                         open.minute / HOUR, close.minute / HOUR);
    *span = (HourSpan){open.minute, close.minute + (past_midnight ? DAY : 0)};
    return true;
}

static bool parse_hours(const SettingContext *context, const char *text, void *value, Error *error)
{
    static const char *const always[] = {"always", "open", "all day", "24h", NULL};
    (void)context;
    DayHours *day = value;
    bool open = false;
    int word = 0;
    if (value_word(text, always, &word) || (value_bool(text, &open) && open)) {
        *day = (DayHours){1, {{0, DAY}}};
        return true;
    }
    if (strcasecmp(text, "closed") == 0 || value_bool(text, &open))
        return true;
    do {
        if (day->count == SETTINGS_MAX_SPANS)
            return error_set(error, "a day can have at most %d spans", SETTINGS_MAX_SPANS);
        if (!take_span(&text, &day->spans[day->count++], error))
            return false;
    } while (take(&text, ",") || take(&text, ";"));
    return !*text;
}

static void format_hours(const SettingContext *context, const void *value, char *out, size_t size)
{
    (void)context;
    const DayHours *day = value;
    if (day->count == 0 ||
        (day->count == 1 && day->spans[0].open == 0 && day->spans[0].close == DAY)) {
        string_copy(out, size, day->count == 0 ? "closed" : "always");
        return;
    }
    for (int i = 0; i < day->count; i++) {
        int open = day->spans[i].open;
        int close = day->spans[i].close > DAY ? day->spans[i].close - DAY : day->spans[i].close;
        value_append(out, size, ", ",
                     label_format("%02d:%02d-%02d:%02d", open / HOUR, open % HOUR, close / HOUR,
                                  close % HOUR)
                         .text);
    }
}

const SettingType TYPE_HOURS = {
    parse_hours, format_hours,
    .allowed = "always, closed, or times such as 18:00-02:00 or 09:00-12:00, 13:00-17:00"};
