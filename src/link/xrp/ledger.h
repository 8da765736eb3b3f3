/* Questions about the latest validated ledger. */
#pragma once

#include "config/settings.h"
#include "link/xrp/rpc.h"

/* Fails if the server is on another network, where XRP may be free. */
bool ledger_check_network(Rpc *rpc, XrpNetwork network, Error *error);

typedef struct {
    bool exists;
    bool needs_tag;
    bool refuses_xrp;
    int64_t sequence;    /* of its next transaction */
    int64_t next_serial; /* of the next token that it mints, if that is its next transaction */
} LedgerAccount;

bool ledger_account(Rpc *rpc, const char *address, LedgerAccount *account, Error *error);

/* The account whose tokens are skins. */
const char *ledger_issuer(const XrpSettings *settings);

/* Sets bit N of `skins` if the owner holds skin N. */
bool ledger_skins(Rpc *rpc, const XrpSettings *settings, const char *owner, int64_t *skins,
                  Error *error);
