/* The thread on which the writer runs, one job at a time. For use inside store/. */
#pragma once

#include <pthread.h>

#include "store/writer.h"

typedef struct {
    Writer *writer;
    pthread_t thread;
    pthread_mutex_t mutex; /* never held during a job, so taking it does not wait for the disk */
    pthread_cond_t changed;
    const Job *job; /* NULL once it is done */
    JobResult result;
    bool stopping;
} Worker;

void worker_start(Worker *worker, Writer *writer);
void worker_stop(Worker *worker);

/* The job is the worker's until worker_poll has returned true. */
void worker_give(Worker *worker, const Job *job);
bool worker_poll(Worker *worker, JobResult *result);
void worker_wait(Worker *worker);
