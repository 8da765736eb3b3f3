#include "cabinet/audit/watch.h"

#include <stdlib.h>

#include "cabinet/time/calendar.h"
#include "config/currency.h"
#include "lang/mark.h"
#include "version.h"

enum { LEAST_JUMP_SECONDS = 120, ANSWER_US = 30 * US_PER_SECOND };

static const char MARK_VERSION[] = "version";
static const char MARK_DEAL[] = "deal";

void watch_load(Watch *watch, const StoreRow *row)
{
    if (audit_is_mark(row, MARK_VERSION))
        watch->version = label_format("%s", row->fact.text);
    else if (audit_is_mark(row, MARK_DEAL))
        watch->deal = label_format("%s", row->fact.text);
}

void watch_save_all(const Watch *watch, Audit *audit)
{
    audit_put_mark(audit, MARK_VERSION, 0, watch->version.text);
    audit_put_mark(audit, MARK_DEAL, 0, watch->deal.text);
}

void watch_version(Watch *watch, Audit *audit, bool is_new)
{
    if (string_equal(watch->version.text, SPUDCADE_VERSION))
        return;
    if (!is_new)
        audit_note(audit, AUDIT_UPDATE, TR_MESSAGE("version %s -> %s"),
                   watch->version.text[0] ? watch->version.text : TR_MESSAGE("(earlier)"),
                   SPUDCADE_VERSION);
    watch->version = label_format("%s", SPUDCADE_VERSION);
    watch_save_all(watch, audit);
}

static void note_clock(Audit *audit, int64_t from, int64_t to, const char *how)
{
    char before[CALENDAR_TEXT_SIZE];
    char after[CALENDAR_TEXT_SIZE];
    calendar_format(from, before, sizeof before);
    calendar_format(to, after, sizeof after);

    /* Translators: the time before and after, and how it came to change. */
    audit_note(audit, AUDIT_CLOCK, TR_MESSAGE("%s -> %s (%s)"), before, after, how);
}

void watch_setting_of_clock(Watch *watch, Audit *audit, int64_t local_time)
{
    note_clock(audit, calendar_local(audit->clock), local_time, TR_MESSAGE("service menu"));
    watch->asked_until_us = watch->now_us + ANSWER_US;
}

/* All that is known of the time while it was off is that it cannot have run backwards. */
static void check_against_trail(Audit *audit)
{
    for (int i = audit->count - 1; i >= 0; i--) {
        const AuditRow *row = &audit->rows[i];
        if (!row->trusted || row->utc == audit->clock.utc)
            continue;
        if (row->utc > audit->clock.utc + LEAST_JUMP_SECONDS)
            note_clock(audit, row->utc + row->utc_offset, calendar_local(audit->clock),
                       TR_MESSAGE("put back while the cabinet was off"));
        return;
    }
}

bool watch_clock(Watch *watch, Audit *audit, int64_t now_us)
{
    MachineClock before = watch->clock, clock = audit->clock;
    int64_t expected = calendar_local(before) + (now_us - watch->now_us) / US_PER_SECOND;
    bool jumped = llabs(calendar_local(clock) - expected) > LEAST_JUMP_SECONDS;
    watch->clock = clock;
    watch->now_us = now_us;
    if (now_us < watch->asked_until_us && jumped) {
        watch->asked_until_us = 0;
        return true;
    }
    if (clock.trusted && !before.trusted)
        check_against_trail(audit);
    else if (jumped && before.trusted)
        note_clock(audit, expected, calendar_local(clock),
                   clock.utc_offset == before.utc_offset
                       ? TR_MESSAGE("by the system")
                       : TR_MESSAGE("summer time or the time zone"));
    return jumped && before.trusted && clock.utc_offset == before.utc_offset;
}

static Label describe_deal(const Terms *terms)
{
    char price[CURRENCY_TEXT_SIZE];
    if (!terms->deal)
        return (Label){""};
    if (terms->pricing.mode == CREDITS_FREE)
        return label_format(TR_MESSAGE("%.99s, free play"), terms->deal->title);
    currency_format(terms->pricing.currency, terms->pricing.price, price, sizeof price);
    return label_format(TR_MESSAGE("%.99s, %s a credit"), terms->deal->title, price);
}

static void watch_deal(Watch *watch, Audit *audit, const Terms *terms)
{
    Label deal = describe_deal(terms);
    if (string_equal(deal.text, watch->deal.text))
        return;
    if (deal.text[0])
        audit_note(audit, AUDIT_SCHEDULE, TR_MESSAGE("begins: %s"), deal.text);
    else
        audit_note(audit, AUDIT_SCHEDULE, TR_MESSAGE("ends: %s"), watch->deal.text);
    watch->deal = deal;
    watch_save_all(watch, audit);
}

static Label with_slot(Label others, int slot, int pulses)
{
    /* Translators: a count of pulses, and an input's name. Keep "coin%d". */
    Label own = label_format(TR_MESSAGE("%d on coin%d"), pulses, slot + 1);
    if (!others.text[0])
        return own;
    return label_format(TR_MESSAGE("%s, %d on coin%d"), others.text, pulses, slot + 1);
}

static void watch_coin_test(Watch *watch, Audit *audit, const Till *till)
{
    if (!till->testing) {
        watch->test_serial = 0;
        return;
    }
    int pulses = 0;
    Label slots = {""};
    for (int slot = 0; slot < SETTINGS_COIN_SLOTS; slot++) {
        pulses += till->test_pulses[slot];
        if (till->test_pulses[slot] > 0)
            slots = with_slot(slots, slot, till->test_pulses[slot]);
    }
    Label detail =
        label_format(TR_MESSAGE("pulses: %s"), pulses > 0 ? slots.text : TR_MESSAGE("none"));
    /* The wizard counts afresh at each step. */
    if (pulses < watch->test_pulses)
        watch->test_serial = 0;
    if (watch->test_serial == 0 ||
        (pulses > watch->test_pulses && !audit_amend(audit, watch->test_serial, detail.text)))
        watch->test_serial = audit_note(audit, AUDIT_COIN_TEST, "%s", detail.text);
    watch->test_pulses = pulses;
}

void watch_till(Watch *watch, Audit *audit, const Till *till)
{
    watch_deal(watch, audit, &till->terms);
    watch_coin_test(watch, audit, till);
}
