/* What the operator's XRP commands share. They work whether or not the service is running. */
#pragma once

#include <jansson.h>

#include "base/cli.h"
#include "link/common/cabinet_feed.h"
#include "link/xrp/follower.h"
#include "xrp/drops.h"

typedef struct {
    CabinetFeed cabinet;
    LinkDb *db;
    Follower follower;
} Session;

typedef bool CommandWork(Session *session, const void *request, Error *error);

/* Reads the settings and the cabinet's records, catches up with the ledger, and does the work. */
ExitStatus command_run(const Arguments *arguments, CommandWork *work, const void *request);

/* Transactions in the ledger's own JSON, ready to be signed elsewhere. */

/* The row of a command's flags, and its value. A bad one is a usage error, which this prints. */
#define UNSIGNED_FEE_FLAG {"fee", "DROPS", "The fee of each transaction; 12 unless given"}
bool unsigned_read_fee(const Arguments *arguments, Drops *fee);

/* It has no LastLedgerSequence, since signing may take days. */
json_t *unsigned_begin(const char *type, const char *account, int64_t sequence, Drops fee);

void unsigned_set_text(json_t *transaction, const char *field, const char *text);
void unsigned_set_number(json_t *transaction, const char *field, int64_t number);
void unsigned_set_drops(json_t *transaction, const char *field, Drops drops);

/* Prints it on one line, and releases it. */
void unsigned_print(json_t *transaction);
