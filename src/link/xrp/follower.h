/* Follows the operator's account: keeps the link's database up with the ledger, one look at a time.
 * A look has three steps, and only the second waits for the network. It touches nothing but the
 * Follower, so it may run on another thread. */
#pragma once

#include "config/settings.h"
#include "link/common/cabinet_feed.h"
#include "link/xrp/ledger.h"

typedef struct {
    XrpSettings settings;
    Rpc *rpc;
    bool network_is_right;

    /* The stored cursor lags behind this one while nothing happens, to spare the card; and it stays
     * before a gap, so that the next start or the next server has another try. */
    int64_t cursor, stored_cursor;
    bool has_gap;
    int64_t needed_from; /* a first reading must begin no later than this, unless it is 0 */

    int64_t question, answered; /* numbers of FACT_XRP_SKINS */
    char owner[ADDRESS_SIZE];

    /* What the last look found. */
    History history;
    int64_t skins;
    bool has_history, has_skins;
    Error fault;
    int new_payments;
} Follower;

/* Whether there is an address to watch and a server to ask. */
bool follower_is_set_up(const XrpSettings *settings);

/* Whether it would do the same under these settings. */
bool follower_suits(const Follower *follower, const XrpSettings *settings);

bool follower_open(Follower *follower, const XrpSettings *settings, LinkDb *db, Error *error);
void follower_close(Follower *follower);
XrpAccount follower_account(const Follower *follower);

/* Returns whether the cabinet is waiting for an answer about skins. */
bool follower_prepare(Follower *follower, const CabinetFeed *cabinet);
void follower_look(Follower *follower);

/* Stores the findings and the cursor together. False if any step failed; `fault` says why, and may
 * also tell of a gap. */
bool follower_record(Follower *follower, LinkDb *db);

/* Whether payouts may have been made of which neither the link nor the cabinet has a record. */
bool follower_may_miss_payouts(const Follower *follower);
