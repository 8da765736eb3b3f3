/* Times and opening hours, as people write them: 10:00-22:00, 9.30am to 5pm, 18:00–02:00. */
#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/strings.h"
#include "config/types.h"
#include "config/value.h"
#include "lang/mark.h"

enum {
    HOUR = 60,
    NOON = 12 * HOUR,
    DAY = 24 * HOUR,
    USUAL_OPENING = 8 * HOUR,
    FIRST_TWO_DIGIT_HOUR = 10 * HOUR
};

typedef struct {
    int minute;
    bool vague;   /* it could be morning or evening: 5 or 5:00, but not 05:00, 17:00 or 5pm */
    bool twelves; /* it has am or pm */
} TimeOfDay;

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
    bool noon = value_take_any(text, "noon midday");
    if (noon || value_take_any(text, "midnight")) {
        *time = (TimeOfDay){noon ? NOON : 0, .twelves = true};
        return true;
    }
    int hour = 0;
    int minute = 0;
    *text += strspn(*text, " \t");
    bool padded = **text == '0';
    if (take_digits(text, &hour) == 0)
        return false;
    bool french = value_take_any(text, "h"); /* 9h30, which is always by the 24-hour clock */
    bool has_minutes = value_take_any(text, ": .") || isdigit((unsigned char)**text);
    if (has_minutes && (take_digits(text, &minute) != 2 || minute >= HOUR))
        return false;
    bool morning = value_take_any(text, "am a.m. a.m");
    bool evening = !morning && value_take_any(text, "pm p.m. p.m");
    bool in_twelves = hour >= 1 && hour * HOUR <= NOON;
    *time = (TimeOfDay){hour * HOUR + minute, .twelves = morning || evening};
    time->vague = in_twelves && !time->twelves && !padded && !french;
    if (!time->twelves)
        return time->minute <= DAY;
    time->minute = time->minute % NOON + (evening ? NOON : 0);
    return in_twelves;
}

static Label clock_text(int minute, bool twelves)
{
    int hour = minute / HOUR;
    if (!twelves)
        return label_format("%02d:%02d", hour, minute % HOUR);
    return label_format("%d:%02d%s", minute % NOON < HOUR ? NOON / HOUR : minute % NOON / HOUR,
                        minute % HOUR, minute % DAY < NOON ? "am" : "pm");
}

/* From one time of day to the next time that the clock face shows the other. */
static int on_the_face(int from, int to)
{
    return int_wrap(to - from - 1, NOON) + 1;
}

/* With no am or pm to go by, 9-12 is the morning; but 9-5 and 5-11 may well not be. */
static bool check_plain(TimeOfDay open, TimeOfDay close, Error *error)
{
    bool overnight = close.minute <= open.minute;
    bool unclear =
        overnight ? open.minute < NOON + HOUR : open.vague && open.minute < USUAL_OPENING;
    if (!close.vague || open.twelves || !unclear)
        return true;
    int other_open = overnight ? open.minute : open.minute + NOON;
    int other_close = other_open + on_the_face(other_open, close.minute);
    return error_set(error, TR_MESSAGE("that could mean two things; write %s-%s or %s-%s"),
                     clock_text(other_open, true).text, clock_text(other_close, true).text,
                     clock_text(open.minute, true).text, clock_text(close.minute, true).text);
}

static bool take_span(const char **text, HourSpan *span, Error *error)
{
    TimeOfDay open;
    TimeOfDay close;
    if (!take_time(text, &open) || open.minute == DAY ||
        !value_take_any(text, "- – — to until till") || !take_time(text, &close) ||
        !check_plain(open, close, error))
        return false;
    /* One am or pm serves both ends, by the shorter reading: 5-11pm, 9-5pm, 11am-2. */
    if (open.vague && close.twelves)
        open.minute = int_wrap(close.minute - on_the_face(open.minute, close.minute), DAY);
    else if (close.vague && open.twelves)
        close.minute = (open.minute + on_the_face(open.minute, close.minute)) % DAY;
    *span = (HourSpan){open.minute, close.minute + (close.minute <= open.minute ? DAY : 0)};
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
            return error_set(error, TR_MESSAGE("a day can have at most %d spans"),
                             SETTINGS_MAX_SPANS);
        if (!take_span(&text, &day->spans[day->count++], error))
            return false;
    } while (value_take_any(&text, ", ;"));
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
        /* By the 24-hour clock, 11:00-10:00 would not read back. */
        bool twelves = close >= FIRST_TWO_DIGIT_HOUR && close <= open && open < NOON + HOUR;
        value_append(out, size, ", ", clock_text(open, twelves).text);
        value_append(out, size, "-", clock_text(close, twelves).text);
    }
}

const SettingType TYPE_HOURS = {
    parse_hours, format_hours,
    /* Translators: keep what is typed in English: always, closed. */
    .allowed =
        TR_MESSAGE("always, closed, or times such as 18:00-02:00 or 09:00-12:00, 13:00-17:00")};

static bool parse_time(const SettingContext *context, const char *text, void *value, Error *error)
{
    (void)context, (void)error;
    TimeOfDay time;
    if (!take_time(&text, &time) || *text)
        return false;
    *(int *)value = time.minute % DAY;
    return true;
}

static void format_time(const SettingContext *context, const void *value, char *out, size_t size)
{
    (void)context;
    string_copy(out, size, clock_text(*(const int *)value, false).text);
}

const SettingType TYPE_TIME = {parse_time, format_time,
                               /* Translators: keep what is typed in English: 4am. */
                               TR_MESSAGE("a time of day, such as 04:00 or 4am"),
                               .step = type_step_number, .single = true};
