#include "cabinet/records/saved_play.h"

#include <string.h>

#include "base/log.h"
#include "base/strings.h"
#include "cabinet/time/calendar.h"
#include "store/bounds.h"

static const char FACT_UNTOUCHED[] = "play_untouched";
static const char FACT_GIFT[] = "play_is_gift";
static const char *const FACT_WINS[SAVED_SEATS] = {"match_wins.1", "match_wins.2"};
static const char FACT_PAUSES[] = "match_pauses";
static const char FACT_LANGUAGE[] = "visit_language";

/* The pieces come in order. */
static void load_piece(SavedPlay *play, const StoreRow *row)
{
    if (row->snapshot.slot == 0)
        play->size = 0;
    if (row->blob.size == 0 || row->blob.size > STORE_SNAPSHOT_LIMIT - play->size)
        return;
    memcpy(play->bytes + play->size, row->blob.bytes, row->blob.size);
    play->size += row->blob.size;
}

static void load_fact(SavedPlay *play, const StoreRow *row)
{
    int count = (int)stored_within(row->fact.number, 0, INT16_MAX);
    if (string_equal(row->fact.name, FACT_UNTOUCHED))
        play->untouched = row->fact.number != 0;
    else if (string_equal(row->fact.name, FACT_GIFT))
        play->is_gift = row->fact.number != 0;
    else if (string_equal(row->fact.name, FACT_PAUSES))
        play->match.pauses = count;
    else if (string_equal(row->fact.name, FACT_LANGUAGE))
        string_copy(play->language, sizeof play->language, row->fact.text);
    for (int seat = 0; seat < SAVED_SEATS; seat++) {
        if (string_equal(row->fact.name, FACT_WINS[seat]))
            play->match.wins[seat] = count;
    }
}

void saved_play_load(SavedPlay *play, const ConfigSchema *schema, const StoreRow *row)
{
    if (row->table == STORE_PLAY) {
        play->exists = true;
        play->row = row->play;
        play->row.credits = stored_count(row->play.credits);
        play->game = config_find_game(schema, row->play.game);
        play->age_us = row->play.age_ms * US_PER_MS;
    } else if (row->table == STORE_SNAPSHOT) {
        load_piece(play, row);
    } else if (row->table == STORE_FACTS) {
        load_fact(play, row);
    }
}

static size_t piece_size(size_t whole, size_t start)
{
    size_t rest = whole > start ? whole - start : 0;
    return rest < STORE_SNAPSHOT_PIECE ? rest : STORE_SNAPSHOT_PIECE;
}

static void replace_snapshot(SavedPlay *play, Store *store, Blob snapshot)
{
    if (snapshot.size > STORE_SNAPSHOT_LIMIT)
        return;
    if (!play->pieces_match) {
        store_clear(store, STORE_SNAPSHOT);
        play->size = 0;
    }
    for (size_t at = 0; at < play->size || at < snapshot.size; at += STORE_SNAPSHOT_PIECE) {
        StoreRow row = {STORE_SNAPSHOT, .snapshot = {(int64_t)(at / STORE_SNAPSHOT_PIECE)}};
        size_t size = piece_size(snapshot.size, at);
        if (size == 0) {
            store_drop(store, &row);
            continue;
        }
        row.blob = (Blob){(const unsigned char *)snapshot.bytes + at, size};
        if (size == piece_size(play->size, at) &&
            memcmp(play->bytes + at, row.blob.bytes, size) == 0)
            continue;
        memmove(play->bytes + at, row.blob.bytes, size);
        store_put(store, &row);
    }
    play->size = snapshot.size;
    play->pieces_match = true;
}

void saved_play_save_row(SavedPlay *play, Store *store)
{
    play->row.age_ms = play->age_us / US_PER_MS;
    store_put(store, &(StoreRow){STORE_PLAY, .play = play->row});
}

void saved_play_save_all(SavedPlay *play, Store *store)
{
    if (play->exists)
        saved_play_save_row(play, store);
    else
        store_clear(store, STORE_PLAY);
    store_put_number(store, FACT_GIFT, play->is_gift);
    play->pieces_match = false;
    replace_snapshot(play, store, (Blob){play->bytes, play->exists ? play->size : 0});
}

void saved_play_update(SavedPlay *play, Store *store, const PlaySnapshot *snapshot)
{
    REQUIRE(play->exists);
    play->row.score = snapshot->score;
    play->row.reached = snapshot->reached;
    play->row.rules = snapshot->rules;
    saved_play_save_row(play, store);
    replace_snapshot(play, store, snapshot->saved);
}

void saved_play_set_untouched(SavedPlay *play, Store *store, bool untouched)
{
    if (untouched != play->untouched)
        store_put_number(store, FACT_UNTOUCHED, untouched);
    play->untouched = untouched;
}

void saved_play_set_gift(SavedPlay *play, Store *store, bool is_gift)
{
    play->is_gift = is_gift;
    store_put_number(store, FACT_GIFT, is_gift);
}

void saved_play_set_match(SavedPlay *play, Store *store, SavedMatch match)
{
    play->match = match;
    for (int seat = 0; seat < SAVED_SEATS; seat++)
        store_put_number(store, FACT_WINS[seat], match.wins[seat]);
    store_put_number(store, FACT_PAUSES, match.pauses);
}

void saved_play_set_language(SavedPlay *play, Store *store, const char *code)
{
    if (!string_equal(code, play->language))
        store_put_text(store, FACT_LANGUAGE, code);
    string_copy(play->language, sizeof play->language, code);
}

void saved_play_drop(SavedPlay *play, Store *store)
{
    play->exists = false;
    saved_play_set_untouched(play, store, false);
    saved_play_save_all(play, store);
}
