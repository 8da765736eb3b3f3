/* When to look at the ledger. Each look runs on a thread of its own, so that a slow server holds up
 * no other service. */
#include <pthread.h>
#include <stdatomic.h>

#include "base/log.h"
#include "link/common/waiting.h"
#include "link/xrp/handover.h"
#include "link/xrp/xrp.h"

enum {
    CHECK_THREAD_MS = 25,
    /* A ledger closes about every four seconds. */
    EAGER_MS = 3 * MS_PER_SECOND,
    IDLE_MS = 30 * MS_PER_SECOND,
    EAGER_FOR_MS = 5 * 60 * MS_PER_SECOND,
    FIRST_RETRY_MS = MS_PER_SECOND,
    LONGEST_RETRY_MS = 2 * 60 * MS_PER_SECOND,
};

typedef struct {
    ServiceParts parts;
    Follower follower; /* the thread's while `looking` */
    bool is_open, looking;
    pthread_t thread;
    atomic_bool has_looked;

    Backoff backoff;
    int64_t looked_ms, retry_ms, eager_until_ms;
    bool wants_look;
    int64_t shown;
    uint64_t handed_over; /* the stamp at that time, or 0 to do it again */
    Error logged;
} Watcher;

static void open_watcher(void *own, const ServiceParts *parts)
{
    Watcher *watcher = own;
    watcher->parts = *parts;
    watcher->backoff = backoff_between(FIRST_RETRY_MS, LONGEST_RETRY_MS);
}

static void close_watcher(void *own)
{
    Watcher *watcher = own;
    if (watcher->looking) {
        rpc_cancel(watcher->follower.rpc);
        pthread_join(watcher->thread, NULL);
    }
    follower_close(&watcher->follower);
    watcher->is_open = watcher->looking = false;
}

static void report(Watcher *watcher, const Error *fault)
{
    if (string_equal(fault->text, watcher->logged.text))
        return;
    if (fault->text[0])
        log_warning("XRP: %s", fault->text);
    else
        log_info("XRP: the server is answering again");
    watcher->logged = *fault;
}

static void *look(void *own)
{
    Watcher *watcher = own;
    follower_look(&watcher->follower);
    watcher->has_looked = true;
    return NULL;
}

static void finish_look(Watcher *watcher, int64_t now_ms)
{
    Follower *follower = &watcher->follower;
    pthread_join(watcher->thread, NULL);
    watcher->looking = false;
    watcher->looked_ms = now_ms;
    bool good = follower_record(follower, watcher->parts.db);
    watcher->wants_look = !good || follower->history.is_cut_short;
    if (good)
        backoff_reset(&watcher->backoff);
    else
        watcher->retry_ms = now_ms + backoff_next_ms(&watcher->backoff);
    if (follower->new_payments > 0)
        watcher->handed_over = 0;
    report(watcher, &follower->fault);
}

static void follow_settings(Watcher *watcher)
{
    const XrpSettings *settings = &watcher->parts.settings->xrp;
    if (watcher->is_open && !follower_suits(&watcher->follower, settings))
        close_watcher(watcher);
    if (watcher->is_open || !follower_is_set_up(settings))
        return;
    Error error;
    watcher->is_open = follower_open(&watcher->follower, settings, watcher->parts.db, &error);
    watcher->wants_look = true;
    watcher->retry_ms = 0;
    watcher->handed_over = 0;
    if (!watcher->is_open)
        report(watcher, &error);
}

static void follow_cabinet(Watcher *watcher, int64_t now_ms)
{
    const CabinetFeed *cabinet = watcher->parts.cabinet;
    const FactRow *shown = cabinet_feed_fact(cabinet, FACT_XRP_SHOWN);
    if (shown && shown->number != watcher->shown) {
        watcher->shown = shown->number;
        watcher->eager_until_ms = now_ms + EAGER_FOR_MS;
    }
    Follower *follower = &watcher->follower;
    if (cabinet->generation == 0 || handover_stamp(follower, cabinet) == watcher->handed_over)
        return;
    Error error;
    if (handover_update(follower, watcher->parts.db, cabinet, &error))
        watcher->handed_over = handover_stamp(follower, cabinet);
    else
        report(watcher, &error);
    watcher->wants_look |= follower->cursor == 0;
}

static int64_t next_look_ms(Watcher *watcher, int64_t now_ms)
{
    if (follower_prepare(&watcher->follower, watcher->parts.cabinet) || watcher->wants_look)
        return watcher->retry_ms;
    return watcher->looked_ms + (now_ms < watcher->eager_until_ms ? EAGER_MS : IDLE_MS);
}

static Wake tick(void *own, int64_t now_ms)
{
    Watcher *watcher = own;
    if (watcher->looking && watcher->has_looked)
        finish_look(watcher, now_ms);
    follow_settings(watcher);
    if (!watcher->is_open)
        return (Wake){.after_ms = IDLE_MS};
    if (watcher->looking)
        return (Wake){.after_ms = CHECK_THREAD_MS};
    follow_cabinet(watcher, now_ms);
    int64_t wait_ms = next_look_ms(watcher, now_ms) - now_ms;
    if (wait_ms > 0)
        return (Wake){.after_ms = (int)wait_ms};
    watcher->has_looked = false;
    watcher->looking = pthread_create(&watcher->thread, NULL, look, watcher) == 0;
    REQUIRE(watcher->looking);
    return (Wake){.after_ms = CHECK_THREAD_MS};
}

const Service xrp_service = {sizeof(Watcher), open_watcher, tick, close_watcher};
