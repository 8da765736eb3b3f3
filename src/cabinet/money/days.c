#include "cabinet/money/days.h"

#include <string.h>

#include "config/currency.h"
#include "config/encoding.h"
#include "store/bounds.h"

int64_t business_day(int64_t local_time, int day_ends)
{
    return calendar_day(local_time - (int64_t)day_ends * SECONDS_PER_MINUTE) +
           (day_ends >= MINUTES_PER_DAY / 2);
}

Label day_text(int64_t day)
{
    CalendarDate date = calendar_date(day * SECONDS_PER_DAY);
    return label_format("%04d-%02d-%02d", date.year, date.month, date.day);
}

static bool is_kept(int entry)
{
    return (entry >= BOOK_NOTES && entry < BOOK_PULSES) ||
           (entry >= BOOK_PLAYS && entry < BOOK_PLAYS + SETTINGS_MAX_GAMES) ||
           (entry >= BOOK_CREDITS && entry < BOOK_CREDITS + SETTINGS_MAX_GAMES);
}

static int64_t last_serial(const Days *days)
{
    return days->count > 0 ? days->list[days->count - 1].book.period.number : 0;
}

static void begin_day(Days *days, int64_t serial, int64_t day, const char *currency)
{
    if (days->count == DAYS_KEPT) {
        days->forgotten = days->list[0].book.period.number;
        memmove(days->list, days->list + 1, (size_t)--days->count * sizeof(Day));
        days->saved_count = 0;
    }
    Day *begun = &days->list[days->count++];
    *begun = (Day){.day = day, .book.period.number = serial};
    string_copy(begun->book.period.currency, sizeof begun->book.period.currency, currency);
    encoding_make_printable(begun->book.period.currency);
}

static void change(Days *days, int index, int entry, int64_t amount)
{
    days->list[index].book.value[entry] += amount;
    days->list[index].unsaved[entry] = true;
    days->saved_count = int_min(days->saved_count, index);
}

static bool is_in(const Day *day, const char *currency)
{
    return currency_same(day->book.period.currency, currency);
}

static void take_back(Days *days, const char *currency, int entry, int64_t amount)
{
    for (int i = days->count - 1; i >= 0 && amount > 0; i--) {
        int64_t held = days->list[i].book.value[entry];
        if (held <= 0 || !is_in(&days->list[i], currency))
            continue;
        change(days, i, entry, held < amount ? -held : -amount);
        amount -= held;
    }
}

void days_add(Days *days, const char *currency, int entry, int64_t amount)
{
    if (!is_kept(entry))
        return;
    if (amount <= 0) {
        take_back(days, currency, entry, -amount);
        return;
    }
    int index = days->count - 1;
    while (index >= 0 &&
           (days->list[index].day != days->today || !is_in(&days->list[index], currency)))
        index--;
    if (index < 0) {
        begin_day(days, last_serial(days) + 1, days->today, currency);
        index = days->count - 1;
    }
    change(days, index, entry, amount);
}

Book days_sum(const Days *days, const char *currency, int64_t first, int64_t last)
{
    Book sum = {0};
    string_copy(sum.period.currency, sizeof sum.period.currency, currency);
    for (int i = 0; i < days->count; i++) {
        const Day *day = &days->list[i];
        if (day->day < first || day->day > last)
            continue;
        bool same = is_in(day, currency);
        for (int entry = 0; entry < BOOK_ENTRIES; entry++)
            sum.value[entry] += same || !book_entry_is_money(entry) ? day->book.value[entry] : 0;
    }
    return sum;
}

static int64_t stored_day(int64_t day)
{
    return stored_within(day, -STORE_LARGEST / SECONDS_PER_DAY, STORE_LARGEST / SECONDS_PER_DAY);
}

void days_load(Days *days, const ConfigSchema *schema, const StoreRow *row)
{
    if (row->table == STORE_FACTS && string_equal(row->fact.name, FACT_TODAY))
        days->today = days->saved_today = stored_day(row->fact.number);
    if (row->table != STORE_DAYS)
        return;
    if (days->count == 0 || row->day.serial != last_serial(days))
        begin_day(days, row->day.serial, stored_day(row->day.day), row->day.currency);
    book_load(&days->list[days->count - 1].book, schema, row->day.name, row->day.value);
    days->saved_count = days->count;
}

static void save_day(Day *day, const ConfigSchema *schema, Store *store)
{
    StoreRow row = {STORE_DAYS, .day = {.serial = day->book.period.number, .day = day->day}};
    string_copy(row.day.currency, sizeof row.day.currency, day->book.period.currency);
    for (int entry = 0; entry < BOOK_ENTRIES; entry++) {
        if (!day->unsaved[entry])
            continue;
        string_copy(row.day.name, sizeof row.day.name, book_entry_name(schema, entry).text);
        row.day.value = day->book.value[entry];
        store_put(store, &row);
        day->unsaved[entry] = false;
    }
}

void days_save(Days *days, const ConfigSchema *schema, Store *store)
{
    if (days->forgotten != 0)
        store_drop(store, &(StoreRow){STORE_DAYS, .day.serial = days->forgotten});
    days->forgotten = 0;
    for (; days->saved_count < days->count; days->saved_count++)
        save_day(&days->list[days->saved_count], schema, store);
    if (days->today == days->saved_today)
        return;
    StoreRow row = {STORE_FACTS, .fact = {FACT_TODAY, .number = days->today}};
    string_copy(row.fact.text, sizeof row.fact.text, day_text(days->today).text);
    store_put(store, &row);
    days->saved_today = days->today;
}

void days_save_all(Days *days, const ConfigSchema *schema, Store *store)
{
    store_clear(store, STORE_DAYS);
    for (int i = 0; i < days->count; i++) {
        for (int entry = 0; entry < BOOK_ENTRIES; entry++)
            days->list[i].unsaved[entry] = days->list[i].book.value[entry] != 0;
    }
    days->saved_today = days->saved_count = 0;
    days_save(days, schema, store);
}
