/* JSON-RPC to a server of the XRP Ledger. Calls wait for the network, for a limited time. An Rpc is
 * used by one thread at a time. */
#pragma once

#include <jansson.h>

#include "base/error.h"

typedef struct Rpc Rpc;

Rpc *rpc_create(const char *server);
void rpc_destroy(Rpc *rpc);

/* From any thread: makes this call and every later one fail within about a second. */
void rpc_cancel(Rpc *rpc);

/* Takes `parameters`. Returns the reply's `result`, to be released, or NULL. */
json_t *rpc_call(Rpc *rpc, const char *method, json_t *parameters, Error *error);

/* Whether the last call failed with this code from the server, such as "actNotFound". */
bool rpc_was_refused(const Rpc *rpc, const char *code);

/* A member's text, or "". */
const char *rpc_text(const json_t *object, const char *key);

/* A member that is one of the ledger's 32-bit numbers, or else -1. */
int64_t rpc_number(const json_t *object, const char *key);
