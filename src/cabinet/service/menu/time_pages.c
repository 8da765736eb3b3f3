/* Opening hours, and the clock that they go by. */
#include <time.h>

#include "art/cabinet.h"
#include "cabinet/service/menu/page.h"
#include "cabinet/time/dates.h"
#include "cabinet/time/hours.h"
#include "config/table.h"
#include "lang/tr.h"

enum { HOURS_STEP_MINUTES = 30, USUAL_OPENING = 10 * 60, USUAL_CLOSING = 22 * 60 };
enum { EARLIEST_YEAR = 2024, LATEST_YEAR = sizeof(time_t) < sizeof(int64_t) ? 2037 : 2099 };

typedef enum { DAY_ALWAYS, DAY_LIMITED, DAY_CLOSED, DAY_KINDS } DayKind;

static Label day_setting(int weekday)
{
    return label_format("hours.%s", calendar_weekday_name(weekday));
}

static Label time_text(int minute)
{
    return tr_time(minute % MINUTES_PER_DAY);
}

/* As a file would spell it. */
static Label span_text(const Stage *stage, HourSpan span)
{
    const ConfigSchema *schema = config_schema(stage->service->records->config);
    Setting monday = setting_at(schema, setting_find(schema, day_setting(0).text));
    Settings settings = {.hours.days[0] = {1, {span}}};
    Label text = {""};
    setting_format(schema, &monday, &settings, text.text, sizeof text.text);
    return text;
}

static DayKind kind_of(const DayHours *day)
{
    if (day->count == 0)
        return DAY_CLOSED;
    return day->spans[0].close - day->spans[0].open >= MINUTES_PER_DAY ? DAY_ALWAYS : DAY_LIMITED;
}

/* It skips the other end of the span, which would leave no time at all. */
static int stepped_minute(int minute, int step, int other_end)
{
    do
        minute =
            int_wrap((minute / HOURS_STEP_MINUTES + step) * HOURS_STEP_MINUTES, MINUTES_PER_DAY);
    while (minute == other_end % MINUTES_PER_DAY);
    return minute;
}

static void edit_span(const Stage *stage, Form *form, const char *name, HourSpan span)
{
    int opens = form_stepper(form, "opens", tr("Opens"), time_text(span.open).text);
    int closes = form_stepper(form, "closes", tr("Closes"), time_text(span.close).text);
    if (opens != 0)
        span.open = stepped_minute(span.open, opens, span.close);
    if (closes != 0)
        span.close = stepped_minute(span.close, closes, span.open);
    if (opens != 0 || closes != 0)
        form_change(stage, name, span_text(stage, span).text);
}

static void edit_day(const Stage *stage, Form *form, int weekday)
{
    static const char *const kinds[DAY_KINDS] = {TR_IN("opening hours", "All day"),
                                                 TR_IN("opening hours", "At times"),
                                                 TR_IN("opening hours", "Closed")};
    const DayHours *day = &stage->settings->hours.days[weekday];
    Label name = day_setting(weekday);
    int step = form_stepper(form, "open", tr_in("opening hours", "Open"), tr(kinds[kind_of(day)]));
    if (step != 0) {
        Label usual = span_text(stage, (HourSpan){USUAL_OPENING, USUAL_CLOSING});
        const char *values[DAY_KINDS] = {"always", usual.text, "closed"};
        form_change(stage, name.text, values[int_wrap((int)kind_of(day) + step, DAY_KINDS)]);
    }
    if (kind_of(day) == DAY_LIMITED && day->count == 1)
        edit_span(stage, form, name.text, day->spans[0]);
    form_setting(form, name.text, tr("Typed, for a break in the day"));
}

static void tick_hours(void *own, const Stage *stage, Form *form)
{
    int *weekday = own;
    *weekday = int_wrap(*weekday + form_stepper(form, "day", tr("Day"), tr_weekday(*weekday)),
                        DAYS_PER_WEEK);
    edit_day(stage, form, *weekday);
    Label hours;
    if (form_risky(form, "every_day", tr("The same every day"), tr_in("a short button", "Copy"),
                   tr("Replace the other days' hours with these?"))) {
        config_value(stage->service->records->config, day_setting(*weekday).text, hours.text,
                     sizeof hours.text);
        for (int day = 0; day < DAYS_PER_WEEK; day++)
            form_change(stage, day_setting(day).text, hours.text);
    }
    for (int place = 0; place < DAYS_PER_WEEK; place++) {
        int day = tr_weekday_at(place);
        hours_describe_day(&stage->settings->hours, day, hours.text, sizeof hours.text);
        form_figure(form, tr_weekday(day), hours.text);
    }
    page_link(form, &schedules_page, tr("Holidays and quiet times"));
}

const Page hours_page = {"hours", TR_IN("a page of the service menu", "Hours"), ART_SERVICE_MOON,
                         sizeof(int), .tick = tick_hours};

typedef struct {
    bool edited;
    int64_t local;
} NewTime;

static int edit_field(Form *form, const char *id, const char *label, int value)
{
    return form_stepper(form, id, label, label_format("%02d", value).text);
}

static void edit_time(NewTime *wanted, Form *form)
{
    CalendarDate date = calendar_date(wanted->local);
    int months = edit_field(form, "year", tr("Year"), date.year) * MONTHS_PER_YEAR;
    months += form_stepper(form, "month", tr("Month"), tr_month(date.month));
    int seconds = edit_field(form, "day", tr("Day"), date.day) * SECONDS_PER_DAY;
    seconds += edit_field(form, "hour", tr("Hour"), date.hour) * SECONDS_PER_HOUR;
    seconds += edit_field(form, "minute", tr("Minute"), date.minute) * SECONDS_PER_MINUTE;
    if (months == 0 && seconds == 0)
        return;
    int64_t local = calendar_add_months(wanted->local, months) + seconds;
    int year = calendar_date(local).year;
    int years_out = year - int_clamp(year, EARLIEST_YEAR, LATEST_YEAR);
    *wanted = (NewTime){true, calendar_add_months(local, -years_out * MONTHS_PER_YEAR)};
}

static void tick_clock(void *own, const Stage *stage, Form *form)
{
    static const char *const weekdays[DAYS_PER_WEEK] = {
        TR("That is a Monday"),   TR("That is a Tuesday"), TR("That is a Wednesday"),
        TR("That is a Thursday"), TR("That is a Friday"),  TR("That is a Saturday"),
        TR("That is a Sunday")};
    NewTime *wanted = own;
    MachineClock clock = stage->machine->clock;
    if (!wanted->edited)
        wanted->local = calendar_local(clock) / SECONDS_PER_MINUTE * SECONDS_PER_MINUTE;
    edit_time(wanted, form);
    if (form_button(form, "set", tr(weekdays[calendar_weekday(wanted->local)]),
                    tr_in("a short button", "Set clock"))) {
        stage->service->request.action = MACHINE_DO_SET_CLOCK;
        stage->service->request.local_time = wanted->local;
        wanted->edited = false;
    }
    const char *refused = stage->machine->faults[MACHINE_FAULT_REQUEST];
    if (refused[0] != '\0')
        form_message(form, ART_COMMON_WARNING, refused);
    else if (!clock.trusted)
        form_note(form, ART_COMMON_WARNING,
                  tr("Opening hours do not apply until the clock is set."));
    page_link(form, &zone_page, tr("Set this before the clock"));
}

const Page clock_page = {"clock", TR_IN("a page of the service menu", "Clock"), ART_COMMON_CLOCK,
                         sizeof(NewTime), .tick = tick_clock};
