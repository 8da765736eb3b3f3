/* All that the staff PIN opens. It leads to no other page but the faults. */
#include "art/cabinet.h"
#include "cabinet/records/service_credits.h"
#include "cabinet/service/menu/page.h"
#include "lang/tr.h"

static void offer_credit(Records *records, Form *form)
{
    int left = records_staff_credits_left(records);
    if (left == 0)
        form_note(form, ART_COMMON_COIN, tr("No service credits are left for today."));
    else if (form_button(form, "credit.add",
                         label_format(tr("Service credits left today: %d"), left).text,
                         tr_in("a short button", "Add one")))
        records_add_service_credit(records, GIVEN_BY_STAFF);
}

static void tick(void *own, const Stage *stage, Form *form)
{
    (void)own;
    int faults = faults_shown(stage->service, stage).count;
    page_link(form, &faults_page,
              faults > 0 ? label_format(tr("Faults: %d"), faults).text : tr("No faults"));
    form_setting(form, "audio.volume", NULL);
    offer_credit(stage->service->records, form);
    power_offer_restart(stage, form);
}

const Page staff_page = {"staff", TR_IN("a page of the service menu", "Staff"), ART_COMMON_PERSON,
                         .tick = tick};
