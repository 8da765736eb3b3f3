#include "store/link/claims.h"

#include "base/hash.h"
#include "base/log.h"
#include "base/strings.h"
#include "store/bounds.h"

/* After the free strikes, a peer rests for 2, 4, 8... seconds, up to about an hour. */
enum { FREE_STRIKES = 3, MOST_DOUBLINGS = 12, LONGEST_REST = 1 << MOST_DOUBLINGS };

static const char FACT_STAMP[] = "claims_stamp";

void claims_keep_only(LinkDb *db, int64_t stamp)
{
    if (link_db_fact(db, FACT_STAMP) == stamp)
        return;
    link_db_run(db, "DELETE FROM claims", NULL);
    link_db_run(db, "DELETE FROM peers", NULL);
    link_db_run(db, "DELETE FROM world", NULL);
    link_db_set_fact(db, FACT_STAMP, stamp);
}

static int64_t digest_of(const PeerList *list)
{
    uint64_t hash = hash_string(HASH_START, list->venue);
    for (int i = 0; i < list->count; i++) {
        const Claim *claim = &list->claims[i];
        hash = hash_string(hash_string(hash_string(hash, claim->game), claim->id), claim->initials);
        hash = hash_int(hash_int(hash, claim->score), claim->reached);
        hash = hash_int(hash_int(hash_int(hash, claim->utc), claim->place), claim->seed);
    }
    return (int64_t)hash;
}

static void replace_claims(LinkDb *db, const PeerList *list)
{
    SqlValue login = sql_text(list->login);
    link_db_run(db, "UPDATE claims SET place = 0 WHERE login = ?", SQL_VALUES(login));
    for (int i = 0; i < list->count; i++) {
        const Claim *claim = &list->claims[i];
        link_db_run(
            db,
            "INSERT INTO claims (login, game, id, score, reached, initials, utc, place, seed)"
            " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)"
            " ON CONFLICT DO UPDATE SET initials = ?6, utc = ?7, place = ?8",
            SQL_VALUES(login, sql_text(claim->game), sql_text(claim->id), sql_number(claim->score),
                       sql_number(claim->reached), sql_text(claim->initials),
                       sql_number(claim->utc), sql_number(claim->place), sql_number(claim->seed)));
    }
    link_db_run(db, "DELETE FROM claims WHERE login = ? AND place = 0", SQL_VALUES(login));
}

/* The roll is in memory, so hearing a list that has not changed writes nothing to the disk. */
static void open_roll(LinkDb *db)
{
    link_db_run(db, "CREATE TEMP TABLE IF NOT EXISTS roll (login TEXT PRIMARY KEY) WITHOUT ROWID",
                NULL);
}

bool claims_take_list(LinkDb *db, const PeerList *list)
{
    SqlValue login = sql_text(list->login);
    if (link_db_number(db, "SELECT count(*) FROM peers WHERE login != ?", SQL_VALUES(login)) >=
        CLAIMS_MOST_PEERS) {
        log_warning("%s is left out: a group has at most %d cabinets", list->login,
                    CLAIMS_MOST_PEERS);
        return false;
    }
    open_roll(db);
    link_db_run(db, "INSERT OR IGNORE INTO roll VALUES (?)", SQL_VALUES(login));
    bool changed =
        link_db_run(db,
                    "INSERT INTO peers (login, venue, digest) VALUES (?1, ?2, ?3)"
                    " ON CONFLICT DO UPDATE SET venue = ?2, digest = ?3 WHERE digest != ?3",
                    SQL_VALUES(login, sql_text(list->venue), sql_number(digest_of(list)))) > 0;
    if (changed)
        replace_claims(db, list);
    return changed;
}

void claims_begin_roll_call(LinkDb *db)
{
    open_roll(db);
    link_db_run(db, "DELETE FROM roll", NULL);
}

void claims_end_roll_call(LinkDb *db)
{
    link_db_run(db, "DELETE FROM claims WHERE login NOT IN roll", NULL);
    link_db_run(db, "DELETE FROM peers WHERE login NOT IN roll", NULL);
}

static int64_t score_to_beat(LinkDb *db, const char *game)
{
    return link_db_number(
        db,
        "SELECT DISTINCT score, seed FROM claims WHERE game = ? AND verdict = ?"
        " ORDER BY score DESC LIMIT 1 OFFSET ?",
        SQL_VALUES(sql_text(game), sql_number(VERDICT_BELIEVED), sql_number(WORLD_ROWS - 1)));
}

static void strike(LinkDb *db, const char *login, int64_t strikes, int64_t utc)
{
    int64_t doublings = strikes - FREE_STRIKES;
    int64_t rest = doublings > MOST_DOUBLINGS ? LONGEST_REST : doublings > 0 ? 1 << doublings : 0;
    link_db_run(db, "UPDATE peers SET strikes = ?, rests_until = ? WHERE login = ?",
                SQL_VALUES(sql_number(strikes), sql_number(utc + rest), sql_text(login)));
}

bool claims_pick(LinkDb *db, const char *game, const char *own_login, int64_t utc,
                 char login[LOGIN_SIZE], Claim *claim)
{
    /* A rest that ends too far ahead was set before the clock was put back. */
    SqlRows rows = link_db_query(
        db,
        "SELECT login, id, score, reached, place, seed, strikes FROM claims JOIN peers USING "
        "(login)"
        " WHERE game = ?1 AND verdict = ?2 AND score > ?3"
        " AND rests_until NOT BETWEEN ?4 + 1 AND ?4 + ?5"
        " AND (login = ?6 OR (seed, score) NOT IN"
        "  (SELECT seed, score FROM claims WHERE game = ?1 AND verdict = ?7))"
        " ORDER BY strikes, score DESC, utc LIMIT 1",
        SQL_VALUES(sql_text(game), sql_number(VERDICT_NONE), sql_number(score_to_beat(db, game)),
                   sql_number(utc), sql_number(LONGEST_REST), sql_text(own_login),
                   sql_number(VERDICT_BELIEVED)));
    int64_t strikes = 0;
    while (link_db_next(rows)) {
        *claim = (Claim){.score = sql_column_number(rows, 2),
                         .reached = sql_column_number(rows, 3),
                         .place = (int)sql_column_number(rows, 4),
                         .seed = sql_column_number(rows, 5)};
        string_copy(claim->game, sizeof claim->game, game);
        sql_column_text(rows, 0, login, LOGIN_SIZE);
        sql_column_text(rows, 1, claim->id, sizeof claim->id);
        strikes = stored_count(sql_column_number(rows, 6)) + 1;
    }
    if (strikes > 0)
        strike(db, login, strikes, utc);
    return strikes > 0;
}

void claims_judge(LinkDb *db, const char *login, const Claim *claim, Verdict verdict)
{
    link_db_run(
        db,
        "UPDATE claims SET verdict = ?"
        " WHERE login = ? AND game = ? AND id = ? AND score = ? AND reached = ? AND seed = ?",
        SQL_VALUES(sql_number(verdict), sql_text(login), sql_text(claim->game), sql_text(claim->id),
                   sql_number(claim->score), sql_number(claim->reached), sql_number(claim->seed)));
    if (verdict == VERDICT_BELIEVED)
        strike(db, login, 0, 0);
}

void claims_rank(LinkDb *db, const char *game, const char *own_login)
{
    link_db_run(db, "DELETE FROM world WHERE game = ?", SQL_VALUES(sql_text(game)));
    link_db_run(db,
                "INSERT INTO world SELECT game, id, initials, venue, score, reached, utc FROM"
                " (SELECT *, row_number() OVER"
                "   (PARTITION BY seed, score ORDER BY login != ?1, claims.rowid) AS copy"
                "  FROM claims JOIN peers USING (login) WHERE game = ?2 AND verdict = ?3)"
                " WHERE copy = 1 AND login != ?1 ORDER BY score DESC, utc, id LIMIT ?4",
                SQL_VALUES(sql_text(own_login), sql_text(game), sql_number(VERDICT_BELIEVED),
                           sql_number(WORLD_ROWS)));
}
