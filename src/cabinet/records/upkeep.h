/* The records' housekeeping: the cabinet's id, unclean stops, hours on and daily backups. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "cabinet/money/books.h"
#include "config/venue_files.h"
#include "store/archive.h"
#include "store/store.h"

/* Zero-initialise it. */
typedef struct {
    char cabinet_id[STORE_ID_SIZE];
    char origin_id[STORE_ID_SIZE]; /* see FACT_ORIGIN */
    bool was_running;              /* the last run did not stop cleanly */
    bool recovered;                /* the database has just replaced a damaged one */
    bool restored;                 /* the database has just been restored */
    bool backup_due; /* something other than the hours on has changed since the last backup */
    int64_t backup_day;
    int64_t uncounted_us, unsaved_us;
    uint64_t changes_seen;
} Upkeep;

void upkeep_load(Upkeep *upkeep, const StoreRow *row);
void upkeep_start(Upkeep *upkeep, Books *books, Store *store);
void upkeep_stop(Upkeep *upkeep, Books *books, Store *store);
void upkeep_save_all(Upkeep *upkeep, Store *store);
void upkeep_pass_time(Upkeep *upkeep, Books *books, int64_t elapsed_us);

/* Saves the books along with any other change, and by themselves every ten minutes. */
void upkeep_save_books(Upkeep *upkeep, Books *books, Store *store);

void upkeep_back_up(Upkeep *upkeep, Books *books, Store *store, int64_t day);
bool upkeep_backup_is_due(const Upkeep *upkeep, int64_t day);

/* The operator's files that go into a backup: the settings files that say something, PO files, and
 * the venue's picture and logo, but not its slides. Only the second call touches the disk. */
void belongings_list(Belongings *belongings, const Config *config);
void belongings_find_pictures(Belongings *belongings, const VenuePlaces *places);
