#include "cabinet/money/held.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/files.h"
#include "base/log.h"
#include "base/strings.h"
#include "cabinet/time/calendar.h"

enum { MOST_PULSES = 100000, RETRY_US = 500 * US_PER_MS };

static const char FACT_BOOKED[] = "held.booked";

static Path path_in(const Store *store)
{
    return path_join(store_folder(store), "held-coins");
}

static bool is_waiting(const Held *held)
{
    return held->id[0] && !string_equal(held->id, held->booked);
}

void held_load(Held *held, const StoreRow *row)
{
    if (row->table == STORE_FACTS && string_equal(row->fact.name, FACT_BOOKED))
        string_copy(held->booked, sizeof held->booked, row->fact.text);
}

void held_save(const Held *held, Store *store)
{
    if (held->booked[0])
        store_put_text(store, FACT_BOOKED, held->booked);
}

static bool parse(Held *held, char *line)
{
    if (!string_copy(held->id, sizeof held->id, strsep(&line, " ")))
        return false;
    for (int slot = 0; slot < SETTINGS_COIN_SLOTS; slot++) {
        int64_t pulses;
        if (!line || !string_to_int(strsep(&line, " \n"), 0, MOST_PULSES, &pulses))
            return false;
        held->pulses[slot] = (int)pulses;
    }
    return true;
}

void held_start(Held *held, const Store *store)
{
    Path path = path_in(store);
    if (access(path.text, F_OK) != 0)
        return;
    size_t size;
    Held read = *held;
    char *line = file_read(path.text, sizeof(Label), &size, &(Error){""});
    if (line && parse(&read, line))
        *held = read;
    else
        log_error("%s cannot be read, so its coins are not booked", path.text);
    free(line);
}

void held_add(Held *held, int slot, int pulses)
{
    if (!is_waiting(held)) {
        store_new_id(held->id);
        memset(held->pulses, 0, sizeof held->pulses);
    }
    held->pulses[slot] = int_min(held->pulses[slot] + pulses, MOST_PULSES);
    held->is_unwritten = true;
    held->retry_at_us = INT64_MIN;
}

void held_write(Held *held, const Store *store, int64_t now_us)
{
    if (!held->is_unwritten || now_us < held->retry_at_us)
        return;
    held->retry_at_us = now_us + RETRY_US;
    Label line = label_format("%s", held->id);
    for (int i = 0; i < SETTINGS_COIN_SLOTS; i++)
        line = label_format("%s %d", line.text, held->pulses[i]);
    Error error;
    held->is_unwritten = !file_write(path_in(store).text, line.text, strlen(line.text), &error);
    if (held->is_unwritten)
        log_error("%s", error.text);
}

void held_release(Held *held, Store *store, int pulses[SETTINGS_COIN_SLOTS])
{
    memset(pulses, 0, sizeof held->pulses);
    if (is_waiting(held)) {
        memcpy(pulses, held->pulses, sizeof held->pulses);
        memcpy(held->booked, held->id, sizeof held->booked);
        held_save(held, store);
        held->change = store_change_count(store);
    } else if (held->id[0] && store_health(store) == STORE_WORKING &&
               store_settled(store, held->change)) {
        unlink(path_in(store).text);
        held->id[0] = '\0';
    }
}
