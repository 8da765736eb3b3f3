/* What other cabinets say that their best scores are, and what replaying them showed. Each
 * function is part of the caller's transaction. */
#pragma once

#include "store/link/link_db.h"
#include "store/link/world.h"

enum { LOGIN_SIZE = 32, CLAIMS_MOST_PEERS = 2000, CLAIMS_PER_PEER = WORLD_MOST_GAMES * WORLD_ROWS };

typedef struct {
    char game[STORE_NAME_SIZE];
    char id[STORE_ID_SIZE];
    char initials[STORE_INITIALS_SIZE];
    int64_t score, reached, utc;
    int64_t seed; /* claims with one seed and one score are copies of one game */
    int place;    /* in its own cabinet's top ten, from 1 */
} Claim;

typedef struct {
    char login[LOGIN_SIZE];
    char venue[VENUE_SIZE];
    int count;
    Claim claims[CLAIMS_PER_PEER];
} PeerList;

typedef enum { VERDICT_NONE, VERDICT_BELIEVED, VERDICT_FALSE } Verdict;

/* Forgets everything if `stamp` is not what it was: it stands for the group, rules and levels. */
void claims_keep_only(LinkDb *db, int64_t stamp);

/* Makes these the peer's only claims. Those that it made before keep their verdicts. Returns
 * whether anything changed; a new peer is ignored once there are CLAIMS_MOST_PEERS. */
bool claims_take_list(LinkDb *db, const PeerList *list);

/* A roll call is answered by sending a list. Ending it forgets the peers that have not. */
void claims_begin_roll_call(LinkDb *db);
void claims_end_roll_call(LinkDb *db);

/* Picks a claim that has no verdict and would make the game's top ten: the highest, of the peers
 * with the fewest strikes. A copy of a believed game is picked only if it is this cabinet's own.
 * Its peer gets a strike at once, so that a replay which never comes or which crashes the link
 * counts like a false one. Peers with several must wait ever longer. */
bool claims_pick(LinkDb *db, const char *game, const char *own_login, int64_t utc,
                 char login[LOGIN_SIZE], Claim *claim);

/* Being believed clears a peer's strikes. */
void claims_judge(LinkDb *db, const char *login, const Claim *claim, Verdict verdict);

/* Rewrites the game's part of the World table. This cabinet's own games are left out, with any
 * copies of them, for it adds those itself. */
void claims_rank(LinkDb *db, const char *game, const char *own_login);
