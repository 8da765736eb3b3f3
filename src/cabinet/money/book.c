#include "cabinet/money/book.h"

#include "store/bounds.h"

typedef enum { BY_NOTHING, BY_SLOT, BY_GAME, BY_HOUR, BY_WEEKDAY } Breakdown;

/* The names under which entries are stored, so they cannot change. In BookEntry's order. */
static const struct {
    const char *name;
    BookEntry first;
    Breakdown by;
} RUNS[] = {
    {"opening", BOOK_OPENING, BY_NOTHING},
    {"paid", BOOK_PAID, BY_NOTHING},
    {"bonus", BOOK_BONUS, BY_NOTHING},
    {"service", BOOK_SERVICE, BY_NOTHING},
    {"refunded", BOOK_REFUNDED, BY_NOTHING},
    {"spent", BOOK_SPENT, BY_NOTHING},
    {"cleared", BOOK_CLEARED, BY_NOTHING},
    {"seconds_on", BOOK_SECONDS_ON, BY_NOTHING},
    {"unclean_stops", BOOK_UNCLEAN_STOPS, BY_NOTHING},
    {"gaps", BOOK_GAPS, BY_NOTHING},
    {"restores", BOOK_RESTORES, BY_NOTHING},
    {"xrp", BOOK_XRP, BY_NOTHING},
    {"xrp_unmatched", BOOK_XRP_UNMATCHED, BY_NOTHING},
    {"tickets_won", BOOK_TICKETS_WON, BY_NOTHING},
    {"tickets_paid", BOOK_TICKETS_PAID, BY_NOTHING},
    {"tickets_cleared", BOOK_TICKETS_CLEARED, BY_NOTHING},
    {"meter_due", BOOK_METER_DUE, BY_NOTHING},
    {"meter_sent", BOOK_METER_SENT, BY_NOTHING},
    {"cleared_money", BOOK_CLEARED_MONEY, BY_NOTHING},
    {"notes", BOOK_NOTES, BY_NOTHING},
    {"cards", BOOK_CARDS, BY_NOTHING},
    {"tokens", BOOK_TOKENS, BY_NOTHING},
    {"undated", BOOK_UNDATED, BY_NOTHING},
    {"money", BOOK_MONEY, BY_SLOT},
    {"pulses", BOOK_PULSES, BY_SLOT},
    {"jams", BOOK_JAMS, BY_SLOT},
    {"plays", BOOK_PLAYS, BY_GAME},
    {"play_seconds", BOOK_PLAY_SECONDS, BY_GAME},
    {"walk_aways", BOOK_WALK_AWAYS, BY_GAME},
    {"matches", BOOK_MATCHES, BY_GAME},
    {"credits", BOOK_CREDITS, BY_GAME},
    {"money_by_hour", BOOK_MONEY_BY_HOUR, BY_HOUR},
    {"money_by_weekday", BOOK_MONEY_BY_WEEKDAY, BY_WEEKDAY},
    {"plays_by_hour", BOOK_PLAYS_BY_HOUR, BY_HOUR},
    {"plays_by_weekday", BOOK_PLAYS_BY_WEEKDAY, BY_WEEKDAY},
};

Label book_entry_name(const ConfigSchema *schema, int entry)
{
    int run = COUNT_OF(RUNS) - 1;
    while ((int)RUNS[run].first > entry)
        run--;
    const char *name = RUNS[run].name;
    int part = entry - (int)RUNS[run].first;
    switch (RUNS[run].by) {
    case BY_NOTHING:
        return label_format("%s", name);
    case BY_SLOT:
        return label_format("%s.coin%d", name, part + 1);
    case BY_GAME:
        return part < schema->game_count ? label_format("%s.%s", name, schema->game_ids[part])
                                         : (Label){""};
    default:
        return label_format("%s.%d", name, part);
    }
}

bool book_entry_is_money(int entry)
{
    return (entry >= BOOK_CLEARED_MONEY && entry < BOOK_PULSES) ||
           (entry >= BOOK_MONEY_BY_HOUR && entry < BOOK_PLAYS_BY_HOUR);
}

int64_t book_total(const Book *book, BookEntry first, int count)
{
    int64_t total = 0;
    for (int i = 0; i < count; i++)
        total += book->value[(int)first + i];
    return total;
}

int64_t book_takings(const Book *book)
{
    return book_total(book, BOOK_MONEY, SETTINGS_COIN_SLOTS);
}

int64_t book_paid_by(const Book *book, PaidBy kind)
{
    return kind == PAID_BY_COIN ? book_cash(book) - book->value[BOOK_NOTES]
                                : book->value[BOOK_NOTES + kind - PAID_BY_NOTE];
}

int64_t book_cash(const Book *book)
{
    return book_takings(book) - book->value[BOOK_CARDS];
}

int64_t book_plays(const Book *book)
{
    return book_total(book, BOOK_PLAYS, SETTINGS_MAX_GAMES);
}

bool book_has_money(const Book *book)
{
    return book_takings(book) != 0 || book->value[BOOK_TOKENS] != 0;
}

bool book_has_xrp(const Book *book)
{
    return book->value[BOOK_XRP] != 0 || book->value[BOOK_XRP_UNMATCHED] != 0;
}

int64_t book_balance(const Book *book)
{
    const int64_t *value = book->value;
    return value[BOOK_OPENING] + value[BOOK_PAID] + value[BOOK_BONUS] + value[BOOK_SERVICE] +
           value[BOOK_REFUNDED] - value[BOOK_SPENT] - value[BOOK_CLEARED];
}

/* Which of a run's entries the rest of a name stands for, or -1. */
static int part_named(const ConfigSchema *schema, Breakdown by, const char *rest)
{
    if (by == BY_NOTHING)
        return *rest ? -1 : 0;
    const char *part = string_after(rest, by == BY_SLOT ? ".coin" : ".");
    int64_t number;
    if (part && by == BY_GAME)
        return config_find_game(schema, part);
    return part && string_to_int(part, 0, BOOK_ENTRIES, &number) ? (int)number - (by == BY_SLOT)
                                                                 : -1;
}

void book_load(Book *book, const ConfigSchema *schema, const char *name, int64_t value)
{
    for (int run = 0; run < COUNT_OF(RUNS); run++) {
        bool is_drops = RUNS[run].first == BOOK_XRP || RUNS[run].first == BOOK_XRP_UNMATCHED;
        const char *rest = *name == *RUNS[run].name ? string_after(name, RUNS[run].name) : NULL;
        int part = rest ? part_named(schema, RUNS[run].by, rest) : -1;
        int end = run + 1 < COUNT_OF(RUNS) ? (int)RUNS[run + 1].first : BOOK_ENTRIES;
        if (part >= 0 && (int)RUNS[run].first + part < end)
            book->value[(int)RUNS[run].first + part] = is_drops ? value : stored_number(value);
    }
}
