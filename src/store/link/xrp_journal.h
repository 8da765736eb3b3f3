/* The link's record of the operator's account: what came in, what went out, and which payouts are
 * pinned to which sequence numbers. Call these inside a transaction. */
#pragma once

#include "store/link/link_db.h"
#include "xrp/drops.h"

typedef struct {
    int64_t network;
    const char *address;
} XrpAccount;

/* A validated transaction by the account. Even one that failed has used up its sequence number. */
typedef struct {
    char hash[XRP_HASH_SIZE];
    int64_t sequence;
    Drops drops; /* delivered; 0 unless it was a successful payment of XRP */
    char destination[ADDRESS_SIZE];
    char invoice[XRP_HASH_SIZE];
} Spending;

/* An exported payout. It stays open until a transaction with its sequence number is seen. */
typedef struct {
    int64_t sequence;
    char invoice[XRP_HASH_SIZE]; /* names the debt, also on the ledger */
    char destination[ADDRESS_SIZE];
    int64_t tag;
    Drops drops;
} Pin;

/* The ledger from which to read on; 0 for the earliest. */
int64_t xrp_journal_cursor(LinkDb *db, XrpAccount account);
void xrp_journal_set_cursor(LinkDb *db, XrpAccount account, int64_t ledger);

/* Each returns false if it had that hash already. */
bool xrp_journal_add_payment(LinkDb *db, const PaymentRow *payment);
bool xrp_journal_add_spending(LinkDb *db, XrpAccount account, const Spending *spending);

/* Offers the cabinet exactly those payments that it lacks, so also again after it has gone back
 * to a backup. `imported` is its table of payments, in the order of their hashes. */
void xrp_journal_offer(LinkDb *db, const StoreRow *imported, int count);
void xrp_journal_forget_payments(LinkDb *db, int64_t before_utc);

/* By any account on that network, in case the operator has changed address. */
Drops xrp_journal_paid(LinkDb *db, int64_t network, const char *invoice);
Drops xrp_journal_pinned(LinkDb *db, int64_t network, const char *invoice);

/* The open pin with the lowest sequence number from `sequence` up. */
bool xrp_journal_next_pin(LinkDb *db, XrpAccount account, int64_t sequence, Pin *pin);

/* Gives it the lowest sequence number, from its own up, that no other has had. */
void xrp_journal_pin(LinkDb *db, XrpAccount account, Pin pin);
