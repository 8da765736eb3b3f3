/* The meter, the start lamp and the ticket dispenser: what they are owed, and their settings. */
#include "art/cabinet.h"
#include "cabinet/service/menu/page.h"
#include "config/currency.h"
#include "lang/tr.h"

static void tick_dispenser(const Stage *stage, Form *form)
{
    Records *records = stage->service->records;
    Tickets *tickets = &records->tickets;
    int64_t owed = tickets_owed(&records->books.lifetime);
    if (owed > 0 && form_risky(form, "tickets.clear",
                               label_format(tr("Tickets owed: %s"), tr_number(owed).text).text,
                               tr_in("a short button", "Clear"),
                               tr("Write off the tickets that players are owed?"))) {
        audit_note(&records->audit, AUDIT_OUTPUTS, TR_MESSAGE("tickets written off: %lld"),
                   (long long)owed);
        tickets_clear(tickets);
    }
    if (tickets->stuck && form_button(form, "tickets.retry", tr("Empty or jammed"),
                                      tr_in("a short button", "Try again")))
        tickets_retry(tickets);
    if (owed == 0 && stage->settings->outputs.ticket_motor[0] &&
        form_button(form, "tickets.test", tr("No tickets are owed"),
                    tr_in("a short button", "Pay one"))) {
        audit_note(&records->audit, AUDIT_OUTPUTS, TR_MESSAGE("a test ticket"));
        tickets_award(tickets, 1);
    }
}

static void tick_meter(const Stage *stage, Form *form)
{
    if (!stage->settings->outputs.meter[0])
        return;
    Label unit = tr_money(stage->settings->credits.pricing.currency, meter_unit(stage->settings));
    form_figure(form, tr("A meter pulse stands for"), unit.text);
    form_figure(form, tr("Meter pulses owed"),
                tr_number(meter_owed(&stage->service->records->books.lifetime)).text);
}

static void tick(void *own, const Stage *stage, Form *form)
{
    (void)own;
    stage->service->request.outputs.start_lamp = true;
    tick_dispenser(stage, form);
    form_setting(form, "outputs.max_tickets", NULL);
    for (int game = 0; game < stage->lineup->count; game++) {
        const GameCore *core = stage->lineup->games[game].definition->core;
        form_setting(form, label_format("game.%s.points_per_ticket", core->id).text,
                     label_format(tr("Points a ticket in %s"), core->name).text);
    }
    tick_meter(stage, form);
    form_settings(form, (const char *[]){"outputs.ticket_motor", "outputs.meter",
                                         "outputs.start_lamp", NULL});
    form_note(form, ART_COMMON_BULB_LIT, tr("The start lamp is lit while this page is open."));
}

const Page outputs_page = {"outputs", TR_IN("a page of the service menu", "Outputs"),
                           ART_SERVICE_TAG, .tick = tick};
