#include "cabinet/records/tournaments.h"

#include <string.h>

#include "base/memory.h"
#include "base/strings.h"
#include "config/encoding.h"

static void save_entry(Store *store, const Entry *entry)
{
    store_put(store, &(StoreRow){STORE_ENTRIES, .entry = entry->row,
                                 .blob = {entry->replay, entry->replay_size}});
}

static void save_round(Store *store, const Round *round)
{
    if (round->row.serial != 0)
        store_put(store, &(StoreRow){STORE_ROUNDS, .round = round->row});
    for (int i = 0; i < round->count; i++)
        save_entry(store, &round->entries[i]);
}

static void drop_entry(Store *store, Round *round, Entry *entry)
{
    store_drop(store, &(StoreRow){STORE_ENTRIES, .entry = entry->row});
    free(entry->replay);
    const Entry *last = &round->entries[--round->count];
    memmove(entry, entry + 1, (size_t)(last - entry) * sizeof *entry);
}

static void drop_worst(Store *store, Round *round)
{
    drop_entry(store, round, &round->entries[round->count - 1]);
}

static void drop_round(Store *store, Round *round)
{
    while (round->count > 0)
        drop_worst(store, round);
    if (round->row.serial != 0)
        store_drop(store, &(StoreRow){STORE_ROUNDS, .round = round->row});
    round->row = (RoundRow){0};
}

static void keep_replay(Entry *entry, Blob replay)
{
    if (replay.size == 0)
        return;
    free(entry->replay);
    entry->replay = memcpy(memory_zeroed(replay.size), replay.bytes, replay.size);
    entry->replay_size = replay.size;
}

static int compare_entries(const void *first, const void *second)
{
    const EntryRow *a = &((const Entry *)first)->row, *b = &((const Entry *)second)->row;
    if (a->score != b->score)
        return a->score > b->score ? -1 : 1;
    return (a->serial > b->serial) - (a->serial < b->serial);
}

static void sort(Round *round)
{
    qsort(round->entries, (size_t)round->count, sizeof(Entry), compare_entries);
}

void tournaments_open(Tournaments *tournaments, int game, RoundRow terms)
{
    Round *round = &tournaments->of[game].open;
    REQUIRE(round->row.serial == 0);
    round->row = terms;
    round->row.serial = ++tournaments->last_serial;
    string_copy(round->row.game, sizeof round->row.game, tournaments->schema->game_ids[game]);
    save_round(tournaments->store, round);
}

void tournaments_close(Tournaments *tournaments, int game)
{
    GameRounds *rounds = &tournaments->of[game];
    if (rounds->open.count == 0) {
        drop_round(tournaments->store, &rounds->open);
        return;
    }
    drop_round(tournaments->store, &rounds->last);
    rounds->last = rounds->open;
    rounds->last.row.closed = true;
    rounds->open = (Round){0};
    save_round(tournaments->store, &rounds->last);
}

EntryId tournaments_enter(Tournaments *tournaments, int game, const char *initials, int64_t ticket)
{
    Round *round = &tournaments->of[game].open;
    REQUIRE(round->row.serial != 0 && tournaments->playing == 0);
    if (round->count > ROUND_CAPACITY)
        drop_worst(tournaments->store, round);
    Entry *entry = &round->entries[round->count++];
    tournaments->playing = ++tournaments->last_serial;
    *entry = (Entry){.row = {.serial = tournaments->playing,
                             .round = round->row.serial,
                             .ticket = ticket,
                             .playing = true}};
    string_copy(entry->row.initials, sizeof entry->row.initials, initials);
    save_entry(tournaments->store, entry);
    sort(round);
    return tournaments->playing;
}

const Entry *tournaments_find(const Tournaments *tournaments, EntryId id, const Round **round)
{
    for (int i = 0; i < 2 * SETTINGS_MAX_GAMES && id != 0; i++) {
        const Round *within = i % 2 ? &tournaments->of[i / 2].last : &tournaments->of[i / 2].open;
        for (int place = 0; place < within->count; place++) {
            if (within->entries[place].row.serial != id)
                continue;
            if (round)
                *round = within;
            return &within->entries[place];
        }
    }
    return NULL;
}

static Entry *find_to_change(Tournaments *tournaments, EntryId id, Round **round)
{
    const Round *found = NULL;
    Entry *entry = (Entry *)tournaments_find(tournaments, id, &found);
    *round = (Round *)found;
    return entry;
}

void tournaments_note_score(Tournaments *tournaments, int64_t score)
{
    Round *round;
    Entry *entry = find_to_change(tournaments, tournaments->playing, &round);
    if (!entry || entry->row.score == score)
        return;
    entry->row.score = score;
    save_entry(tournaments->store, entry);
    sort(round);
}

void tournaments_finish_entry(Tournaments *tournaments, Blob replay)
{
    Round *round;
    Entry *entry = find_to_change(tournaments, tournaments->playing, &round);
    tournaments->playing = 0;
    if (!entry)
        return;
    entry->row.playing = false;
    keep_replay(entry, replay);
    save_entry(tournaments->store, entry);
    if (round->count > ROUND_CAPACITY)
        drop_worst(tournaments->store, round);
}

void tournaments_name(Tournaments *tournaments, EntryId id, const char *initials)
{
    Round *round;
    Entry *entry = find_to_change(tournaments, id, &round);
    if (!entry)
        return;
    string_copy(entry->row.initials, sizeof entry->row.initials, initials);
    save_entry(tournaments->store, entry);
}

void tournaments_delete_entry(Tournaments *tournaments, EntryId id)
{
    Round *round;
    Entry *entry = find_to_change(tournaments, id, &round);
    if (entry)
        drop_entry(tournaments->store, round, entry);
    if (id == tournaments->playing)
        tournaments->playing = 0;
}

int round_rank(const Round *round, const Entry *entry)
{
    int rank = 1;
    while (round->entries[rank - 1].row.score > entry->row.score)
        rank++;
    return rank;
}

static void load_round(Tournaments *tournaments, const RoundRow *row)
{
    int game = config_find_game(tournaments->schema, row->game);
    if (game >= 0)
        (row->closed ? &tournaments->of[game].last : &tournaments->of[game].open)->row = *row;
}

static void load_entry(Tournaments *tournaments, Round *round, const StoreRow *row)
{
    if (row->entry.round == 0 || row->entry.round != round->row.serial ||
        round->count == COUNT_OF(round->entries))
        return;
    Entry *entry = &round->entries[round->count++];
    *entry = (Entry){.row = row->entry};
    encoding_make_printable(entry->row.initials);
    keep_replay(entry, row->blob);
    if (row->entry.playing)
        tournaments->playing = row->entry.serial;
    sort(round);
}

void tournaments_load(Tournaments *tournaments, const StoreRow *row)
{
    if (row->table != STORE_ROUNDS && row->table != STORE_ENTRIES)
        return;
    int64_t serial = row->table == STORE_ROUNDS ? row->round.serial : row->entry.serial;
    if (serial > tournaments->last_serial)
        tournaments->last_serial = serial;
    if (row->table == STORE_ROUNDS) {
        load_round(tournaments, &row->round);
        return;
    }
    for (int game = 0; game < SETTINGS_MAX_GAMES; game++) {
        load_entry(tournaments, &tournaments->of[game].open, row);
        load_entry(tournaments, &tournaments->of[game].last, row);
    }
}

void tournaments_save_all(const Tournaments *tournaments)
{
    store_clear(tournaments->store, STORE_ROUNDS);
    store_clear(tournaments->store, STORE_ENTRIES);
    for (int game = 0; game < SETTINGS_MAX_GAMES; game++) {
        save_round(tournaments->store, &tournaments->of[game].open);
        save_round(tournaments->store, &tournaments->of[game].last);
    }
}

static void free_replays(Round *round)
{
    for (int i = 0; i < round->count; i++)
        free(round->entries[i].replay);
}

void tournaments_free(Tournaments *tournaments)
{
    for (int game = 0; game < SETTINGS_MAX_GAMES; game++) {
        free_replays(&tournaments->of[game].open);
        free_replays(&tournaments->of[game].last);
    }
}
