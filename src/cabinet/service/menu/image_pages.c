/* What only the system image has: updates, and wiping a card whose data is beyond repair. */
#include "art/cabinet.h"
#include "cabinet/service/menu/page.h"
#include "cabinet/service/menu/stick_job.h"
#include "cabinet/service/theme.h"
#include "lang/tr.h"
#include "ui/layout.h"

#define BAR_HEIGHT 52.0f
#define BAR_RIM 14.0f
#define ALL_PERCENT 100.0f

typedef struct {
    StickJob job;
    Rect bar; /* Empty unless an update is being installed. */
} Update;

static void show_progress(Update *own, const Stage *stage, Form *form)
{
    const MachineUpdate *update = &stage->machine->update;
    stage->service->unattended_ticks = 0;
    form_note(form, ART_COMMON_CLOCK,
              tr("Leave the stick in. If the power fails now, the present system starts again."));
    form_figure(form, tr("Installing"), label_format(tr("%d%%"), update->percent).text);
    own->bar = form_take_rest(form);
    own->bar.h = BAR_HEIGHT;
}

static void offer_restart(const Stage *stage, Form *form)
{
    form_note(form, ART_COMMON_CHECK,
              tr("The update is installed, and starts at the next restart. If it does not run "
                 "properly, the cabinet goes back to the present system by itself."));
    if (form_button(form, "restart", tr("Start the new system"),
                    tr_in("a short button", "Restart")))
        stage->service->request.action = MACHINE_DO_RESTART;
    page_show_refusal(form);
}

static void offer_install(StickJob *job, const Stage *stage, Form *form)
{
    const MachineUpdate *update = &stage->machine->update;
    if (update->state == UPDATE_FAILED)
        form_message(form, ART_COMMON_WARNING, update->reason);
    if (stage->machine->image.on_trial)
        form_note(form, ART_COMMON_CLOCK, tr("The last update is still being checked."));
    else if (stage->machine->image.data_lost)
        form_note(form, ART_COMMON_WARNING,
                  tr("No update can be kept while the card's data is damaged."));
    else if (stick_job_can_begin(job, stage, STICK_READ_ONLY) &&
             form_risky(form, "install", tr("The newest update on the stick"),
                        tr_in("a short button", "Install"),
                        tr("Install the update? The books, scores and settings are kept.")))
        stick_job_begin(job, stage, STICK_READ_ONLY);
}

static void tick_update(void *state, const Stage *stage, Form *form)
{
    Update *own = state;
    const MachineUpdate *update = &stage->machine->update;
    /* From here on the machine keeps the stick open itself, so that this page can be left. */
    if (own->job.phase == STICK_JOB_WORKING)
        stick_job_end(&own->job, true, "");
    if (stick_job_tick(&own->job, stage))
        stage->service->request.action = MACHINE_DO_UPDATE;
    own->bar = (Rect){0};
    form_figure(form, tr_in("the version in use", "Running"), stage->machine->image.version);
    if (update->bundle[0])
        form_note(form, ART_SERVICE_USB, update->bundle);
    if (update->state == UPDATE_INSTALLING) {
        show_progress(own, stage, form);
    } else if (update->state == UPDATE_INSTALLED) {
        offer_restart(stage, form);
    } else {
        offer_install(&own->job, stage, form);
        stick_job_show(&own->job, stage, form,
                       tr("Plug in a USB stick with an update, a .raucb file."));
    }
}

static void draw_update(const void *state, const Stage *stage, Canvas *canvas)
{
    const Update *own = state;
    if (own->bar.h == 0)
        return;
    Rect done = rect_inset(own->bar, BAR_RIM, BAR_RIM);
    done.w *= (float)stage->machine->update.percent / ALL_PERCENT;
    draw_panel(canvas, SERVICE_FIELD.face, own->bar, SERVICE_FIELD.corner);
    draw_gradient(canvas, done, SERVICE_AMBER, SERVICE_AMBER);
}

static const Page update_page = {"update",
                                 TR_IN("a page of the service menu", "Update"),
                                 ART_SERVICE_USB,
                                 sizeof(Update),
                                 .tick = tick_update,
                                 .draw = draw_update};

void update_page_link(Form *form)
{
    if (form->stage->machine->image.version[0])
        page_link(form, &update_page, tr("A new version of Spudcade"));
}

static void tick_wipe(void *own, const Stage *stage, Form *form)
{
    bool *agreed_once = own;
    form_note(form, ART_COMMON_WARNING,
              tr("The books, scores, profiles and changes made here cannot be read from the card. "
                 "They have been left as they are, and an expert may still recover them."));
    form_note(
        form, 0,
        tr("Wiping destroys them, and restarts the cabinet as new. A card that has failed once "
           "may fail again, so a freshly flashed one is safer."));
    if (!*agreed_once)
        *agreed_once =
            form_risky(form, "give_up", tr("The damaged data"), tr_in("a short button", "Give up"),
                       tr("Give up the books, scores and profiles on this card?"));
    else if (form_risky(form, "wipe", tr("Wipe it and restart"), tr_in("a short button", "Wipe"),
                        tr("Wipe the data for good, and restart now?")))
        stage->service->request.action = MACHINE_DO_WIPE;
    page_show_refusal(form);
}

static const Page wipe_page = {"wipe", TR_IN("a page of the service menu", "Wipe"),
                               ART_COMMON_WARNING, sizeof(bool), .tick = tick_wipe};

void image_offer_remedies(Form *form)
{
    const MachineImage *image = &form->stage->machine->image;
    if (image->data_lost)
        page_link(form, &wipe_page, tr("The card's damaged data"));
    if (image->rollback[0] &&
        form_button(form, "dismiss", tr("The failed update"), tr_in("a short button", "Dismiss")))
        form->stage->service->request.action = MACHINE_DO_DISMISS_ROLLBACK;
}
