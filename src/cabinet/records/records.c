/* The records at each tick. opening.c has their start and stop, and play_money.c their plays. */
#include "cabinet/records/records.h"

#include "base/hash.h"
#include "base/strings.h"
#include "cabinet/records/rewind.h"
#include "cabinet/records/service_credits.h"
#include "config/currency.h"
#include "lang/mark.h"

/* Not again at each change in the service menu, but only when they differ. */
static void log_bad_settings(Records *records)
{
    const Problems *problems = config_problems(records->config);
    uint64_t hash = HASH_START;
    for (int i = 0; i < problems->count; i++)
        hash = hash_string(hash, problems->lines[i]);
    if (hash != records->logged_problems)
        problems_log(problems);
    records->logged_problems = hash;
}

static void follow_settings(Records *records)
{
    unsigned generation = config_settings(records->config)->generation;
    if (generation == records->settings_generation)
        return;
    records->settings_generation = generation;
    log_bad_settings(records);
    settings_memory_update(&records->settings_memory, records->config, records->store);
    settings_watch_compare(&records->settings_watch, &records->audit, records->config,
                           records->till.purse, records->now_us);
}

static void note_clearing(Records *records, AuditKind kind, const char *why)
{
    const Purse *purse = &records->till.purse;
    audit_note(&records->audit, kind,
               /* Translators: in the audit trail, credits that were cleared; %s says why. */
               purse->remainder > 0 ? TR_MESSAGE("credits: %lld and a part of one (%s)")
                                    : TR_MESSAGE("credits: %lld (%s)"),
               (long long)purse->credits, why);
}

/* The file was found damaged while running. Memory has nearly all of it, so it is written again. */
static void save_all(Records *records)
{
    if (records->books.current.value[BOOK_GAPS] == 0)
        books_add(&records->books, BOOK_GAPS, 1);
    settings_memory_save_all(&records->settings_memory, records->config, records->store);
    till_save(&records->till);
    meter_save(&records->meter);
    books_save_all(&records->books, records->store);
    scores_save_all(&records->scores);
    profiles_save_all(&records->profiles);
    saved_play_save_all(&records->play, records->store);
    shelves_save_all(&records->shelves);
    tournaments_save_all(&records->tournaments);
    audit_save_all(&records->audit);
    store_clear(records->store, STORE_MARKS);
    guard_save(&records->guard, &records->audit);
    watch_save_all(&records->watch, &records->audit);
    settings_watch_save_all(&records->settings_watch, &records->audit);
    records->extension->save_all(records->extra);
    upkeep_save_all(&records->upkeep, records->store);
}

void records_exchange(Records *records)
{
    if (store_collect(records->store))
        save_all(records);
    follow_settings(records);
    books_follow_rates(&records->books, records->store, config_settings(records->config));
    upkeep_save_books(&records->upkeep, &records->books, records->store);
    store_commit(records->store, records->now_us);
    till_show_durable(&records->till);
}

/* Returns how long it is since the last tick. */
static int64_t pass_time(Records *records, const MachineReport *report)
{
    int64_t elapsed_us = records->ticking ? report->now_us - records->now_us : 0;
    records->now_us = report->now_us;
    records->clock = report->clock;
    books_set_clock(&records->books, report->clock, &config_settings(records->config)->books);
    if (!records->ticking)
        books_start(&records->books, records->store);
    records->ticking = true;
    upkeep_pass_time(&records->upkeep, &records->books, elapsed_us);
    audit_set_clock(&records->audit, report->clock);
    bool moved = watch_clock(&records->watch, &records->audit, report->now_us);
    guard_pass_time(&records->guard, &records->audit, elapsed_us, records_staff_day(records),
                    moved);
    return elapsed_us;
}

static void back_up(Records *records)
{
    upkeep_back_up(&records->upkeep, &records->books, records->store,
                   calendar_day(calendar_local(records->clock)));
}

static void note_collection(Records *records)
{
    const Book *book = books_collected(&records->books);
    const PeriodRow *period = &book->period;
    char due[CURRENCY_TEXT_SIZE];
    char counted[CURRENCY_TEXT_SIZE];
    currency_format(period->currency, book_cash(book), due, sizeof due);
    currency_format(period->currency, period->counted, counted, sizeof counted);
    audit_note(&records->audit, AUDIT_COLLECTION,
               period->ending == ENDED_BY_CURRENCY
                   ? TR_MESSAGE("period %lld, cash due %s, closed by a change of currency")
               : period->is_counted ? TR_MESSAGE("period %lld, cash due %s, counted %s")
                                    : TR_MESSAGE("period %lld, cash due %s, not counted"),
               (long long)period->number, due, counted);
    back_up(records);
}

/* Before the coins, or one that comes at the start would renew what expired while it was off. */
static void expire_credits(Records *records, const MachineReport *report)
{
    if (!till_has_expired(&records->till, report) || records->play.exists)
        return;
    note_clearing(records, AUDIT_EXPIRY, TR_MESSAGE("unused"));
    till_clear_credits(&records->till);
}

void records_tick(Records *records, const MachineReport *report)
{
    /* What opening wrote has had the time that the display took to open. */
    if (!records->ticking) {
        records_drain(records);
        till_start(&records->till);
    }
    int64_t elapsed_us = pass_time(records, report);
    follow_settings(records);
    if (till_follow_pricing(&records->till, report->clock))
        note_collection(records);
    expire_credits(records, report);
    till_read_coins(&records->till, report);
    watch_till(&records->watch, &records->audit, &records->till);
    meter_tick(&records->meter, report, elapsed_us);
    tickets_tick(&records->tickets, report, elapsed_us);
    records->extension->tick(records->extra, report->now_us);
    if (!records->play.exists && records_settled(records) &&
        upkeep_backup_is_due(&records->upkeep, calendar_day(calendar_local(records->clock))))
        back_up(records);
    records_exchange(records);
}

void records_drain(Records *records)
{
    do
        records_exchange(records);
    while (store_wait(records->store));
}

bool records_settled(const Records *records)
{
    for (int slot = 0; slot < SETTINGS_COIN_SLOTS; slot++) {
        const CoinSwitch *coin = &records->till.switches[slot];
        if (coin->phase != SWITCH_RESTING && !coin->jammed)
            return false;
    }
    return store_settled(records->store, store_change_count(records->store));
}

const char *records_refusal(const Records *records)
{
    return store_health(records->store) == STORE_REFUSED ? store_fault(records->store) : NULL;
}

void records_clear_credits(Records *records, const char *why)
{
    note_clearing(records, AUDIT_CLEARING, why);
    till_clear_credits(&records->till);
}

bool records_may_collect(const Records *records)
{
    return store_health(records->store) == STORE_WORKING && !records->till.on_trial;
}

void records_collect(Records *records, int64_t counted)
{
    books_collect(&records->books, records->store, counted);
    rewind_forget_fault(records);
    note_collection(records);
}
