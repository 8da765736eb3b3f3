#include <string.h>

#include "config/currency.h"
#include "config/schedules.h"
#include "config/setup.h"
#include "lang/mark.h"

static bool same_bonus(const BonusList *a, const BonusList *b)
{
    return a->count == b->count &&
           memcmp(a->deals, b->deals, (size_t)a->count * sizeof(Bonus)) == 0;
}

static bool same_times(const Schedule *a, const Schedule *b)
{
    return a->days == b->days && a->dates.count == b->dates.count &&
           a->hours.count == b->hours.count &&
           memcmp(a->dates.spans, b->dates.spans, (size_t)a->dates.count * sizeof(DateSpan)) == 0 &&
           memcmp(a->hours.spans, b->hours.spans, (size_t)a->hours.count * sizeof(HourSpan)) == 0;
}

static bool same_deal(const Schedule *a, const Schedule *b)
{
    return a->has_mode == b->has_mode && a->has_price == b->has_price &&
           a->has_bonus == b->has_bonus && (!a->has_mode || a->mode == b->mode) &&
           (!a->has_price || a->price == b->price) &&
           (!a->has_bonus || same_bonus(&a->bonus, &b->bonus)) && same_times(a, b);
}

/* The next schedule that bears on the price, or NULL. */
static const Schedule *next_deal(const Timetable *timetable, int *at)
{
    while (*at < timetable->count) {
        const Schedule *schedule = &timetable->list[(*at)++];
        if (schedule->has_mode || schedule->has_price || schedule->has_bonus)
            return schedule;
    }
    return NULL;
}

static bool same_deals(const Timetable *a, const Timetable *b)
{
    for (int at_a = 0, at_b = 0;;) {
        const Schedule *first = next_deal(a, &at_a), *second = next_deal(b, &at_b);
        if (!first || !second)
            return first == second;
        if (!same_deal(first, second))
            return false;
    }
}

static bool charges(const PricingMemory *terms)
{
    return terms->has_pricing
               ? terms->pricing.mode == CREDITS_COIN || timetable_charges(&terms->timetable)
               : terms->hinted;
}

const char *setup_warning(const PricingMemory *now, const PricingMemory *next)
{
    const Pricing *present = &now->pricing, *coming = &next->pricing;
    if (!charges(now))
        return NULL;
    /* Translators: in these five, "it" is a backup or a set-up that is about to be loaded. */
    if (!charges(next))
        return TR_MESSAGE("It is set to free play.");
    if (!now->has_pricing || !next->has_pricing)
        return NULL;
    if (!currency_same(present->currency, coming->currency))
        return TR_MESSAGE("It is in another currency.");
    bool cheaper = coming->price < present->price ||
                   (coming->mode == CREDITS_FREE && present->mode != coming->mode);
    for (int game = 0; game < SETTINGS_MAX_GAMES; game++)
        cheaper |=
            next->game_credits[game] >= 0 && next->game_credits[game] < now->game_credits[game];
    if (cheaper)
        return TR_MESSAGE("It makes play cheaper.");
    if (memcmp(present->coin, coming->coin, sizeof present->coin) != 0 ||
        memcmp(present->kind, coming->kind, sizeof present->kind) != 0)
        return TR_MESSAGE("It counts coins, notes or cards differently.");
    if ((coming->bonus.count > 0 && !same_bonus(&present->bonus, &coming->bonus)) ||
        !same_deals(&now->timetable, &next->timetable))
        return TR_MESSAGE("It has other deals, which may make play cheaper or free.");
    return NULL;
}
