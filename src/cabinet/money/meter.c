#include "cabinet/money/meter.h"

#include "base/strings.h"
#include "store/bounds.h"

enum {
    PHASE_US = 60 * US_PER_MS,
    /* The line changes only between ticks, so one late tick must not make up a whole phase. */
    LONGEST_STEP_US = PHASE_US / 2,
};

static const char FACT_PART[] = "meter.part";

int64_t meter_unit(const Settings *settings)
{
    const Pricing *pricing = &settings->credits.pricing;
    return pricing->coin[0] > 0 ? pricing->coin[0] : pricing->price;
}

int64_t meter_owed(const Book *lifetime)
{
    return lifetime->value[BOOK_METER_DUE] - lifetime->value[BOOK_METER_SENT];
}

void meter_load(Meter *meter, const StoreRow *row)
{
    if (row->table == STORE_FACTS && string_equal(row->fact.name, FACT_PART))
        meter->part = stored_count(row->fact.number);
}

void meter_save(Meter *meter)
{
    store_put_number(meter->till->store, FACT_PART, meter->part);
}

/* Those that came while it was out of order have no value yet. */
static int64_t priced_pulses(const Till *till, int slot)
{
    return till->books->lifetime.value[BOOK_PULSES + slot] - till->unpriced[slot];
}

void meter_start(Meter *meter, const Till *till)
{
    meter->till = till;
    for (int slot = 0; slot < SETTINGS_COIN_SLOTS; slot++)
        meter->counted[slot] = priced_pulses(till, slot);
}

static void count_money(Meter *meter)
{
    const Settings *settings = meter->till->settings;
    int64_t money = 0;
    for (int slot = 0; slot < SETTINGS_COIN_SLOTS; slot++) {
        int64_t pulses = priced_pulses(meter->till, slot);
        money += (pulses - meter->counted[slot]) * settings->credits.pricing.coin[slot];
        meter->counted[slot] = pulses;
    }
    if (money <= 0 || !settings->outputs.meter[0])
        return;
    money += meter->part;
    books_add(meter->till->books, BOOK_METER_DUE, money / meter_unit(settings));
    meter->part = money % meter_unit(settings);
    meter_save(meter);
}

void meter_rewind(Books *books)
{
    books_add(books, BOOK_METER_SENT, meter_owed(&books->lifetime));
}

bool meter_is_busy(const Meter *meter, const MachineReport *report)
{
    return meter_owed(&meter->till->books->lifetime) > 0 &&
           meter->till->settings->outputs.meter[0] && !report->faults[MACHINE_FAULT_METER][0] &&
           store_health(meter->till->store) == STORE_WORKING && !report->image.on_trial;
}

void meter_tick(Meter *meter, const MachineReport *report, int64_t elapsed_us)
{
    count_money(meter);
    if (!meter_is_busy(meter, report)) {
        meter->on = false;
        meter->phase_us = 0;
        return;
    }
    meter->phase_us += elapsed_us < LONGEST_STEP_US ? elapsed_us : LONGEST_STEP_US;
    if (meter->phase_us < PHASE_US || !store_settled(meter->till->store, meter->change))
        return;
    if (meter->on) {
        books_add(meter->till->books, BOOK_METER_SENT, 1);
        books_save(meter->till->books, meter->till->store);
        meter->change = store_change_count(meter->till->store);
    }
    meter->on = !meter->on;
    meter->phase_us = 0;
}
