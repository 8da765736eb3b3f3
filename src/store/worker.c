#include "store/worker.h"

#include <signal.h>

static void *work(void *argument)
{
    Worker *worker = argument;
    pthread_mutex_lock(&worker->mutex);
    while (!worker->stopping) {
        const Job *job = worker->job;
        if (!job) {
            pthread_cond_wait(&worker->changed, &worker->mutex);
            continue;
        }
        pthread_mutex_unlock(&worker->mutex);
        JobResult result = writer_run(worker->writer, job);
        pthread_mutex_lock(&worker->mutex);
        worker->result = result;
        worker->job = NULL;
        pthread_cond_broadcast(&worker->changed);
    }
    pthread_mutex_unlock(&worker->mutex);
    return NULL;
}

void worker_start(Worker *worker, Writer *writer)
{
    *worker = (Worker){.writer = writer};
    pthread_mutex_init(&worker->mutex, NULL);
    pthread_cond_init(&worker->changed, NULL);
    /* The thread inherits the mask, which leaves signals to the frame loop. */
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    int failure = pthread_create(&worker->thread, NULL, work, worker);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    REQUIRE(failure == 0);
}

void worker_stop(Worker *worker)
{
    pthread_mutex_lock(&worker->mutex);
    worker->stopping = true;
    pthread_cond_broadcast(&worker->changed);
    pthread_mutex_unlock(&worker->mutex);
    pthread_join(worker->thread, NULL);
    pthread_cond_destroy(&worker->changed);
    pthread_mutex_destroy(&worker->mutex);
}

void worker_give(Worker *worker, const Job *job)
{
    pthread_mutex_lock(&worker->mutex);
    worker->job = job;
    pthread_cond_broadcast(&worker->changed);
    pthread_mutex_unlock(&worker->mutex);
}

bool worker_poll(Worker *worker, JobResult *result)
{
    pthread_mutex_lock(&worker->mutex);
    bool done = !worker->job;
    if (done)
        *result = worker->result;
    pthread_mutex_unlock(&worker->mutex);
    return done;
}

void worker_wait(Worker *worker)
{
    pthread_mutex_lock(&worker->mutex);
    while (worker->job)
        pthread_cond_wait(&worker->changed, &worker->mutex);
    pthread_mutex_unlock(&worker->mutex);
}
