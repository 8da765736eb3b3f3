/* Coin pulses that came while an update was on trial.
 *
 * The new release may fail to open the database, and a failed trial may take that back. So they
 * wait in the file "held-coins", for whichever release next runs with no trial. Its one line is an
 * id and each input's pulses, and no release may change that. The id is stored with the coins when
 * they are booked, so that a file which outlives its booking does not count again. */
#pragma once

#include "config/settings.h"
#include "store/store.h"

typedef struct {
    int pulses[SETTINGS_COIN_SLOTS];
    char id[STORE_ID_SIZE];     /* of the file; "" if there is none */
    char booked[STORE_ID_SIZE]; /* of the last that was booked */
    uint64_t change;            /* the store's change count that covers that booking */
    bool is_unwritten;
    int64_t retry_at_us;
} Held;

void held_load(Held *held, const StoreRow *row);
void held_save(const Held *held, Store *store);

/* Reads the file. Call it once the rows have been loaded. */
void held_start(Held *held, const Store *store);

void held_add(Held *held, int slot, int pulses);

/* Call at each tick of a trial. It writes the file until that succeeds, and waits for the disk,
 * which no game notices, since none starts during a trial. */
void held_write(Held *held, const Store *store, int64_t now_us);

/* Call at each tick with no trial, and book the `pulses` that it gives within that tick. */
void held_release(Held *held, Store *store, int pulses[SETTINGS_COIN_SLOTS]);
