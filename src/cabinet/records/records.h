/* All that the cabinet remembers: money, scores, profiles, the game in progress and the operator's
 * changes. Players' screens are lent only the parts that they show.
 *
 * Reads come from memory and never wait. Whatever is changed between two ticks lands in one
 * transaction: a credit with its first snapshot; a score with its progress and the end of its play.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "cabinet/audit/guard.h"
#include "cabinet/audit/settings_watch.h"
#include "cabinet/audit/watch.h"
#include "cabinet/money/books.h"
#include "cabinet/money/meter.h"
#include "cabinet/money/tickets.h"
#include "cabinet/money/till.h"
#include "cabinet/records/profiles.h"
#include "cabinet/records/saved_play.h"
#include "cabinet/records/scores.h"
#include "cabinet/records/settings_memory.h"
#include "cabinet/records/shelves.h"
#include "cabinet/records/tournaments.h"
#include "cabinet/records/upkeep.h"
#include "config/config.h"
#include "store/store.h"
#include "ui/machine.h"

typedef struct Records Records;

/* A module above this one whose rows share its store and its transactions. Each call is given what
 * `create` returned. */
typedef struct {
    void *(*create)(Records *records);
    void (*destroy)(void *own);
    void (*load)(void *own, const StoreRow *row);
    void (*start)(void *own, Store *store, const char *state_folder); /* after the last row */
    void (*rewind)(void *own); /* the rows came from a backup */
    void (*tick)(void *own, int64_t now_us);
    void (*save_all)(void *own);
    const char *(*fault)(const void *own);            /* or "" */
    void (*return_ticket)(void *own, int64_t ticket); /* its entry has left an open tournament */
} RecordsExtension;

struct Records {
    Till till;
    Books books;
    Meter meter;
    Tickets tickets;
    Scores scores;
    Profiles profiles;
    SavedPlay play;
    Shelves shelves;
    Tournaments tournaments;
    Audit audit;
    Guard guard;
    const RecordsExtension *extension;
    void *extra; /* the extension's own */

    Config *config;
    Store *store;
    SettingsMemory settings_memory;
    unsigned settings_generation;
    SettingsWatch settings_watch;
    Watch watch;
    uint64_t logged_problems; /* a hash */
    Upkeep upkeep;
    Error restore_fault;
    MachineClock clock;
    int64_t now_us;
    bool ticking;
};

/* Also puts the stored service-menu changes into `config`, so open it before using the settings.
 * NULL means that another cabinet is using the folder; with any other trouble it works from memory
 * and has a fault. A restore that waits there (staged_restore.h) is carried out first. */
Records *records_open(const char *state_folder, Config *config, const RecordsExtension *extension);

/* A clean stop. A play in progress is kept, and found at the next start. */
void records_close(Records *records);

/* Call first in each tick. Counts coins and time, and passes changes on to the disk. Only the first
 * call waits, for what opening wrote. */
void records_tick(Records *records, const MachineReport *report);

/* A tick's last step: takes the disk's answer, and hands it what has changed. */
void records_exchange(Records *records);

/* For scripts, last in each tick: waits until the changes have landed or failed. */
void records_drain(Records *records);

/* False while a change is on its way to the disk or a coin pulse is under way. Wait for it before
 * showing a new score, and before going to sleep. A failing disk does not hold it up. */
bool records_settled(const Records *records);

/* A sentence to show in place of the games if the stored data is from a newer release, or NULL. */
const char *records_refusal(const Records *records);

/* The three steps of a play that touch its money; the visit decides when to take them. The first
 * two take the game's cost, or return false. `earlier` is 0, or for a retry the row to beat. The
 * last drops the saved play, and returns its row in the tables, as yet unnamed, or 0. */
bool records_begin_play(Records *records, int game, const PlaySnapshot *first, ScoreId earlier);
bool records_extend_play(Records *records);
ScoreId records_end_play(Records *records, const NewScore *score, bool refund);

/* In place of the first, for a match. Each of `players` pays, and is booked as a play. */
bool records_begin_match(Records *records, int game, const PlaySnapshot *first, int players);

/* Takes an entry out of its tournament. If that is still open, what was paid for the entry leaves
 * the pool, and its player may enter again. */
void records_withdraw_entry(Records *records, EntryId id);

/* For an entry whose play is being refunded: a paid one is withdrawn, and a free one stands. */
void records_refund_entry(Records *records);

/* Clears them as the till does, and puts that in the trail. `why` is a TR_MESSAGE(). */
void records_clear_credits(Records *records, const char *why);

/* False while storage keeps nothing, and during an update's trial. A collection might then be lost
 * or taken back after its receipt, and its cash be due again. */
bool records_may_collect(const Records *records);

/* Closes the period, and makes a backup. `counted` is the cash found, or BOOKS_NOT_COUNTED. */
void records_collect(Records *records, int64_t counted);

/* The database that a restore replaced. Zeroed, there was none that could be read. */
typedef struct {
    char cabinet_id[STORE_ID_SIZE];
    int64_t open_period;
    Label backup; /* what took its place, as a message for the trail */
    MachineClock clock;
} Replaced;

/* These bracket a restore. The second clears the credits and the game in progress, marks a gap,
 * moves on to a period whose number has not been used, and gives the records this machine's id. The
 * settings play no part. If it cannot be written, the cabinet's next start does it. */
Replaced records_before_restore(const char *state_folder);
void records_finish_restore(const char *state_folder, Config *config,
                            const RecordsExtension *extension, const Replaced *replaced);
