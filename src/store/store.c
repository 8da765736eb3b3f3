#include "store/store.h"

#include "base/log.h"
#include "base/memory.h"
#include "base/strings.h"
#include "lang/mark.h"
#include "store/crash_mark.h"
#include "store/fleeting.h"
#include "store/key.h"
#include "store/worker.h"

enum { RETRY_US = 2000000 };

struct Store {
    Writer writer;
    Worker worker;
    int crash_folder;
    int crashes;
    char key[STORE_ID_SIZE];

    Job next, sent; /* the worker has `sent` while `busy` */
    bool busy;
    uint64_t changes, changes_sent, changes_landed;
    int64_t retry_at_us;

    StoreHealth health;
    Error fault;
    Error fleeting; /* a fault of its own, since writing goes on */
};

static void note_health(Store *store, const JobResult *result)
{
    StoreHealth before = store->health;
    /* Changes have been thrown away since, and nothing may have been loaded. */
    if (before == STORE_REFUSED)
        return;
    if (result->outcome == JOB_FAILED) {
        store->health = STORE_FAILING;
        error_set(&store->fault,
                  TR_MESSAGE("Storage cannot be written (%s). Records wait in memory."),
                  result->error.text);
    } else if (result->outcome == JOB_NEWER) {
        store->health = STORE_REFUSED;
        error_set(&store->fault,
                  TR_MESSAGE("The stored data is from a newer release of Spudcade. Install "
                             "that release, or restore a backup."));
    } else if (result->outcome == JOB_UNREAD) {
        store->health = STORE_REFUSED;
        error_set(
            &store->fault,
            TR_MESSAGE(
                "The stored data cannot be read (%s). Mend that and restart, or restore a backup."),
            result->error.text);
    } else {
        store->health = STORE_WORKING;
        store->fault.text[0] = '\0';
    }
    if (store->health != before && store->health == STORE_WORKING)
        log_info("storage is working again");
    else if (store->health != before)
        log_error("%s", store->fault.text);
}

Store *store_open(const char *folder, StoreRowHandler load, void *user)
{
    Folder state = folder_at(folder, schema_current());
    Error error;
    if (folder_lock(&state, &error) == FOLDER_IN_USE)
        return NULL;
    Store *store = memory_zeroed(sizeof *store);
    store->writer.folder = state;
    store->crash_folder = state.lock;
    store->crashes = state.lock >= 0 ? crash_mark_watch(state.lock) : 0;
    store->writer.has_crash_marks = store->crashes > 0;
    batch_init(&store->next.batch);
    batch_init(&store->sent.batch);
    JobResult result = writer_start(&store->writer, load, user);
    note_health(store, &result);
    if (store->health != STORE_REFUSED)
        key_fetch(folder, store->key);
    worker_start(&store->worker, &store->writer);
    return store;
}

void store_close(Store *store)
{
    store_wait(store);
    worker_stop(&store->worker);
    crash_mark_stop_watching(store->crash_folder);
    writer_stop(&store->writer);
    batch_free(&store->next.batch);
    batch_free(&store->sent.batch);
    free(store);
}

void store_require_lasting(Store *store, bool scratch_will_do)
{
    const char *folder = store->writer.folder.path.text;
    const Fleeting *fleeting =
        scratch_will_do && fleeting_is_scratch(folder) ? NULL : fleeting_find(folder);
    if (!fleeting)
        return;
    /* Translators: "a file system in memory" or "an overlay in memory"; then an order. */
    error_set(&store->fleeting,
              TR_MESSAGE("Storage is on %s, which a reboot will empty, so no coins are asked for. "
                         "To mend it, %s."),
              fleeting->cause, fleeting->remedy);
    log_error("%s", store->fleeting.text);
}

void store_declare_fleeting(Store *store, const char *fault)
{
    error_set(&store->fleeting, "%s", fault);
    log_error("%s", fault);
}

StoreHealth store_health(const Store *store)
{
    return store->health == STORE_WORKING && store->fleeting.text[0] ? STORE_FLEETING
                                                                     : store->health;
}

const char *store_fault(const Store *store)
{
    return store->health == STORE_WORKING ? store->fleeting.text : store->fault.text;
}

const char *store_folder(const Store *store)
{
    return store->writer.folder.path.text;
}

const char *store_key(const Store *store)
{
    return store->key;
}

int store_crashes(const Store *store)
{
    return store->crashes;
}

static void change(Store *store, TableAction action, const StoreRow *row)
{
    store->changes++;
    if (store->health != STORE_REFUSED)
        batch_add(&store->next.batch, action, row);
}

void store_put(Store *store, const StoreRow *row)
{
    change(store, ACTION_PUT, row);
}

static void put_fact(Store *store, const char *name, int64_t number, const char *text)
{
    StoreRow row = {STORE_FACTS, .fact.number = number};
    string_copy(row.fact.name, sizeof row.fact.name, name);
    string_copy(row.fact.text, sizeof row.fact.text, text);
    store_put(store, &row);
}

void store_put_number(Store *store, const char *fact, int64_t number)
{
    put_fact(store, fact, number, "");
}

void store_put_text(Store *store, const char *fact, const char *text)
{
    put_fact(store, fact, 0, text);
}

void store_drop(Store *store, const StoreRow *row)
{
    change(store, ACTION_DROP, row);
}

void store_clear(Store *store, StoreTable table)
{
    change(store, ACTION_CLEAR, &(StoreRow){.table = table});
}

uint64_t store_change_count(const Store *store)
{
    return store->changes;
}

static void swap_batches(Store *store)
{
    Batch next = store->next.batch;
    store->next.batch = store->sent.batch;
    store->sent.batch = next;
}

bool store_collect(Store *store)
{
    JobResult result;
    if (!store->busy || !worker_poll(&store->worker, &result))
        return false;
    store->busy = false;
    note_health(store, &result);
    if (result.outcome == JOB_WRITTEN) {
        store->changes_landed = store->changes_sent;
        batch_empty(&store->sent.batch);
    } else {
        batch_absorb(&store->sent.batch, &store->next.batch);
        swap_batches(store);
        store->next.back_up |= store->sent.back_up;
    }
    return result.outcome == JOB_REPLACED;
}

void store_commit(Store *store, int64_t now_us)
{
    Job *next = &store->next;
    bool may_write = store->health == STORE_WORKING ||
                     (store->health == STORE_FAILING && now_us >= store->retry_at_us);
    bool has_writes = next->batch.count > 0 || next->back_up;
    if (store->busy || !may_write || !has_writes)
        return;
    swap_batches(store);
    store->sent.back_up = next->back_up;
    next->back_up = false;
    store->changes_sent = store->changes;
    store->retry_at_us = now_us + RETRY_US;
    store->busy = true;
    worker_give(&store->worker, &store->sent);
}

bool store_wait(Store *store)
{
    if (store->busy)
        worker_wait(&store->worker);
    return store->busy;
}

void store_hurry(Store *store)
{
    store->retry_at_us = INT64_MIN;
}

bool store_settled(const Store *store, uint64_t change_count)
{
    return store->changes_landed >= change_count || store->health != STORE_WORKING;
}

void store_request_backup(Store *store)
{
    store->next.back_up = true;
}
