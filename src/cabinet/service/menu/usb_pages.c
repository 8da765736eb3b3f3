/* The USB page, and the two under it on which a file is chosen. */
#include <string.h>

#include "art/cabinet.h"
#include "cabinet/service/menu/page.h"
#include "cabinet/service/menu/stick_job.h"
#include "cabinet/service/usb/usb.h"
#include "config/encoding.h"
#include "lang/tr.h"

typedef void Sending(Service *service, const Stage *stage);
typedef void Taking(Service *service, const Stage *stage, const char *name);

/* What is to be done once the stick is open is one of the two calls. */
typedef struct {
    StickJob job;
    Sending *send;
    Taking *take;
    Label name;
    char searched[MACHINE_NAME_SIZE]; /* the stick whose files are listed */
} UsbPage;

static void follow_job(UsbPage *page, const Stage *stage)
{
    const Errand *errand = &stage->service->errand;
    bool has_ended = page->job.phase == STICK_JOB_WORKING && errand->phase == ERRAND_NONE;
    if (has_ended && errand->succeeded && !page->send && stage->service->found.held.text[0])
        stick_job_end(&page->job, false, errand->outcome.text);
    else if (has_ended)
        stick_job_report(&page->job, errand->succeeded, errand->outcome.text);
    if (!stick_job_tick(&page->job, stage))
        return;
    if (page->send)
        page->send(stage->service, stage);
    else
        page->take(stage->service, stage, page->name.text);
}

static bool is_ready(const UsbPage *page, const Stage *stage, StickAccess needs)
{
    return stage->service->errand.phase == ERRAND_NONE && !stage->service->wants_fresh_start &&
           stick_job_can_begin(&page->job, stage, needs);
}

/* With no stick in, the row shows what one would be for. */
static bool offer_to_write(const UsbPage *page, Form *form, const char *id, const char *label,
                           const char *action, const char *question)
{
    if (!form->stage->machine->stick.id[0])
        form_unavailable(form, label_format("no_stick.%s", id).text, label, action);
    return is_ready(page, form->stage, STICK_WRITABLE) &&
           form_risky(form, id, label, action, question);
}

static void send(UsbPage *page, const Stage *stage, Sending *sending)
{
    page->send = sending;
    stick_job_begin(&page->job, stage, STICK_WRITABLE);
}

static void take(UsbPage *page, const Stage *stage, Taking *taking, const char *name)
{
    page->send = NULL;
    page->take = taking;
    page->name = label_format("%s", name);
    stick_job_begin(&page->job, stage, STICK_READ_ONLY);
}

/* Searches each new stick. Returns whether its files can be offered. A question that was answered
 * after the stick had been changed finds no row, and so does nothing. */
static bool has_list(UsbPage *page, const Stage *stage, const char *pattern)
{
    const char *stick = stage->machine->stick.id;
    if (!is_ready(page, stage, STICK_READ_ONLY))
        return false;
    if (string_equal(page->searched, stick))
        return true;
    string_copy(page->searched, sizeof page->searched, stick);
    stage->service->found.count = 0;
    take(page, stage, usb_search, pattern);
    return false;
}

typedef struct {
    const char *pattern, *id, *action;
    const char *none, *question;
    Taking *take;
} Choice;

/* With spaces, at which a long name can wrap. */
static Label in_words(Label path)
{
    encoding_make_printable(path.text);
    for (char *gap = path.text; (gap = strpbrk(gap, "_/"));)
        *gap = ' ';
    return path;
}

static void offer_files(UsbPage *page, const Stage *stage, Form *form, const Choice *choice)
{
    const FoundFiles *found = &stage->service->found;
    if (!has_list(page, stage, choice->pattern))
        return;
    if (found->count == 0 && !page->send)
        form_note(form, ART_SERVICE_USB, tr(choice->none));
    for (int i = 0; i < found->count; i++) {
        Label shown = in_words(found->names[i]);
        char question[FORM_TEXT_SIZE];
        if (string_equal(found->held.text, found->names[i].text))
            /* Translators: a file, and a sentence such as "It is set to free play." */
            string_format(question, sizeof question, tr("%s\n%s Go ahead anyway?"), shown.text,
                          tr_message(found->warning).text);
        else
            string_format(question, sizeof question, tr("%s\n%s"), shown.text,
                          tr(choice->question));
        if (form_risky(form, label_format("%s.%d", choice->id, i + 1).text, shown.text,
                       tr(choice->action), question))
            take(page, stage, choice->take, found->names[i].text);
    }
    if (found->are_more)
        form_note(form, ART_COMMON_WARNING, tr("There are more. Use a stick with fewer files."));
}

static void tick_restore(void *own, const Stage *stage, Form *form)
{
    static const Choice backups = {
        "*.[dD][bB]",
        "restore",
        TR_IN("a short button", "Restore"),
        TR("This stick has no backup."),
        TR("Replace the books, scores and settings with this backup's? Credits are cleared."),
        usb_restore};
    UsbPage *page = own;
    follow_job(page, stage);
    stick_job_show(&page->job, stage, form, tr("Plug in a USB stick."));
    offer_files(page, stage, form, &backups);
    form_picture(form, ART_SERVICE_CARRYING);
}

static const Page restore_page = {"restore", TR_IN("a page of the service menu", "Restore"),
                                  ART_SERVICE_USB, sizeof(UsbPage), .tick = tick_restore};

static void tick_setup(void *own, const Stage *stage, Form *form)
{
    static const Choice setups = {
        "[sS][eE][tT][uU][pP].[iI][nN][iI]",
        "load",
        TR_IN("a short button", "Use"),
        TR("This stick has no set-up yet."),
        TR("Replace this cabinet's prices, hours, schedules and games with these?"),
        usb_load_setup};
    UsbPage *page = own;
    follow_job(page, stage);
    stick_job_show(&page->job, stage, form, tr("Plug in a USB stick."));
    form_note(
        form, 0,
        tr("A set-up leaves out the name, PINs, logins, accounts, screen, wiring and books."));
    const Records *records = stage->service->records;
    if (config_problems(records->config)->count > 0 || records->books.current.period.in_doubt)
        form_note(
            form, ART_COMMON_WARNING,
            tr("This cabinet's settings have a mistake, so they cannot be copied. See Faults."));
    else if (offer_to_write(page, form, "save", tr("This cabinet's set-up"),
                            tr_in("a short button", "Save"),
                            tr("Write this cabinet's set-up to the stick?")))
        send(page, stage, usb_save_setup);
    offer_files(page, stage, form, &setups);
    form_picture(form, ART_SERVICE_CARRYING);
}

static const Page setup_page = {"setup", TR_IN("a page of the service menu", "Set-ups"),
                                ART_SERVICE_USB, sizeof(UsbPage), .tick = tick_setup};

static void tick_usb(void *own, const Stage *stage, Form *form)
{
    UsbPage *page = own;
    follow_job(page, stage);
    stick_job_show(&page->job, stage, form, tr("Plug in a USB stick."));
    if (offer_to_write(page, form, "export",
                       tr("Statements, books, audit trail and support report"),
                       tr_in("a short button", "Export"),
                       tr("Write them to the stick? They replace this cabinet's last export.")))
        send(page, stage, usb_export);
    if (offer_to_write(page, form, "backup", tr("All records and settings, in one new file"),
                       tr_in("a short button", "Back up"),
                       tr("Write a backup to the stick? It holds the PINs, so look after it.")))
        send(page, stage, usb_back_up);
    if (page->job.phase != STICK_JOB_NONE)
        return;
    page_link(form, &restore_page, tr("Go back to a backup"));
    page_link(form, &setup_page, tr("Copy a set-up between cabinets"));
    page_link(form, &venue_page, tr("The venue's logo and slides"));
    update_page_link(form);
    form_picture(form, ART_SERVICE_CARRYING);
}

const Page backup_page = {"backup", TR_IN("a page of the service menu", "USB stick"),
                          ART_SERVICE_USB, sizeof(UsbPage), .tick = tick_usb};
