/* Testing the wiring: every switch, and the coin acceptor. */
#include <string.h>

#include "art/cabinet.h"
#include "cabinet/service/menu/page.h"
#include "config/currency.h"
#include "config/value.h"
#include "lang/numbers.h"
#include "lang/tr.h"
#include "ui/role.h"

enum { CLOSURES_SHOWN = 8, STILL_CLOSED = -1 };

typedef struct {
    RawSwitch closing;
    int64_t width_us;
} Closure;

/* Newest first. */
typedef struct {
    Closure list[CLOSURES_SHOWN];
    int count;
} Closures;

static Label width_text(int64_t width_us)
{
    return label_format(tr("%s ms"), tr_decimal(width_us * 10 / US_PER_MS, 1).text);
}

static void note_edge(Closures *closures, const RawSwitch *edge)
{
    if (edge->closed) {
        closures->count = int_min(closures->count + 1, CLOSURES_SHOWN);
        memmove(&closures->list[1], &closures->list[0],
                (size_t)(closures->count - 1) * sizeof(Closure));
        closures->list[0] = (Closure){*edge, STILL_CLOSED};
        return;
    }
    for (int i = 0; i < closures->count; i++) {
        Closure *closure = &closures->list[i];
        if (closure->width_us == STILL_CLOSED && string_equal(closure->closing.code, edge->code) &&
            string_equal(closure->closing.port, edge->port))
            closure->width_us = edge->time_us - closure->closing.time_us;
    }
}

static Label describe(const RawSwitch *which)
{
    Label roles = {""};
    for (int role = 0; role < ROLE_COUNT; role++) {
        if (which->roles & 1U << role)
            value_append(roles.text, sizeof roles.text, ", ", ROLE_NAMES[role]);
    }
    /* Translators: what a switch is bound to, its code and its device, as files name them. */
    return roles.text[0]
               ? label_format(tr("%s: %s on %.20s"), roles.text, which->code, which->device)
               : label_format(tr("%s on %.28s"), which->code, which->device);
}

static void tick_switches(void *own, const Stage *stage, Form *form)
{
    Closures *closures = own;
    for (int i = 0; i < stage->machine->raw_switch_count; i++)
        note_edge(closures, &stage->machine->raw_switches[i]);
    form_note(form, ART_COMMON_BUTTON_B,
              tr("Press any switch. Coins are not booked. Hold B to leave."));
    for (int i = 0; i < closures->count; i++) {
        const Closure *closure = &closures->list[i];
        form_figure(form, describe(&closure->closing).text,
                    closure->width_us == STILL_CLOSED ? tr_in("a switch", "closed")
                                                      : width_text(closure->width_us).text);
    }
    if (closures->count > 0 && closures->list[0].closing.port[0] != '\0')
        form_figure(form, tr("Last port"), closures->list[0].closing.port);
}

const Page switch_test_page = {
    "switches",           TR_IN("a page of the service menu", "Switch test"),
    ART_COMMON_BUTTON_A,  sizeof(Closures),
    tick_switches,        .tests_coins = true,
    .tests_buttons = true};

static void tick_coins(void *own, const Stage *stage, Form *form)
{
    (void)own;
    const Till *till = &stage->service->records->till;
    const Pricing *pricing = &stage->settings->credits.pricing;
    form_note(form, ART_COMMON_COIN,
              tr("Drop coins. They buy nothing here, and stay out of the books."));
    for (int slot = 0; slot < SETTINGS_COIN_SLOTS; slot++) {
        const CoinSwitch *coin = &till->switches[slot];
        if (slot > 0 && pricing->coin[slot] == 0 && till->test_pulses[slot] == 0 && !coin->jammed)
            continue;
        Label worth =
            tr_money(pricing->currency, (int64_t)till->test_pulses[slot] * pricing->coin[slot]);
        form_figure(form,
                    label_format(tr("Slot %d pulses: %d"), slot + 1, till->test_pulses[slot]).text,
                    worth.text);
        form_figure(form, tr("Its last pulse"),
                    coin->jammed ? tr_in("a switch", "jammed")
                                 : width_text(coin->last_width_us).text);
    }
    form_settings(form, (const char *[]){"credits.pulse_min_ms", "credits.pulse_max_ms", NULL});
}

const Page coin_test_page = {"coins", TR_IN("a page of the service menu", "Coin test"),
                             ART_SERVICE_SLOT, .tick = tick_coins, .tests_coins = true};
