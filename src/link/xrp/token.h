/* Minting an NFT and offering it. */
#pragma once

#include "link/xrp/unsigned.h"
#include "xrp/address.h"

enum { TOKEN_URI_SIZE = 257, TOKEN_ID_SIZE = 65, TOKEN_ROYALTY_PER_PERCENT = 1000 };

typedef struct {
    char issuer[ADDRESS_SIZE];
    uint32_t taxon, serial;
    uint16_t royalty; /* on resale */
    char uri[TOKEN_URI_SIZE];
} Token;

/* The id that the ledger will give it. Knowing it lets an offer be signed with the mint. */
void token_id(const Token *token, char id[TOKEN_ID_SIZE]);

json_t *token_mint(const Token *token, int64_t sequence, Drops fee);

/* To anybody if `buyer` is NULL. */
json_t *token_offer(const Token *token, Drops price, const char *buyer, int64_t sequence,
                    Drops fee);
