/* Loading the records at a start, with any restore that waits, and putting them away. */
#include "cabinet/records/opening.h"

#include "base/log.h"
#include "base/memory.h"
#include "cabinet/records/rewind.h"
#include "cabinet/records/staged_restore.h"
#include "config/encoding.h"
#include "lang/mark.h"

void opening_load_row(void *user, const StoreRow *row)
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
    if (row->table == STORE_FACTS && string_equal(row->fact.name, FACT_RESTORE_FAULT)) {
        error_set(&records->restore_fault, "%s", row->fact.text);
        encoding_make_printable(records->restore_fault.text);
    }
}

void opening_prepare(Records *records, Config *config, const RecordsExtension *extension)
{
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
}

void opening_release(Records *records)
{
    records->extension->destroy(records->extra);
    audit_free(&records->audit);
    tournaments_free(&records->tournaments);
    profiles_free(&records->profiles);
    books_free(&records->books);
}

void opening_start(Records *records, Store *store, const Replaced *replaced)
{
    records->store = records->till.store = records->scores.store = store;
    records->profiles.store = records->shelves.store = store;
    records->tournaments.store = records->audit.store = records->tickets.store = store;
    records->audit.clock = replaced->clock;
    watch_version(&records->watch, &records->audit, !records->upkeep.cabinet_id[0]);
    records->extension->start(records->extra, store, store_folder(store));
    held_start(&records->till.held, store);
    till_agree_with_books(&records->till);
    rewind_catch_up(records, replaced);
    meter_start(&records->meter, &records->till);
    /* With no game to come back to, the guest has gone. */
    if (!records->play.exists)
        profiles_sign_out(&records->profiles);
    upkeep_start(&records->upkeep, &records->books, store);
}

static void destroy(Records *records)
{
    opening_release(records);
    free(records);
}

/* NULL if the folder is in use. */
static Records *load(const char *state_folder, Config *config, const RecordsExtension *extension,
                     const Replaced *replaced)
{
    Records *records = memory_zeroed(sizeof *records);
    opening_prepare(records, config, extension);
    Store *store = store_open(state_folder, opening_load_row, records);
    if (!store) {
        destroy(records);
        return NULL;
    }
    opening_start(records, store, replaced);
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

/* The backup is kept until all of it has landed, so after a power cut it begins again. */
static Records *load_staged(const char *state_folder, const StagedRestore *staged, Config *config,
                            const RecordsExtension *extension)
{
    Error error;
    Replaced replaced = records_before_restore(state_folder);
    replaced.backup = label_format(TR_MESSAGE("from a USB stick"));
    bool installed = archive_restore(state_folder, staged->file.text, &error);
    Records *records = load_with_settings(state_folder, config, extension, &replaced);
    if (!records)
        return NULL;
    /* Opening finishes a restore that had failed half-way. */
    bool restored = installed || records->upkeep.restored;
    if (!restored)
        error_set(&records->restore_fault, TR_MESSAGE("The backup was not restored: %s"),
                  error.text);
    else if (!staged_restore_settings(state_folder, config, &error))
        error_set(&records->restore_fault,
                  TR_MESSAGE("Not all of the backup's settings were restored: %s"), error.text);
    store_request_backup(records->store);
    store_put_text(records->store, FACT_RESTORE_FAULT, records->restore_fault.text);
    staged_restore_mark_done(staged, records->store);
    records_drain(records);
    if (!staged->id[0] || store_health(records->store) != STORE_FAILING)
        staged_restore_forget(state_folder);
    return records;
}

Records *records_open(const char *state_folder, Config *config, const RecordsExtension *extension)
{
    StagedRestore staged;
    Records *records = staged_restore_find(state_folder, &staged)
                           ? load_staged(state_folder, &staged, config, extension)
                           : load_with_settings(state_folder, config, extension, &(Replaced){0});
    if (!records)
        return NULL;
    records->till.terms = terms_at(config_settings(config), records->clock);
    /* A crash must be on record before the saved game gets the chance to cause another. */
    if (records->play.exists && store_crashes(records->store) > 0) {
        records->play.row.crashes += store_crashes(records->store);
        saved_play_save_row(&records->play, records->store);
    }
    records_exchange(records);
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
