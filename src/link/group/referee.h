/* Keeps the World table. It takes in every cabinet's list, but fetches and plays only the replays
 * of scores that would make the top ten, one at a time. All but referee_close are part of the
 * caller's transaction. */
#pragma once

#include "link/group/connection.h"
#include "link/group/rulebook.h"
#include "link/group/trial.h"

typedef enum { REFEREE_IDLE, REFEREE_FETCH_DUE, REFEREE_FETCHING, REFEREE_PLAYING } RefereePhase;

typedef struct {
    LinkDb *db;
    const LinkSettings *settings;
    Rulebook rulebook;
    bool ranking_due;
    int64_t next_pick_ms;
    int64_t roll_call_ends_ms; /* 0 when there is none */

    RefereePhase phase;
    int game; /* the games take turns */
    char login[LOGIN_SIZE];
    Claim claim;
    Trial trial;
    int parts; /* of the replay, that have come */
    uint8_t replay[REPLAY_CAPACITY];
} Referee;

/* `referee` starts zeroed. `settings` must outlive it, and may change between connections. */
void referee_open(Referee *referee, LinkDb *db, const LinkSettings *settings);
void referee_close(Referee *referee);

/* Asks for every list afresh: on each new connection, and after a transaction has failed. */
void referee_join(Referee *referee, Connection *connection, int64_t now_ms);

void referee_receive(Referee *referee, const char *topic, Blob payload);

/* Works for a few milliseconds at most. Returns whether it has more to do at once. */
bool referee_tick(Referee *referee, Connection *connection, int64_t now_ms);
