/* One use of the USB stick by a service page: it is opened, worked on and closed again. What came
 * of it is shown only beside the stick that it happened to. */
#pragma once

#include "cabinet/service/form.h"

typedef enum {
    STICK_JOB_NONE,
    STICK_JOB_OPENING,
    STICK_JOB_WORKING,
    STICK_JOB_CLOSING
} StickJobPhase;

/* Starts zeroed. */
typedef struct {
    StickJobPhase phase;
    StickAccess needs;
    char stick[MACHINE_NAME_SIZE];
    bool failed, is_diagnostic;
    char outcome[ERROR_TEXT_SIZE];
} StickJob;

void stick_job_begin(StickJob *job, const Stage *stage, StickAccess needs);

/* Call at every tick. Returns true once, when the stick's folder can be used; it stays open until
 * stick_job_end. */
bool stick_job_tick(StickJob *job, const Stage *stage);

/* `outcome` is a message in English (lang/message.h). The second call is for work whose failure
 * gives only a diagnostic, which is then shown beneath advice. */
void stick_job_end(StickJob *job, bool done, const char *outcome);
void stick_job_report(StickJob *job, bool done, const char *outcome);

/* Whether one that needs that much could begin now. */
bool stick_job_can_begin(const StickJob *job, const Stage *stage, StickAccess needs);

/* Adds notes on the stick, and on how the job is going. `no_stick` asks for one. */
void stick_job_show(const StickJob *job, const Stage *stage, Form *form, const char *no_stick);
