#include "cabinet/records/records.h"

#include "base/hash.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/strings.h"
#include "cabinet/records/rewind.h"
#include "cabinet/records/service_credits.h"
#include "cabinet/records/staged_restore.h"
#include "config/currency.h"
#include "lang/mark.h"

static void load_row(void *user, const StoreRow *row)
{
    Records *records = user;
    upkeep_load(&records->upkeep, row);
    settings_memory_load(&records->settings_memory, records->config, row);
    till_load(&records->till, row);
    meter_load(&records->meter, row);
    books_load(&records->books, row);
    scores_load(&records->scores, row);
    profiles_load(&records->profiles, row);
    saved_play_load(&records->play, config_schema(records->config), row);
    shelves_load(&records->shelves, row);
    tournaments_load(&records->tournaments, row);
    audit_load(&records->audit, row);
    guard_load(&records->guard, row);
    watch_load(&records->watch, row);
    settings_watch_load(&records->settings_watch, row);
    records->extension->load(records->extra, row);
}

static Records *create(Config *config, const RecordsExtension *extension)
{
    Records *records = memory_zeroed(sizeof *records);
    records->config = config;
    books_init(&records->books, config_schema(config));
    profiles_init(&records->profiles, config);
    records->till = (Till){.settings = config_settings(config), .books = &records->books};
    records->tickets = (Tickets){.settings = config_settings(config), .books = &records->books};
    records->shelves.schema = records->tournaments.schema = config_schema(config);
    records->scores.config = config;
    records->scores.clock = records->profiles.clock = &records->clock;
    records->profiles.now_us = &records->now_us;
    records->extension = extension;
    records->extra = extension->create(records);
    return records;
}

static void destroy(Records *records)
{
    records->extension->destroy(records->extra);
    audit_free(&records->audit);
    tournaments_free(&records->tournaments);
    profiles_free(&records->profiles);
    books_free(&records->books);
    free(records);
}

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

/* NULL if the folder is in use. */
static Records *load(const char *state_folder, Config *config, const RecordsExtension *extension,
                     const Replaced *replaced)
{
    Records *records = create(config, extension);
    Store *store = store_open(state_folder, load_row, records);
    if (!store) {
        destroy(records);
        return NULL;
    }
    records->store = records->till.store = records->scores.store = store;
    records->profiles.store = records->shelves.store = store;
    records->tournaments.store = records->audit.store = records->tickets.store = store;
    records->audit.clock = replaced->clock;
    watch_version(&records->watch, &records->audit, !records->upkeep.cabinet_id[0]);
    records->extension->start(records->extra, store, state_folder);
    held_start(&records->till.held, store);
    till_agree_with_books(&records->till);
    rewind_catch_up(records, replaced);
    meter_start(&records->meter, &records->till);
    /* With no game to come back to, the guest has gone. */
    if (!records->play.exists)
        profiles_sign_out(&records->profiles);
    upkeep_start(&records->upkeep, &records->books, store);
    return records;
}

static Records *load_with_settings(const char *state_folder, Config *config,
                                   const RecordsExtension *extension, const Replaced *replaced)
{
    Records *records = load(state_folder, config, extension, replaced);
    if (records)
        settings_memory_recall(&records->settings_memory, config);
    return records;
}

/* The backup is forgotten only once all of it has landed, so after a power cut it begins again. */
static Records *load_staged(const char *state_folder, const char *backup, Config *config,
                            const RecordsExtension *extension)
{
    Error error;
    Replaced replaced = records_before_restore(state_folder);
    replaced.backup = label_format(TR_MESSAGE("from a USB stick"));
    bool restored = archive_restore(state_folder, backup, &error);
    Records *records = load_with_settings(state_folder, config, extension, &replaced);
    if (!records)
        return NULL;
    if (!restored)
        error_set(&records->restore_fault, TR_MESSAGE("The backup was not restored: %s"),
                  error.text);
    else if (!staged_restore_settings(state_folder, config, &error))
        error_set(&records->restore_fault,
                  TR_MESSAGE("Not all of the backup's settings were restored: %s"), error.text);
    store_request_backup(records->store);
    records_drain(records);
    staged_restore_forget(state_folder);
    return records;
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

static void exchange_with_store(Records *records)
{
    if (store_collect(records->store))
        save_all(records);
    follow_settings(records);
    books_follow_rates(&records->books, records->store, config_settings(records->config));
    upkeep_save_books(&records->upkeep, &records->books, records->store);
    store_commit(records->store, records->now_us);
    till_show_durable(&records->till);
}

Records *records_open(const char *state_folder, Config *config, const RecordsExtension *extension)
{
    Path staged = staged_restore_find(state_folder);
    Records *records = staged.text[0]
                           ? load_staged(state_folder, staged.text, config, extension)
                           : load_with_settings(state_folder, config, extension, &(Replaced){0});
    if (!records)
        return NULL;
    records->till.terms = terms_at(config_settings(config), records->clock);
    /* A crash must be on record before the saved game gets the chance to cause another. */
    if (records->play.exists && store_crashes(records->store) > 0) {
        records->play.row.crashes += store_crashes(records->store);
        saved_play_save_row(&records->play, records->store);
    }
    exchange_with_store(records);
    return records;
}

void records_finish_restore(const char *state_folder, Config *config,
                            const RecordsExtension *extension, const Replaced *replaced)
{
    Records *records = load(state_folder, config, extension, replaced);
    if (!records)
        return;
    upkeep_stop(&records->upkeep, &records->books, records->store);
    store_request_backup(records->store);
    store_commit(records->store, 0);
    store_wait(records->store);
    store_close(records->store);
    destroy(records);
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
    if (!records->ticking)
        records_drain(records);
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
    exchange_with_store(records);
}

void records_drain(Records *records)
{
    do
        exchange_with_store(records);
    while (store_wait(records->store));
}

void records_close(Records *records)
{
    if (!records)
        return;
    records_drain(records);
    if (records->play.exists)
        saved_play_save_row(&records->play, records->store);
    upkeep_stop(&records->upkeep, &records->books, records->store);
    store_hurry(records->store);
    records_drain(records);
    if (store_health(records->store) == STORE_FAILING)
        log_error("stopping with records that could not be written");
    store_close(records->store);
    destroy(records);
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

static void note_payment(Records *records, int players)
{
    SavedPlay *play = &records->play;
    play->row.credits = (int64_t)players * till_cost(&records->till, play->game);
    play->row.paid_at_ms = play->age_us / US_PER_MS;
}

static bool begin_play(Records *records, int game, const PlaySnapshot *first, ScoreId earlier,
                       int players)
{
    SavedPlay *play = &records->play;
    REQUIRE(!play->exists);
    if (!till_pay_for(&records->till, game, players))
        return false;
    play->exists = true;
    play->game = game;
    play->age_us = 0;
    play->row = (PlayRow){.profile = records->profiles.current, .visit_score = earlier};
    string_copy(play->row.game, sizeof play->row.game,
                config_schema(records->config)->game_ids[game]);
    note_payment(records, players);
    saved_play_set_untouched(play, records->store, true);
    saved_play_update(play, records->store, first);

    int64_t local = calendar_local(records->clock);
    books_add(&records->books, BOOK_PLAYS + game, players);
    books_add(&records->books, BOOK_PLAYS_BY_HOUR + calendar_hour(local), players);
    books_add(&records->books, BOOK_PLAYS_BY_WEEKDAY + calendar_weekday(local), players);
    return true;
}

bool records_begin_play(Records *records, int game, const PlaySnapshot *first, ScoreId earlier)
{
    return begin_play(records, game, first, earlier, 1);
}

bool records_begin_match(Records *records, int game, const PlaySnapshot *first, int players)
{
    if (!begin_play(records, game, first, 0, players))
        return false;
    books_add(&records->books, BOOK_MATCHES + game, 1);
    return true;
}

bool records_extend_play(Records *records)
{
    REQUIRE(records->play.exists);
    if (!till_pay(&records->till, records->play.game))
        return false;
    note_payment(records, 1);
    saved_play_save_row(&records->play, records->store);
    return true;
}

ScoreId records_end_play(Records *records, const NewScore *score, bool refund)
{
    SavedPlay *play = &records->play;
    REQUIRE(play->exists);
    if (refund && play->row.credits > 0)
        till_refund(&records->till, play->game, play->row.credits);
    saved_play_drop(play, records->store);
    return play->game < 0 ? 0
                          : scores_add(&records->scores, play->game, score, play->row.visit_score,
                                       records->upkeep.cabinet_id);
}

void records_withdraw_entry(Records *records, EntryId id)
{
    const Round *round;
    const Entry *entry = tournaments_find(&records->tournaments, id, &round);
    if (entry && !round->row.closed)
        records->extension->return_ticket(records->extra, entry->row.ticket);
    tournaments_delete_entry(&records->tournaments, id);
}

void records_refund_entry(Records *records)
{
    const Entry *entry =
        tournaments_find(&records->tournaments, records->tournaments.playing, NULL);
    if (entry && entry->row.ticket != 0)
        records_withdraw_entry(records, entry->row.serial);
}

void records_clear_credits(Records *records, const char *why)
{
    note_clearing(records, AUDIT_CLEARING, why);
    till_clear_credits(&records->till);
}

void records_collect(Records *records, int64_t counted)
{
    books_collect(&records->books, records->store, counted);
    note_collection(records);
}
