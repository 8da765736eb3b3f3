#include "cabinet/service/menu/stick_job.h"

#include "art/cabinet.h"
#include "lang/tr.h"

void stick_job_begin(StickJob *job, const Stage *stage, StickAccess needs)
{
    *job = (StickJob){.phase = STICK_JOB_OPENING, .needs = needs};
    string_copy(job->stick, sizeof job->stick, stage->machine->stick.id);
    stage->service->request.wants_stick = true;
}

void stick_job_end(StickJob *job, bool done, const char *outcome)
{
    job->phase = STICK_JOB_CLOSING;
    job->failed = !done;
    string_copy(job->outcome, sizeof job->outcome, outcome);
}

void stick_job_report(StickJob *job, bool done, const char *outcome)
{
    stick_job_end(job, done, outcome);
    job->is_diagnostic = !done;
}

static bool is_in_use(const MachineStick *stick)
{
    return stick->state != STICK_FREE && stick->state != STICK_HELD;
}

bool stick_job_tick(StickJob *job, const Stage *stage)
{
    const MachineStick *stick = &stage->machine->stick;
    if (!string_equal(job->stick, stick->id)) {
        bool cut_short = job->phase != STICK_JOB_NONE && !stick->id[0];
        *job = (StickJob){0};
        string_copy(job->stick, sizeof job->stick, stick->id);
        if (cut_short)
            stick_job_end(job, false,
                          TR_MESSAGE("The stick came out too soon. Put it back and try again."));
    }
    if (job->phase == STICK_JOB_CLOSING && !is_in_use(stick))
        job->phase = STICK_JOB_NONE;
    bool answered = job->phase == STICK_JOB_OPENING &&
                    (stick->state == STICK_OPEN || stick->state == STICK_REFUSED);
    if (answered && stick->state == STICK_OPEN && stick->access >= job->needs)
        job->phase = STICK_JOB_WORKING;
    else if (answered)
        stick_job_end(job, false, stick->fault);
    stage->service->request.wants_stick |=
        job->phase == STICK_JOB_OPENING || job->phase == STICK_JOB_WORKING;
    return answered && job->phase == STICK_JOB_WORKING;
}

bool stick_job_can_begin(const StickJob *job, const Stage *stage, StickAccess needs)
{
    const MachineStick *stick = &stage->machine->stick;
    return job->phase == STICK_JOB_NONE && !is_in_use(stick) && stick->access >= needs;
}

void stick_job_show(const StickJob *job, const Stage *stage, Form *form, const char *no_stick)
{
    const MachineStick *stick = &stage->machine->stick;
    if (job->is_diagnostic)
        form_note(
            form, ART_COMMON_WARNING,
            tr_quotation(tr("That did not work. Check the stick and its files."), job->outcome)
                .text);
    else if (job->outcome[0])
        form_message(form, job->failed ? ART_COMMON_WARNING : ART_COMMON_CHECK, job->outcome);
    if (!stick->id[0])
        form_note(form, ART_SERVICE_USB, no_stick);
    else if (job->phase != STICK_JOB_NONE || is_in_use(stick))
        form_note(form, ART_COMMON_CLOCK, tr("Working. Leave the stick in."));
    else if (stick->fault[0] && !string_equal(stick->fault, job->outcome))
        form_message(form, ART_COMMON_WARNING, stick->fault);
    else if (job->outcome[0])
        form_note(form, ART_SERVICE_USB,
                  stick->state == STICK_FREE ? tr("The stick can come out.")
                                             : tr("Eject the stick before you take it out."));
}
