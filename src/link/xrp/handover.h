/* The handover is what the link has read and the cabinet has yet to take: payments, receipts for
 * payouts, and how far both are complete. The cabinet keeps all three, also in its backups. */
#pragma once

#include "link/xrp/follower.h"

/* Changes whenever there may be something to do. Never 0. */
uint64_t handover_stamp(const Follower *follower, const CabinetFeed *cabinet);

/* Also forgets what the cabinet no longer needs, and sends the follower back to the earliest ledger
 * if a restored cabinet needs it after all. Not during a look. */
bool handover_update(Follower *follower, LinkDb *db, const CabinetFeed *cabinet, Error *error);

/* The InvoiceID that names a debt on the ledger. It outlasts restores and the link's database. */
void invoice_of(const CabinetFeed *cabinet, const DebtRow *debt, char invoice[XRP_HASH_SIZE]);
