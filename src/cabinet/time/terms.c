#include "cabinet/time/terms.h"

#include "base/strings.h"
#include "cabinet/time/calendar.h"
#include "cabinet/time/dates.h"
#include "cabinet/time/hours.h"
#include "lang/tr.h"

static bool span_has(DateSpan span, CalendarDate today)
{
    int day = setting_date_in_year((SettingDate){0, today.month, today.day});
    bool begun = day >= setting_date_in_year(span.first);
    bool unfinished = day <= setting_date_in_year(span.last);
    if (span.first.year)
        return today.year >= span.first.year + !begun && today.year <= span.last.year - !unfinished;
    bool wraps = setting_date_in_year(span.last) < setting_date_in_year(span.first);
    return wraps ? begun || unfinished : begun && unfinished;
}

static bool begins_on(const Schedule *schedule, int64_t local)
{
    bool dated = schedule->dates.count == 0;
    for (int i = 0; i < schedule->dates.count && !dated; i++)
        dated = span_has(schedule->dates.spans[i], calendar_date(local));
    return dated && (!schedule->days || (schedule->days & (1 << calendar_weekday(local))));
}

static bool is_on(const Schedule *schedule, int64_t local)
{
    int minute = calendar_minute(local);
    return (hours_cover(&schedule->hours, minute) && begins_on(schedule, local)) ||
           (hours_cover(&schedule->hours, minute + MINUTES_PER_DAY) &&
            begins_on(schedule, local - SECONDS_PER_DAY));
}

/* Whether some deal in the list gives that many credits for no more money. */
static bool matches(const BonusList *list, Bonus deal)
{
    for (int i = 0; i < list->count; i++) {
        if (list->deals[i].money <= deal.money && list->deals[i].credits >= deal.credits)
            return true;
    }
    return false;
}

static bool is_cheaper(const Pricing *pricing, const Pricing *usual)
{
    bool cheaper = pricing->mode == CREDITS_FREE || pricing->price < usual->price;
    for (int i = 0; i < pricing->bonus.count; i++) {
        Bonus deal = pricing->bonus.deals[i];
        cheaper |=
            (int64_t)deal.credits * pricing->price > deal.money && !matches(&usual->bonus, deal);
    }
    return cheaper && usual->mode == CREDITS_COIN;
}

static void apply(Terms *terms, const Schedule *schedule)
{
    Pricing before = terms->pricing;
    if (schedule->has_mode)
        terms->pricing.mode = schedule->mode;
    if (schedule->has_price)
        terms->pricing.price = schedule->price;
    if (schedule->has_bonus)
        terms->pricing.bonus = schedule->bonus;
    if (schedule->has_volume)
        terms->volume = schedule->volume;
    if (schedule->has_attract_sound)
        terms->attract_sound = schedule->attract_sound;
    if (schedule->has_closed)
        terms->open = !schedule->closed;
    if (is_cheaper(&terms->pricing, &before))
        terms->deal = schedule;
}

/* Otherwise pulling the plug, which loses the time, would dodge a weekend's price. */
static void apply_if_dearer(Pricing *pricing, const Schedule *schedule)
{
    if (schedule->has_mode && schedule->mode == CREDITS_COIN)
        pricing->mode = CREDITS_COIN;
    if (schedule->has_price)
        pricing->price = int_max(pricing->price, schedule->price);
    BonusList kept = {0};
    for (int i = 0; i < pricing->bonus.count; i++) {
        if (!schedule->has_bonus || matches(&schedule->bonus, pricing->bonus.deals[i]))
            kept.deals[kept.count++] = pricing->bonus.deals[i];
    }
    pricing->bonus = kept;
}

/* The usual price, unless nobody is ever charged that: a cabinet may be free but for a schedule. */
static int plain_price(const Settings *settings)
{
    const Pricing *usual = &settings->credits.pricing;
    int price = 0;
    for (int i = 0; i < settings->timetable.count && usual->mode == CREDITS_FREE; i++) {
        const Schedule *schedule = &settings->timetable.list[i];
        if (schedule->has_mode && schedule->mode == CREDITS_COIN)
            price = int_max(price, schedule->has_price ? schedule->price : usual->price);
    }
    return price ? price : usual->price;
}

Terms terms_at(const Settings *settings, MachineClock clock)
{
    int64_t local = calendar_local(clock);
    Terms terms = {settings->credits.pricing, settings->audio.volume, settings->attract.sound,
                   .open = !clock.trusted || hours_open(&settings->hours, local)};
    if (!clock.trusted)
        terms.pricing.price = plain_price(settings);
    for (int i = 0; i < settings->timetable.count; i++) {
        const Schedule *schedule = &settings->timetable.list[i];
        if (!clock.trusted)
            apply_if_dearer(&terms.pricing, schedule);
        else if (is_on(schedule, local))
            apply(&terms, schedule);
    }
    if (!is_cheaper(&terms.pricing, &settings->credits.pricing))
        terms.deal = NULL;
    return terms;
}

bool terms_are_constant(const Settings *settings)
{
    return !hours_limited(&settings->hours) && settings->timetable.count == 0;
}

/* The first minute after `local` at which the terms may differ. */
static int64_t next_change(const Settings *settings, int64_t local)
{
    int minute = calendar_minute(local);
    int next = MINUTES_PER_DAY;
    for (int day = 0; day < DAYS_PER_WEEK; day++)
        next = int_min(next, hours_next_edge(&settings->hours.days[day], minute));
    for (int i = 0; i < settings->timetable.count; i++)
        next = int_min(next, hours_next_edge(&settings->timetable.list[i].hours, minute));
    return calendar_day(local) * SECONDS_PER_DAY + (int64_t)next * SECONDS_PER_MINUTE;
}

static Terms terms_at_local(const Settings *settings, int64_t local)
{
    return terms_at(settings, (MachineClock){.utc = local, .trusted = true});
}

void terms_describe_deal(const Settings *settings, MachineClock clock, char *out, size_t size)
{
    const Schedule *deal = terms_at(settings, clock).deal;
    string_copy(out, size, deal ? deal->title : "");
    int64_t now = calendar_local(clock);
    for (int64_t at = next_change(settings, now); deal && at < now + SECONDS_PER_DAY;
         at = next_change(settings, at)) {
        if (terms_at_local(settings, at).deal != deal) {
            int minute = calendar_minute(at);
            if (minute == 0)
                /* Translators: the name of an offer, such as "Happy hour". */
                string_format(out, size, tr("%s until midnight"), deal->title);
            else
                /* Translators: the name of an offer, and a time of day. */
                string_format(out, size, tr("%s until %s"), deal->title, tr_time(minute).text);
            return;
        }
    }
}

static const char *const OPENS_ON[DAYS_PER_WEEK] = {
    TR("Opens on Monday at %s"),   TR("Opens on Tuesday at %s"), TR("Opens on Wednesday at %s"),
    TR("Opens on Thursday at %s"), TR("Opens on Friday at %s"),  TR("Opens on Saturday at %s"),
    TR("Opens on Sunday at %s")};

void terms_describe_opening(const Settings *settings, MachineClock clock, char *out, size_t size)
{
    int64_t at = calendar_local(clock);
    int64_t today = calendar_day(at);
    do
        at = next_change(settings, at);
    while (calendar_day(at) <= today + DAYS_PER_WEEK && !terms_at_local(settings, at).open);
    int64_t ahead = calendar_day(at) - today;
    Label time = tr_time(calendar_minute(at));
    if (ahead == 0)
        string_format(out, size, tr("Opens at %s"), time.text);
    else if (ahead == 1)
        string_format(out, size, tr("Opens tomorrow at %s"), time.text);
    else if (ahead <= DAYS_PER_WEEK)
        string_format(out, size, tr(OPENS_ON[calendar_weekday(at)]), time.text);
    else
        out[0] = '\0';
}
