#include "cabinet/records/rewind.h"

#include <stdlib.h>

#include "lang/mark.h"

typedef struct {
    Upkeep upkeep;
    int64_t open_period;
} Present;

static void look_at_row(void *user, const StoreRow *row)
{
    Present *present = user;
    upkeep_load(&present->upkeep, row);
    if (row->table == STORE_PERIODS && row->period.number > present->open_period)
        present->open_period = row->period.number;
}

/* A backup that has not yet caught up says nothing of the collections that followed it. */
Replaced records_before_restore(const char *state_folder)
{
    Present present = {0};
    Replaced replaced = {0};
    if (archive_read(state_folder, false, look_at_row, &present, &(Error){""}) &&
        !present.upkeep.restored && !present.upkeep.recovered) {
        string_copy(replaced.cabinet_id, sizeof replaced.cabinet_id, present.upkeep.cabinet_id);
        replaced.open_period = present.open_period;
    }
    return replaced;
}

/* Nobody knows how many collections followed the backup, so at least a thousand numbers are left
 * out. Nor whether it has been restored before, and a Pi has no clock to tell by: hence chance. */
static int64_t start_of_new_series(int64_t highest_known)
{
    enum { SERIES_LENGTH = 1000, SERIES_CHOICES = 997, DIGITS = 7, HEXADECIMAL = 16 };
    char bits[STORE_ID_SIZE];
    store_new_id(bits);
    bits[DIGITS] = '\0';
    int64_t series = 2 + strtol(bits, NULL, HEXADECIMAL) % SERIES_CHOICES;
    return (highest_known / SERIES_LENGTH + series) * SERIES_LENGTH + 1;
}

/* The backup's period stays open only if it is known not to have been collected. */
static void leave_used_numbers(Records *records, const Replaced *replaced)
{
    int64_t backed_up = records->books.current.period.number;
    int64_t next = replaced->open_period > backed_up ? replaced->open_period : backed_up;
    if (!replaced->cabinet_id[0] || !string_equal(replaced->cabinet_id, records->upkeep.cabinet_id))
        next = start_of_new_series(next);
    if (next > backed_up)
        books_skip_to(&records->books, records->store, next);
}

static void clear_game(Records *records)
{
    if (records->play.exists)
        till_refund(&records->till, records->play.game, records->play.row.credits, false);
    saved_play_drop(&records->play, records->store);
    tournaments_finish_entry(&records->tournaments, (Blob){0});
}

void rewind_forget_fault(Records *records)
{
    if (records->restore_fault.text[0])
        store_put_text(records->store, FACT_RESTORE_FAULT, "");
    records->restore_fault.text[0] = '\0';
}

void rewind_catch_up(Records *records, const Replaced *replaced)
{
    Upkeep *upkeep = &records->upkeep;
    if (!upkeep->recovered && !upkeep->restored)
        return;
    audit_note(&records->audit, AUDIT_RESTORE, "%s",
               upkeep->recovered ? TR_MESSAGE("from what could be saved of a damaged database")
               : replaced->backup.text[0] ? replaced->backup.text
                                          : TR_MESSAGE("from a backup"));
    rewind_forget_fault(records);
    leave_used_numbers(records, replaced);
    books_add(&records->books, BOOK_GAPS, 1);
    books_add(&records->books, BOOK_RESTORES, !upkeep->recovered);
    clear_game(records);
    if (records->till.purse.credits > 0 || records->till.purse.remainder > 0)
        records_clear_credits(records, TR_MESSAGE("restore"));
    else
        till_clear_credits(&records->till);
    tickets_clear(&records->tickets);
    meter_rewind(&records->books);
    records->extension->rewind(records->extra);
    if (upkeep->restored)
        string_copy(upkeep->cabinet_id, sizeof upkeep->cabinet_id, replaced->cabinet_id);
}
