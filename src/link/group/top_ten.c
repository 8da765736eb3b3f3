#include "link/group/top_ten.h"

#include "base/hash.h"
#include "base/strings.h"

static bool beats(const ScoreRow *a, const ScoreRow *b)
{
    return a->score != b->score ? a->score > b->score : a->serial < b->serial;
}

static void insert(TopTen *top, const ScoreRow *row)
{
    int at = top->count;
    top->count = int_min(top->count + 1, WORLD_ROWS);
    for (; at > 0 && beats(row, top->rows[at - 1]); at--) {
        if (at < WORLD_ROWS)
            top->rows[at] = top->rows[at - 1];
    }
    if (at < WORLD_ROWS)
        top->rows[at] = row;
}

TopTen top_ten_of(const CabinetFeed *cabinet, const char *game)
{
    TopTen top = {0};
    for (int i = 0; i < cabinet->count; i++) {
        const StoreRow *row = &cabinet->rows[i];
        if (row->table == STORE_SCORES && string_equal(row->score.game, game))
            insert(&top, &row->score);
    }
    return top;
}

uint64_t top_ten_hash(uint64_t hash, const TopTen *top)
{
    for (int i = 0; i < top->count; i++) {
        const ScoreRow *row = top->rows[i];
        hash = hash_int(hash_string(hash_string(hash, row->id), row->initials), row->utc);
    }
    return hash;
}

Claim top_ten_claim(const TopTen *top, int index, bool with_initials)
{
    const ScoreRow *row = top->rows[index];
    Claim claim = {
        .score = row->score, .reached = row->reached, .utc = row->utc, .place = index + 1};
    string_copy(claim.game, sizeof claim.game, row->game);
    string_copy(claim.id, sizeof claim.id, row->id);
    string_copy(claim.initials, sizeof claim.initials, with_initials ? row->initials : "");
    return claim;
}
