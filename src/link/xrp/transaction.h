/* What one entry of an account's history means to that account. */
#pragma once

#include "link/xrp/rpc.h"
#include "store/link/xrp_journal.h"

typedef struct {
    enum { TRANSACTION_OTHER, TRANSACTION_PAYMENT, TRANSACTION_SPENDING } kind;
    int64_t ledger; /* or -1 */
    union {
        PaymentRow payment; /* XRP that has arrived for good */
        Spending spending;
    };
} Transaction;

/* `entry` is an element of account_tx's `transactions`, in either version of the API. */
Transaction transaction_read(const json_t *entry, XrpAccount account);
