/* Each game's top tens. A game is an index into the ids that the settings were given. Each version
 * of its rules has tables of its own, and a call that names none means the newest. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "cabinet/records/censor.h"
#include "config/config.h"
#include "store/store.h"
#include "ui/machine.h"

typedef enum { SCORES_ALL_TIME, SCORES_WEEK, SCORES_TODAY, SCORE_TABLES } ScoreTable;

enum { SCORES_TOP = 10, SCORES_KEPT = SCORES_TOP * SCORE_TABLES + 2, SCORES_MOST_RULES = 4 };

/* A match has no score, so its replay is stored under this and its number. */
#define SCORES_MATCH_PREFIX "match-"
enum { SCORES_MATCHES_KEPT = 10 };

typedef int64_t ScoreId; /* a ScoreRow's serial; 0 for none */

typedef struct {
    int64_t score;
    int reached;
    Blob replay; /* may be empty */
    uint32_t rules_version;
    uint64_t levels_hash;
} NewScore;

typedef struct {
    int count;
    ScoreRow rows[SCORES_KEPT]; /* best first */
} GameScores;

typedef struct {
    const Config *config;
    Store *store;
    const MachineClock *clock; /* says which day and week it is */
    ScoreId last_id;
    int64_t last_match;
    int earlier_rules[SETTINGS_MAX_GAMES]; /* how many versions came before the newest */
    GameScores games[SETTINGS_MAX_GAMES][SCORES_MOST_RULES];
} Scores;

/* Which version of a game's rules is the newest. It is 1 until it is set. */
void scores_set_rules(Scores *scores, int game, int rules);
int scores_rules(const Scores *scores, int game);

/* All that is stored under a version, with the initials as they were typed. */
const GameScores *scores_kept(const Scores *scores, int game, int rules);

/* Fills `top`, best first, and returns how many. Unnamed and blocked entries are SCORE_NO_NAME. */
int scores_top(const Scores *scores, int game, ScoreTable table, ScoreRow top[SCORES_TOP]);
int scores_top_under(const Scores *scores, int game, int rules, ScoreTable table,
                     ScoreRow top[SCORES_TOP]);

/* The best of all time, or 0. */
int64_t scores_best(const Scores *scores, int game);

/* From 1, among scores of its own rules; 0 if it is not in that top ten. */
int scores_rank(const Scores *scores, ScoreId id, ScoreTable table);

/* NULL if it is gone. Valid until the scores next change. */
const ScoreRow *scores_find(const Scores *scores, ScoreId id);

/* Returns false for a blocked word, which keeps its score and loses its name. */
bool scores_name(Scores *scores, ScoreId id, const char *initials);

/* For the operator. */
void scores_delete(Scores *scores, ScoreId id);
void scores_delete_game(Scores *scores, int game);

/* For the other records. scores_add stores a score that makes some top ten and beats `earlier`,
 * which it then replaces. It returns whichever of the two stands, or 0. */
ScoreId scores_add(Scores *scores, int game, const NewScore *score, ScoreId earlier,
                   const char *cabinet_id);
void scores_keep_match(Scores *scores, const NewScore *match);
void scores_load(Scores *scores, const StoreRow *row);
void scores_save_all(Scores *scores);
