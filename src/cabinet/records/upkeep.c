#include "cabinet/records/upkeep.h"

#include "base/strings.h"
#include "config/blot.h"
#include "config/encoding.h"

enum { IDLE_SAVE_US = 600 * US_PER_SECOND };

static const char FACT_BACKUP_DUE[] = "backup_due";
static const char FACT_BACKUP_DAY[] = "backup_day";

void upkeep_load(Upkeep *upkeep, const StoreRow *row)
{
    if (row->table != STORE_FACTS)
        return;
    const FactRow *fact = &row->fact;
    if (string_equal(fact->name, FACT_CABINET))
        string_copy(upkeep->cabinet_id, sizeof upkeep->cabinet_id, fact->text);
    else if (string_equal(fact->name, FACT_ORIGIN))
        string_copy(upkeep->origin_id, sizeof upkeep->origin_id, fact->text);
    else if (string_equal(fact->name, FACT_RESTORED))
        upkeep->restored = fact->number != 0;
    else if (string_equal(fact->name, FACT_RUNNING))
        upkeep->was_running = fact->number != 0;
    else if (string_equal(fact->name, FACT_RECOVERED))
        upkeep->recovered = fact->number != 0;
    else if (string_equal(fact->name, FACT_BACKUP_DUE))
        upkeep->backup_due = fact->number != 0;
    else if (string_equal(fact->name, FACT_BACKUP_DAY))
        upkeep->backup_day = fact->number;
    encoding_make_printable(upkeep->cabinet_id);
}

/* What upkeep writes for itself is not a change that calls for a backup. */
static bool others_have_changed(const Upkeep *upkeep, const Store *store)
{
    return store_change_count(store) != upkeep->changes_seen;
}

void upkeep_save_all(Upkeep *upkeep, Store *store)
{
    upkeep->backup_due |= others_have_changed(upkeep, store);
    store_put_text(store, FACT_CABINET, upkeep->cabinet_id);
    store_put_text(store, FACT_ORIGIN, upkeep->origin_id);
    store_put_number(store, FACT_RUNNING, 1);
    store_put_number(store, FACT_RESTORED, 0);
    store_put_number(store, FACT_RECOVERED, 0);
    store_put_number(store, FACT_BACKUP_DUE, upkeep->backup_due);
    store_put_number(store, FACT_BACKUP_DAY, upkeep->backup_day);
    upkeep->changes_seen = store_change_count(store);
}

void upkeep_start(Upkeep *upkeep, Books *books, Store *store)
{
    if (!upkeep->cabinet_id[0])
        store_new_id(upkeep->cabinet_id);
    if (!upkeep->origin_id[0])
        string_copy(upkeep->origin_id, sizeof upkeep->origin_id, upkeep->cabinet_id);
    books_add(books, BOOK_UNCLEAN_STOPS, upkeep->was_running);
    books_save(books, store);
    upkeep_save_all(upkeep, store);
}

void upkeep_stop(Upkeep *upkeep, Books *books, Store *store)
{
    books_save(books, store);
    store_put_number(store, FACT_RUNNING, 0);
    upkeep->changes_seen = store_change_count(store);
}

void upkeep_pass_time(Upkeep *upkeep, Books *books, int64_t elapsed_us)
{
    upkeep->unsaved_us += elapsed_us;
    upkeep->uncounted_us += elapsed_us;
    books_add(books, BOOK_SECONDS_ON, upkeep->uncounted_us / US_PER_SECOND);
    upkeep->uncounted_us %= US_PER_SECOND;
}

void upkeep_save_books(Upkeep *upkeep, Books *books, Store *store)
{
    bool others_changed = others_have_changed(upkeep, store);
    if (!others_changed && upkeep->unsaved_us < IDLE_SAVE_US)
        return;
    if (others_changed && !upkeep->backup_due) {
        upkeep->backup_due = true;
        store_put_number(store, FACT_BACKUP_DUE, 1);
    }
    books_save(books, store);
    upkeep->unsaved_us = 0;
    upkeep->changes_seen = store_change_count(store);
}

void upkeep_back_up(Upkeep *upkeep, Books *books, Store *store, int64_t day)
{
    books_save(books, store);
    upkeep->changes_seen = store_change_count(store);
    upkeep->backup_due = false;
    upkeep->backup_day = day;
    upkeep_save_all(upkeep, store);
    store_request_backup(store);
}

/* Any other day will do, since the clock may have been put back. */
bool upkeep_backup_is_due(const Upkeep *upkeep, int64_t day)
{
    return upkeep->backup_due && day != upkeep->backup_day;
}

void belongings_list(Belongings *belongings, const Config *config)
{
    belongings->settings_count = config_files(config, belongings->settings, ARCHIVE_MOST_SETTINGS);
    belongings->blot = blot_copy;
    const Languages *languages = config_schema(config)->languages;
    _Static_assert((int)LANGUAGES_MOST <= (int)ARCHIVE_MOST_LANGUAGES, "each has a place");
    for (int i = 0; i < languages->count; i++) {
        if (languages->list[i].edition != 0)
            belongings->languages[belongings->language_count++] = languages->list[i].file;
    }
}

void belongings_find_pictures(Belongings *belongings, const VenuePlaces *places)
{
    belongings->picture = venue_find_picture(places);
    belongings->logo = venue_find_logo(places);
}
