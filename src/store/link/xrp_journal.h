/* The link's record of the operator's account: what came in, what went out, and which payouts are
 * pinned to which sequence numbers. Call these inside a transaction. */
#pragma once

#include "base/strings.h"
#include "store/link/link_db.h"
#include "xrp/drops.h"

typedef struct {
    int64_t network;
    const char *address;
} XrpAccount;

Label xrp_account_name(XrpAccount account);

enum { XRP_SPENDINGS_KEPT = 10000, XRP_MOST_PINS = 10000 };

/* Where a cabinet's records stand: the numbers of FACT_XRP_CURSOR and FACT_XRP_HORIZON, or 0. */
typedef struct {
    int64_t cursor, horizon;
} XrpMark;

/* A validated transaction by the account. Even one that failed has used up its sequence number. */
typedef struct {
    char hash[XRP_HASH_SIZE];
    int64_t sequence, ledger;
    Drops drops; /* delivered; 0 unless it was a successful payment of XRP */
    char destination[ADDRESS_SIZE];
    char invoice[XRP_HASH_SIZE];
} Spending;

/* An exported payout. It is kept until a transaction with its sequence number is seen. */
typedef struct {
    int64_t sequence;
    char invoice[XRP_HASH_SIZE]; /* names the debt, also on the ledger */
    char destination[ADDRESS_SIZE];
    int64_t tag;
    Drops drops;
    bool is_damaged; /* as read: it is not what was stored, and must not be signed */
} Pin;

/* The ledger from which to read on; 0 for the earliest. */
int64_t xrp_journal_cursor(LinkDb *db, XrpAccount account);
void xrp_journal_set_cursor(LinkDb *db, XrpAccount account, int64_t ledger);

/* The account's history has been read afresh, from this ledger. */
void xrp_journal_begin_at(LinkDb *db, XrpAccount account, int64_t ledger);

/* Whether it has read, and not forgotten, all that such a cabinet lacks. */
bool xrp_journal_reaches_back(LinkDb *db, XrpAccount account, XrpMark mark);

/* Drops what such a cabinet has dealt with, but for the last XRP_SPENDINGS_KEPT spendings. */
void xrp_journal_forget(LinkDb *db, XrpAccount account, XrpMark mark);

/* Each returns false if it had that hash already. */
bool xrp_journal_add_payment(LinkDb *db, const PaymentRow *payment);
bool xrp_journal_add_spending(LinkDb *db, XrpAccount account, const Spending *spending);

/* Offers the cabinet exactly those payments that it lacks, so also again after it has gone back
 * to a backup. `imported` is its table of payments, in the order of their hashes. Returns
 * whether it lacks none. */
bool xrp_journal_offer(LinkDb *db, const StoreRow *imported, int count);

/* The debt, with `paid` and `through` brought up to that ledger. Both of these count any account on
 * the network, in case the operator has changed address. */
DebtRow xrp_journal_receipt(LinkDb *db, const DebtRow *debt, const char *invoice, int64_t ledger);
Drops xrp_journal_pinned(LinkDb *db, int64_t network, const char *invoice);

/* The pin with the lowest sequence number from `sequence` up. */
bool xrp_journal_next_pin(LinkDb *db, XrpAccount account, int64_t sequence, Pin *pin);

/* Gives it the lowest sequence number, from its own up, that no other has had. Returns false if
 * there are XRP_MOST_PINS already. */
bool xrp_journal_pin(LinkDb *db, XrpAccount account, Pin pin);
