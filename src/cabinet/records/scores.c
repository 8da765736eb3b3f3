#include "cabinet/records/scores.h"

#include <string.h>

#include "base/strings.h"
#include "cabinet/time/calendar.h"
#include "config/encoding.h"
#include "store/bounds.h"

#define FACT_LAST_MATCH "last_match"

typedef struct {
    GameScores *table; /* NULL if there is no such score */
    int index;
} Place;

void scores_set_rules(Scores *scores, int game, int rules)
{
    REQUIRE(rules >= 1 && rules <= SCORES_MOST_RULES);
    scores->earlier_rules[game] = rules - 1;
}

int scores_rules(const Scores *scores, int game)
{
    return scores->earlier_rules[game] + 1;
}

const GameScores *scores_kept(const Scores *scores, int game, int rules)
{
    REQUIRE(rules >= 1 && rules <= SCORES_MOST_RULES);
    return &scores->games[game][rules - 1];
}

/* NULL for a game or a version that there is not. */
static GameScores *table_for(Scores *scores, int game, int64_t rules)
{
    return game >= 0 && rules >= 1 && rules <= SCORES_MOST_RULES ? &scores->games[game][rules - 1]
                                                                 : NULL;
}

static bool belongs(const Scores *scores, const ScoreRow *row, ScoreTable table)
{
    int64_t then = row->utc + row->utc_offset;
    int64_t now = calendar_local(*scores->clock);
    int first = config_settings(scores->config)->scores.first_weekday;
    return table == SCORES_ALL_TIME ||
           (table == SCORES_WEEK ? calendar_week(then, first) == calendar_week(now, first)
                                 : calendar_day(then) == calendar_day(now));
}

/* The rank that an entry at that index has in a table to which it belongs; 0 if below the top. */
static int rank_at(const Scores *scores, const GameScores *game, int index, ScoreTable table)
{
    int rank = 1;
    for (int i = 0; i < index; i++)
        rank += belongs(scores, &game->rows[i], table);
    return rank <= SCORES_TOP ? rank : 0;
}

static int rank_of(const Scores *scores, const GameScores *game, int index, ScoreTable table)
{
    return belongs(scores, &game->rows[index], table) ? rank_at(scores, game, index, table) : 0;
}

/* Of two equal scores, the earlier ranks higher. */
static int index_for(const GameScores *game, int64_t score, ScoreId id)
{
    int index = 0;
    for (; index < game->count; index++) {
        const ScoreRow *row = &game->rows[index];
        if (row->score < score || (row->score == score && row->serial > id))
            break;
    }
    return index;
}

static Place place_of(const Scores *scores, ScoreId id)
{
    for (int game = 0; game < SETTINGS_MAX_GAMES; game++) {
        for (int rules = 1; rules <= SCORES_MOST_RULES; rules++) {
            const GameScores *table = scores_kept(scores, game, rules);
            for (int index = 0; index < table->count; index++) {
                if (table->rows[index].serial == id)
                    return (Place){(GameScores *)table, index};
            }
        }
    }
    return (Place){0};
}

static bool may_show(const Scores *scores, const char *initials)
{
    const ScoreSettings *settings = &config_settings(scores->config)->scores;
    return settings->names && !blocked_word(initials, settings);
}

int scores_top(const Scores *scores, int game, ScoreTable table, ScoreRow top[SCORES_TOP])
{
    return scores_top_under(scores, game, scores_rules(scores, game), table, top);
}

int scores_top_under(const Scores *scores, int game, int rules, ScoreTable table,
                     ScoreRow top[SCORES_TOP])
{
    const GameScores *all = scores_kept(scores, game, rules);
    int count = 0;
    for (int i = 0; i < all->count && count < SCORES_TOP; i++) {
        if (!belongs(scores, &all->rows[i], table))
            continue;
        ScoreRow *row = &top[count++];
        *row = all->rows[i];
        if (!may_show(scores, row->initials))
            string_copy(row->initials, sizeof row->initials, SCORE_NO_NAME);
    }
    return count;
}

int64_t scores_best(const Scores *scores, int game)
{
    const GameScores *all = scores_kept(scores, game, scores_rules(scores, game));
    return all->count > 0 ? all->rows[0].score : 0;
}

int scores_rank(const Scores *scores, ScoreId id, ScoreTable table)
{
    Place place = place_of(scores, id);
    return place.table ? rank_of(scores, place.table, place.index, table) : 0;
}

static int rank_of_new(const Scores *scores, const GameScores *game, int64_t score,
                       ScoreTable table)
{
    return score > 0 ? rank_at(scores, game, index_for(game, score, INT64_MAX), table) : 0;
}

const ScoreRow *scores_find(const Scores *scores, ScoreId id)
{
    Place place = place_of(scores, id);
    return place.table ? &place.table->rows[place.index] : NULL;
}

static void save(Scores *scores, const ScoreRow *row)
{
    store_put(scores->store, &(StoreRow){STORE_SCORES, .score = *row});
}

bool scores_name(Scores *scores, ScoreId id, const char *initials)
{
    bool allowed = may_show(scores, initials);
    bool blank = !initials[strspn(initials, " ")];
    Place place = place_of(scores, id);
    if (place.table) {
        ScoreRow *row = &place.table->rows[place.index];
        string_copy(row->initials, sizeof row->initials,
                    allowed && !blank ? initials : SCORE_NO_NAME);
        encoding_make_printable(row->initials);
        save(scores, row);
    }
    return allowed;
}

static void remove_at(Scores *scores, GameScores *game, int index)
{
    StoreRow replay = {.table = STORE_REPLAYS};
    memcpy(replay.replay.score, game->rows[index].id, STORE_ID_SIZE);
    store_drop(scores->store, &replay);
    store_drop(scores->store, &(StoreRow){STORE_SCORES, .score = game->rows[index]});
    game->count--;
    memmove(&game->rows[index], &game->rows[index + 1],
            (size_t)(game->count - index) * sizeof(ScoreRow));
}

void scores_delete(Scores *scores, ScoreId id)
{
    Place place = place_of(scores, id);
    if (place.table)
        remove_at(scores, place.table, place.index);
}

void scores_delete_game(Scores *scores, int game)
{
    for (int i = 0; i < SCORES_MOST_RULES; i++) {
        while (scores->games[game][i].count > 0)
            remove_at(scores, &scores->games[game][i], 0);
    }
}

/* Drops the oldest entry that is in no table. Entries go only when the room is needed, so that a
 * clock which is wrong for a while does not empty this week's table. */
static void make_room(Scores *scores, GameScores *game)
{
    int oldest = game->count;
    for (int i = 0; i < game->count; i++) {
        bool listed = false;
        for (ScoreTable table = 0; table < SCORE_TABLES; table++)
            listed |= rank_of(scores, game, i, table) > 0;
        if (!listed && (oldest == game->count || game->rows[i].serial < game->rows[oldest].serial))
            oldest = i;
    }
    REQUIRE(oldest < game->count);
    remove_at(scores, game, oldest);
}

static void insert(GameScores *game, const ScoreRow *row)
{
    int index = index_for(game, row->score, row->serial);
    if (index == SCORES_KEPT)
        return;
    game->count = int_min(game->count + 1, SCORES_KEPT);
    memmove(&game->rows[index + 1], &game->rows[index],
            (size_t)(game->count - 1 - index) * sizeof(ScoreRow));
    game->rows[index] = *row;
}

static void save_replay(Scores *scores, const char *id, const NewScore *score)
{
    StoreRow replay = {STORE_REPLAYS, .blob = score->replay,
                       .replay = {.rules_version = score->rules_version,
                                  .levels_hash = (int64_t)score->levels_hash}};
    string_copy(replay.replay.score, STORE_ID_SIZE, id);
    if (score->replay.size > 0)
        store_put(scores->store, &replay);
}

ScoreId scores_add(Scores *scores, int game, const NewScore *score, ScoreId earlier,
                   const char *cabinet_id)
{
    Place place = place_of(scores, earlier);
    GameScores *table = table_for(scores, game, score->rules_version);
    ScoreId standing = place.table ? earlier : 0;
    bool banked = place.table && place.table == table;
    if (!table || (banked && table->rows[place.index].score >= score->score))
        return standing;
    /* Today's table is the easiest to get into: whatever makes another makes this one. */
    if (rank_of_new(scores, table, score->score, SCORES_TODAY) == 0)
        return standing;
    if (banked)
        remove_at(scores, table, place.index);
    if (table->count == SCORES_KEPT)
        make_room(scores, table);

    ScoreRow row = {.serial = ++scores->last_id,
                    .initials = SCORE_NO_NAME,
                    .score = score->score,
                    .reached = score->reached,
                    .utc = scores->clock->utc,
                    .utc_offset = scores->clock->utc_offset,
                    .rules = score->rules_version,
                    .levels = (int64_t)score->levels_hash};
    store_new_id(row.id);
    string_copy(row.cabinet, sizeof row.cabinet, cabinet_id);
    string_copy(row.game, sizeof row.game, config_schema(scores->config)->game_ids[game]);
    insert(table, &row);
    save(scores, &row);
    save_replay(scores, row.id, score);
    return row.serial;
}

static ReplayRow match_row(int64_t number)
{
    ReplayRow row = {0};
    string_format(row.score, sizeof row.score, SCORES_MATCH_PREFIX "%06lld", (long long)number);
    return row;
}

void scores_keep_match(Scores *scores, const NewScore *match)
{
    int64_t number = ++scores->last_match;
    store_drop(scores->store,
               &(StoreRow){STORE_REPLAYS, .replay = match_row(number - SCORES_MATCHES_KEPT)});
    save_replay(scores, match_row(number).score, match);
    store_put_number(scores->store, FACT_LAST_MATCH, number);
}

void scores_load(Scores *scores, const StoreRow *row)
{
    if (row->table == STORE_FACTS && string_equal(row->fact.name, FACT_LAST_MATCH))
        scores->last_match = stored_count(row->fact.number);
    if (row->table != STORE_SCORES)
        return;
    if (row->score.serial > scores->last_id)
        scores->last_id = row->score.serial;
    ScoreRow score = row->score;
    encoding_make_printable(score.initials);
    int game = config_find_game(config_schema(scores->config), score.game);
    GameScores *table = table_for(scores, game, score.rules);
    if (table)
        insert(table, &score);
}

void scores_save_all(Scores *scores)
{
    store_put_number(scores->store, FACT_LAST_MATCH, scores->last_match);
    store_clear(scores->store, STORE_SCORES);
    for (int game = 0; game < SETTINGS_MAX_GAMES; game++) {
        for (int rules = 1; rules <= SCORES_MOST_RULES; rules++) {
            const GameScores *table = scores_kept(scores, game, rules);
            for (int i = 0; i < table->count; i++)
                save(scores, &table->rows[i]);
        }
    }
}
