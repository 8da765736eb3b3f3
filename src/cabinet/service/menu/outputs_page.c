/* The meter, the start lamp and the ticket dispenser: what they are owed, and their settings. */
#include <inttypes.h>

#include "art/cabinet.h"
#include "cabinet/service/menu/page.h"
#include "config/currency.h"
#include "lang/tr.h"

static void tick_dispenser(const Stage *stage, Form *form)
{
    Records *records = stage->service->records;
    Tickets *tickets = &records->tickets;
    int64_t owed = tickets_owed(&records->books.lifetime);
    if (owed > 0 &&
        form_risky(form, "tickets.clear", label_format("Tickets owed: %" PRId64, owed).text,
                   "Clear", "Write off the tickets that players are owed?")) {
        audit_note(&records->audit, AUDIT_OUTPUTS, "tickets written off: %" PRId64, owed);
        tickets_clear(tickets);
    }
    if (tickets->stuck && form_button(form, "tickets.retry", "Empty or jammed", "Try again"))
        tickets_retry(tickets);
    if (owed == 0 && stage->settings->outputs.ticket_motor[0] &&
        form_button(form, "tickets.test", "No tickets are owed", "Pay one")) {
        audit_note(&records->audit, AUDIT_OUTPUTS, "a test ticket");
        tickets_award(tickets, 1);
    }
}

static void tick_meter(const Stage *stage, Form *form)
{
    Label unit;
    if (!stage->settings->outputs.meter[0])
        return;
    currency_format(stage->settings->credits.pricing.currency, meter_unit(stage->settings),
                    unit.text, sizeof unit.text);
    form_figure(form, "A meter pulse stands for", unit.text);
    form_figure(form, "Meter pulses owed",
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
                     label_format("Points a ticket in %s", core->name).text);
    }
    tick_meter(stage, form);
    form_settings(form, (const char *[]){"outputs.ticket_motor", "outputs.meter",
                                         "outputs.start_lamp", NULL});
    form_note(form, ART_COMMON_BULB_LIT, "The start lamp is lit while this page is open.");
}

const Page outputs_page = {"outputs", "Outputs", ART_SERVICE_TAG, .tick = tick};
