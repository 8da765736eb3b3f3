/* The venue's own look, and taking its logo and slides from a USB stick. */
#include <string.h>

#include "art/cabinet.h"
#include "base/memory.h"
#include "cabinet/service/menu/page.h"
#include "cabinet/service/menu/stick_job.h"
#include "lang/tr.h"

enum { MOST_NOTES = 8 };

typedef struct {
    Copying *copying;
    Path stick, state_dir;
} Move;

/* The folder at which the stick is mounted means nothing to the operator. */
static const char *on_stick(const char *text, const char *folder)
{
    size_t length = strlen(folder);
    return length > 0 && strncmp(text, folder, length) == 0 ? text + length + 1 : text;
}

static bool copy_in(void *own, Error *outcome)
{
    const Move *move = own;
    Error cause;
    if (!copies_take(move->copying, move->stick.text, move->state_dir.text, &cause))
        return error_set(outcome, TR_MESSAGE("Nothing was copied: %s."),
                         on_stick(cause.text, move->stick.text));
    if (move->copying->took_logo)
        error_set(outcome, TR_MESSAGE("The logo is copied. Slides copied: %d."),
                  move->copying->slides_taken);
    else
        error_set(outcome, TR_MESSAGE("Slides copied: %d."), move->copying->slides_taken);
    return true;
}

static bool remove_copies(void *own, Error *outcome)
{
    return copies_remove(((const Move *)own)->state_dir.text, outcome);
}

/* What has been copied is shown, whatever the settings named before. */
static void show_result(void *own, Service *service, Error *outcome)
{
    const Copying *copying = ((const Move *)own)->copying;
    Config *config = service->records->config;
    if (copying->took_logo && config_settings(config)->attract.logo[0])
        config_change(config, "attract.logo", "auto", outcome);
    if (copying->slides_taken > 0 && config_settings(config)->attract.slides[0])
        config_change(config, "attract.slides", "auto", outcome);
    venue_look_again(service->venue);
}

static const ErrandKind COPYING = {copy_in, .finish = show_result};
static const ErrandKind REMOVING = {remove_copies, .finish = show_result};

static void begin(const Stage *stage, const ErrandKind *kind)
{
    Service *service = stage->service;
    Move *move = memory_zeroed(sizeof *move);
    move->copying = memset(&service->copying, 0, sizeof service->copying);
    move->stick = path_of(stage->machine->stick.folder);
    move->state_dir = path_of(store_folder(service->records->store));
    errand_begin(&service->errand, kind, move);
}

typedef struct {
    StickJob job;
    Problems passed_over;
} Transfer;

static void follow_copy(Transfer *transfer, const Stage *stage)
{
    const Errand *errand = &stage->service->errand;
    Copying *copying = &stage->service->copying;
    copying->called_off = !stage->machine->stick.id[0];
    if (stick_job_tick(&transfer->job, stage))
        begin(stage, &COPYING);
    if (transfer->job.phase != STICK_JOB_WORKING || errand->phase != ERRAND_NONE)
        return;
    stick_job_end(&transfer->job, errand->succeeded, errand->outcome.text);
    for (int i = 0; i < copying->offered.count && transfer->passed_over.count < MOST_NOTES; i++) {
        const char *fault = copying->offered.entries[i].fault.text;
        if (fault[0])
            problems_add(&transfer->passed_over, TR_MESSAGE("Not copied"), 0, "%s",
                         on_stick(fault, stage->machine->stick.folder));
    }
}

static void offer_copy(Transfer *transfer, const Stage *stage, Form *form)
{
    const Service *service = stage->service;
    const Errand *errand = &service->errand;
    if (errand->phase == ERRAND_NONE &&
        stick_job_can_begin(&transfer->job, stage, STICK_READ_ONLY) &&
        form_risky(form, "copy", tr("Logo and slides from the stick"),
                   tr_in("a short button", "Copy"),
                   tr("Show the stick's logo and slides in place of the present ones?"))) {
        *transfer = (Transfer){0};
        stick_job_begin(&transfer->job, stage, STICK_READ_ONLY);
    }
    if (errand->phase != ERRAND_NONE && errand->kind == &COPYING)
        form_figure(
            form, tr("Copying"),
            label_format(tr("%d of %d"), (int)service->copying.done, (int)service->copying.total)
                .text);
    stick_job_show(
        &transfer->job, stage, form,
        tr("Plug in a USB stick that has logo.png or logo.jpg, or a folder named slides."));
    for (int i = 0; transfer->job.outcome[0] && i < transfer->passed_over.count; i++)
        form_message(form, ART_COMMON_WARNING, transfer->passed_over.lines[i]);
}

static void offer_removal(Transfer *transfer, const Stage *stage, Form *form)
{
    const Errand *errand = &stage->service->errand;
    if (errand->phase != ERRAND_NONE || transfer->job.phase != STICK_JOB_NONE ||
        !venue_album(stage->service->venue)->has_copies)
        return;
    if (errand->kind == &REMOVING && !errand->succeeded)
        form_note(form, ART_COMMON_WARNING,
                  tr_quotation(tr("The copies could not be removed."), errand->outcome.text).text);
    if (form_risky(form, "remove", tr("What was copied from a stick"),
                   tr_in("a short button", "Remove"),
                   tr("Remove the logo and slides that were copied from a stick?"))) {
        *transfer = (Transfer){0};
        begin(stage, &REMOVING);
    }
}

static void tick(void *own, const Stage *stage, Form *form)
{
    Transfer *transfer = own;
    const Venue *venue = stage->service->venue;
    const Album *album = venue_album(venue);
    follow_copy(transfer, stage);
    offer_copy(transfer, stage, form);
    offer_removal(transfer, stage, form);
    form_figure(form,
                album_can_show(&album->entries[ALBUM_LOGO]) ? tr("Showing a logo") : tr("No logo"),
                label_format(tr("Slides: %d"), album_slide_count(album)).text);
    form_settings(form, (const char *[]){"attract.accent", "attract.message", "attract.logo",
                                         "attract.slides", "attract.picture", NULL});
    const char *faults[MOST_NOTES];
    for (int i = 0, count = venue_faults(venue, faults, MOST_NOTES); i < count; i++)
        form_message(form, ART_COMMON_WARNING, faults[i]);
}

const Page venue_page = {"venue", TR_IN("a page of the service menu", "Venue's look"),
                         ART_SERVICE_WAND, sizeof(Transfer), .tick = tick};
