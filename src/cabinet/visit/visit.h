/* One party's time at the cabinet, from leaving the attract loop to returning to it: the game that
 * they chose, their progress in it and their play, which may be a match (match.h). It draws
 * nothing. All that a player changes in the records goes through it, so that screens need only read
 * them.
 *
 *   NONE    -> RUNNING  visit_begin_play, visit_begin_entry, visit_practise, visit_watch
 *   NONE    -> FOUND    visit_find_play, at start-up, if the last run left one
 *   FOUND   -> RUNNING  visit_take_up_found_play
 *   RUNNING -> BANKED   visit_tick_play as the game ends, or visit_bank
 *   FOUND   -> BANKED   visit_bank
 *   BANKED  -> RUNNING  visit_retry
 *   any     -> NONE     visit_leave_play, visit_choose_game, visit_end; each banks it first
 *
 * A credit lands on the disk with the play's first snapshot, and a score with the end of its play.
 * The credit comes back in two cases only: a found play that was never touched is not taken up, or
 * a saved play cannot go on. The tables take a play as it stands when it is first lost, and
 * nothing that a continue adds. That same score wins its tickets, if the play began on credits that
 * were no gift from staff. */
#pragma once

#include "cabinet/records/records.h"
#include "cabinet/visit/lineup.h"
#include "game/host.h"

typedef enum { PLAY_NONE, PLAY_FOUND, PLAY_RUNNING, PLAY_BANKED } PlayState;

typedef enum {
    PLAY_ORDINARY, /* Paid or free. It earns progress and a place in the tables. */
    PLAY_ENTRY,    /* In a tournament. Its seed is no secret, so it earns neither. */
    PLAY_PRACTICE, /* From the service menu: one game, which leaves nothing in the records. */
    PLAY_SCRIPTED, /* Likewise, for a script or a recording, and it may be repeated for nothing. */
} PlayKind;

/* A play and its continues. In PLAY_NONE it is all zeroes. */
typedef struct {
    PlayState state;
    PlayKind kind;
    Host *host;
    ScoreId score;    /* Its row in the tables, or 0. */
    EntryId entry;    /* Its tournament entry, or 0. */
    GameOutcome best; /* Once banked: its first try if it is ranked, and otherwise its best. */
    Label news;       /* What it has unlocked. */
    int tickets;      /* What it has won. */
    bool attended;    /* Somebody has been at its controls. */
    bool used_turn;   /* It was free, and was banked with its turn up, so it cannot be continued. */
} Play;

typedef struct Visit Visit;

Visit *visit_create(Records *records, const Lineup *lineup, Sound *sound, uint32_t seed);

/* For a clean stop: a play under way is saved, to be found at the next start. */
void visit_destroy(Visit *visit);

/* Signs out, and forgets the players' choices. */
void visit_end(Visit *visit);

/* How many sticks the machine has, for the matches that begin from now on. */
void visit_note_sticks(Visit *visit, int sticks);

Volume *visit_volume(Visit *visit);
Random *visit_random(Visit *visit);

/* The code of the language that the players chose, or "". It outlasts a power cut with a play. */
const char *visit_language(const Visit *visit);
void visit_choose_language(Visit *visit, const char *code);

/* Sign in or out before choosing a game. */
SignIn visit_sign_in(Visit *visit, const char *initials, int code, bool as_new_player);
void visit_sign_out(Visit *visit);

/* The chosen game */

/* Loads the present profile's progress in that game, and clears the choices made in its lobby. */
void visit_choose_game(Visit *visit, int game);
int visit_game_index(const Visit *visit); /* Or NO_GAME. */
const Game *visit_game(const Visit *visit);

/* The game's own record of the choices made in its lobby. Leaving a play clears it. */
void *visit_lobby(const Visit *visit);

/* Keep the progress after changing it. */
void *visit_progress(const Visit *visit);
void visit_keep_progress(Visit *visit);
WareSet *visit_worn(Visit *visit);

/* Its level editor */

/* Fills in the shelf, and what the editor may be used for and for how long. */
void visit_describe_workshop(const Visit *visit, Workshop *workshop);
bool visit_buy_editor_time(Visit *visit);
void visit_use_editor_tick(Visit *visit);

/* Signs the level with the player's initials, and shelves it. */
ShelfAnswer visit_shelve_level(Visit *visit, ShelfLevel *level);

/* For when a play of it has begun. One that earns its author a share counts as touched, or one
 * credit and the plug would earn any number. */
void visit_count_level_play(Visit *visit, int32_t level_id);

/* Beginning a play. Those that cost a credit take it, or fail and take nothing. */

/* Level 1, with a new seed. */
GameSetup visit_plain_setup(Visit *visit);

/* After a PLAY_SCRIPTED it is another such, and otherwise a PLAY_ORDINARY. */
bool visit_begin_play(Visit *visit, const GameSetup *setup, Rect screen, Error *error);
bool visit_retry(Visit *visit, Error *error);

/* In the game's open tournament. `ticket` is the order that paid for it, or 0. */
bool visit_begin_entry(Visit *visit, const GameSetup *setup, int64_t ticket, Rect screen,
                       Error *error);

/* `kind` is PLAY_PRACTICE or PLAY_SCRIPTED. A wrong level leaves any play as it was. */
bool visit_practise(Visit *visit, PlayKind kind, int game, int level, Rect screen, Error *error);
bool visit_watch(Visit *visit, int game, const Replay *replay, Rect screen, Error *error);

/* Signs in the player whose game the last run left, and loads it. One that does not load, or has
 * crashed the cabinet twice, is refunded with its score banked, and is not found. */
bool visit_find_play(Visit *visit, Rect screen);
void visit_take_up_found_play(Visit *visit);

/* During a play */

const Play *visit_play(const Visit *visit);
bool visit_is_mid_play(const Visit *visit); /* Running or found. */
bool visit_is_practice(const Visit *visit); /* PLAY_PRACTICE or PLAY_SCRIPTED. */
bool visit_is_paid(const Visit *visit);     /* Credits were taken for it. */

/* Whether its first try is for the score tables. */
bool visit_is_ranked(const Visit *visit);

/* Progress and snapshots are stored as they fall due, and the score once it is final. */
HostRequest visit_tick_play(Visit *visit, const InputFrame *input, Rect screen);

/* Call it in each tick, paused or not, unless the cabinet is what keeps the player waiting. */
void visit_pass_time(Visit *visit, int64_t elapsed_us);

/* Whether a free play has had its `turn_minutes`, continues included. No more time can be bought.
 */
bool visit_turn_is_up(const Visit *visit);

/* Ends a play whose turn is up. A match is drawn. */
void visit_end_turn(Visit *visit);

/* Whether those or `minutes_per_credit` are used up; and whether a minute more is too, so that the
 * play may not even stay paused. */
bool visit_time_is_up(const Visit *visit);
bool visit_is_overdue(const Visit *visit);

/* Whether the play must stop here, for good or until time is bought: at a break once its time is
 * up, and between moves once it is overdue. A hand that never lifts puts that off by seconds. */
bool visit_must_stop(const Visit *visit, const InputFrame *input);

/* Returns false if it cannot be paid for. */
bool visit_buy_time(Visit *visit);

/* Ending a play */

/* With the score that it has. The books also count a walk-away. */
void visit_bank(Visit *visit);
void visit_walk_away(Visit *visit);
void visit_leave_play(Visit *visit);

/* Whether all has landed on the disk. Wait for it before showing a score. */
bool visit_is_stored(const Visit *visit);

/* Whether it has won tickets that the dispenser cannot pay now. */
bool visit_tickets_are_held_up(const Visit *visit);

/* Names its row or its entry. Returns false for a blocked word. */
bool visit_name_score(Visit *visit, const char *initials);

/* The all-time table, in the form that games know. */
TopScores top_scores_of(const Scores *scores, int game);
