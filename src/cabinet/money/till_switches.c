/* Reads the coin switches, and sends each pulse to the books, the coin test or the held file. */
#include <string.h>

#include "base/log.h"
#include "cabinet/money/till.h"

static void take_pulses(Till *till, int slot, int pulses)
{
    if (!till->on_trial) {
        for (int i = 0; i < pulses; i++)
            till_take_pulse(till, slot);
    } else if (pulses > 0) {
        held_add(&till->held, slot, pulses);
    }
}

static void take_held_pulses(Till *till)
{
    /* Their file keeps them until their booking can land. */
    if (till->is_stale && !till->held.is_unwritten)
        return;
    int pulses[SETTINGS_COIN_SLOTS];
    held_release(&till->held, till->store, pulses);
    for (int slot = 0; slot < SETTINGS_COIN_SLOTS; slot++)
        take_pulses(till, slot, pulses[slot]);
}

static void read_slot(Till *till, int slot, const MachineReport *report)
{
    const CreditSettings *credits = &till->settings->credits;
    PulseLimits limits = {(int64_t)credits->pulse_min_ms * US_PER_MS,
                          (int64_t)credits->pulse_max_ms * US_PER_MS};
    CoinSwitch *coin = &till->switches[slot];
    int jams = coin->jams;
    int pulses = 0;
    for (int i = 0; i < report->coin_edge_count; i++) {
        if (report->coin_edges[i].slot == slot)
            pulses += coin_switch_edge(coin, &report->coin_edges[i], limits);
    }
    /* A full report may have left edges behind, so the silence since its last means nothing. */
    if (report->coin_edge_count < MACHINE_MAX_EDGES)
        pulses += coin_switch_advance(coin, report->now_us, limits);
    if (till->testing)
        till->test_pulses[slot] += pulses;
    else
        take_pulses(till, slot, pulses);
    if (coin->jams > jams && !till->testing) {
        log_warning("coin%d is jammed: its switch stayed closed", slot + 1);
        books_add(till->books, BOOK_JAMS + slot, coin->jams - jams);
    }
}

void till_read_coins(Till *till, const MachineReport *report)
{
    till->on_trial = report->image.on_trial;
    if (!till->on_trial)
        take_held_pulses(till);
    for (int slot = 0; slot < SETTINGS_COIN_SLOTS; slot++)
        read_slot(till, slot, report);
    if (till->on_trial)
        held_write(&till->held, till->store, report->now_us);
}

void till_test_coins(Till *till, bool testing)
{
    if (testing && !till->testing)
        memset(till->test_pulses, 0, sizeof till->test_pulses);
    till->testing = testing;
}

void till_book_test_coins(Till *till)
{
    for (int slot = 0; slot < SETTINGS_COIN_SLOTS; slot++) {
        take_pulses(till, slot, till->test_pulses[slot]);
        till->test_pulses[slot] = 0;
    }
}
