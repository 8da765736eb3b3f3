/* Work with the USB stick's files, on a thread of its own, so that neither frames nor coins wait
 * for a slow stick. It goes on if its page is left. */
#pragma once

#include <pthread.h>
#include <stdatomic.h>

#include "base/error.h"

typedef struct Service Service;

typedef struct {
    /* On the thread, where it may touch nothing but `own`. It leaves a message in `outcome`. */
    bool (*work)(void *own, Error *outcome);
    /* Both are optional, and run on the frame thread: the first only if the work succeeded. */
    void (*finish)(void *own, Service *service, Error *outcome);
    void (*release)(void *own);
} ErrandKind;

typedef enum { ERRAND_NONE, ERRAND_WAITING, ERRAND_RUNNING } ErrandPhase;

/* Zero it. The outcome of the last one stays until the next begins. */
typedef struct {
    ErrandPhase phase;
    const ErrandKind *kind;
    void *own;
    pthread_t thread;
    atomic_bool ended;
    bool succeeded;
    Error outcome;
} Errand;

/* There must be none under way. `own` is from the heap, and is freed afterwards. */
void errand_begin(Errand *errand, const ErrandKind *kind, void *own);

/* The work starts once it `may_start`. With `wait`, it ends in the same tick. */
void errand_tick(Errand *errand, Service *service, bool may_start, bool wait);

/* Waits for any work that has started. */
void errand_stop(Errand *errand);
