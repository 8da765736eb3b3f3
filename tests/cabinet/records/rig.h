/* The records of a cabinet with two games, on a real database in a scratch folder, with a clock and
 * coin slots that the test works. */
#pragma once

#include "base/files.h"
#include "cabinet/payments/payments.h"
#include "cabinet/records/records.h"

#define RIG_COIN_MODE "[credits]\nmode=coin\ncoin1=0.25\ncoin2=1.00\nprice=0.50\n"

enum { CHIPS, WEDGES };

typedef struct {
    Path scratch, state, settings_file;
    const char *files[1];
    Config *config;
    Records *records;
    MachineReport report; /* starts on Friday 2027-01-01 at 12:00 */
    bool under_overlay;   /* from the next start */
} Rig;

/* cmocka fixtures; the rig starts running, in coin mode. */
#define RIG_TEST(name) cmocka_unit_test_setup_teardown(name, rig_set_up, rig_tear_down)
int rig_set_up(void **state);
int rig_tear_down(void **state);

void rig_start(Rig *rig);
void rig_stop(Rig *rig);
void rig_restart(Rig *rig);

/* Stops it as a power cut would: what has not landed is lost, and nothing is tidied. */
void rig_cut_power(Rig *rig);

/* Rewrites the settings file, and reloads it if the rig is running. */
void rig_configure(Rig *rig, const char *text);

/* Lets time pass in one tick, and waits for the disk. */
void rig_pass(Rig *rig, int64_t milliseconds);

/* A tick with one good pulse. It does not wait for the disk; rig_insert does. */
void rig_pulse(Rig *rig, int slot);
void rig_insert(Rig *rig, int slot, int count);

bool rig_begin(Rig *rig, int game, ScoreId visit);
ScoreId rig_end(Rig *rig, int64_t score);

/* Begins and ends a play, paid for with a service credit. */
ScoreId rig_play(Rig *rig, int game, int64_t score);

int64_t rig_credits(const Rig *rig);
int64_t rig_lifetime(const Rig *rig, int entry);
bool rig_has_fault(const Rig *rig, const char *part);

/* Makes every write fail, or work again. */
void rig_fill_disk(bool full);
