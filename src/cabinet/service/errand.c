#include "cabinet/service/errand.h"

#include <stdlib.h>

#include "base/common.h"

void errand_begin(Errand *errand, const ErrandKind *kind, void *own)
{
    REQUIRE(errand->phase == ERRAND_NONE);
    *errand = (Errand){.phase = ERRAND_WAITING, .kind = kind, .own = own};
}

static void *run(void *argument)
{
    Errand *errand = argument;
    errand->succeeded = errand->kind->work(errand->own, &errand->outcome);
    errand->ended = true;
    return NULL;
}

static void release(Errand *errand)
{
    if (errand->kind->release)
        errand->kind->release(errand->own);
    free(errand->own);
    errand->phase = ERRAND_NONE;
}

void errand_tick(Errand *errand, Service *service, bool may_start, bool wait)
{
    if (errand->phase == ERRAND_WAITING && may_start) {
        errand->phase = ERRAND_RUNNING;
        REQUIRE(pthread_create(&errand->thread, NULL, run, errand) == 0);
    }
    if (errand->phase != ERRAND_RUNNING || !(wait || errand->ended))
        return;
    pthread_join(errand->thread, NULL);
    if (errand->succeeded && errand->kind->finish)
        errand->kind->finish(errand->own, service, &errand->outcome);
    release(errand);
}

void errand_stop(Errand *errand)
{
    if (errand->phase == ERRAND_RUNNING)
        pthread_join(errand->thread, NULL);
    if (errand->phase != ERRAND_NONE)
        release(errand);
}
