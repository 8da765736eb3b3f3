#include "link/xrp/token.h"

#include <inttypes.h>
#include <string.h>

enum { FLAG_TRANSFERABLE = 8, FLAG_SELL = 1 };

/* The ledger scrambles the taxon with the serial, by these two numbers. */
#define SCRAMBLE_FACTOR UINT32_C(384160001)
#define SCRAMBLE_OFFSET UINT32_C(2459)

void token_id(const Token *token, char id[TOKEN_ID_SIZE])
{
    uint8_t issuer[ACCOUNT_ID_SIZE];
    char issuer_digits[2 * ACCOUNT_ID_SIZE + 1];
    bool decoded = address_decode(token->issuer, issuer);
    REQUIRE(decoded);
    unsigned_hex(issuer, sizeof issuer, issuer_digits);
    uint32_t taxon = token->taxon ^ (SCRAMBLE_FACTOR * token->serial + SCRAMBLE_OFFSET);
    string_format(id, TOKEN_ID_SIZE, "%04X%04X%s%08" PRIX32 "%08" PRIX32, FLAG_TRANSFERABLE,
                  token->royalty, issuer_digits, taxon, token->serial);
}

json_t *token_mint(const Token *token, int64_t sequence, Drops fee)
{
    char uri[2 * TOKEN_URI_SIZE];
    unsigned_hex(token->uri, strlen(token->uri), uri);
    json_t *mint = unsigned_begin("NFTokenMint", token->issuer, sequence, fee);
    unsigned_set_number(mint, "Flags", FLAG_TRANSFERABLE);
    unsigned_set_number(mint, "NFTokenTaxon", token->taxon);
    if (token->royalty > 0)
        unsigned_set_number(mint, "TransferFee", token->royalty);
    unsigned_set_text(mint, "URI", uri);
    return mint;
}

json_t *token_offer(const Token *token, Drops price, const char *buyer, int64_t sequence, Drops fee)
{
    char id[TOKEN_ID_SIZE];
    token_id(token, id);
    json_t *offer = unsigned_begin("NFTokenCreateOffer", token->issuer, sequence, fee);
    unsigned_set_number(offer, "Flags", FLAG_SELL);
    unsigned_set_text(offer, "NFTokenID", id);
    unsigned_set_drops(offer, "Amount", price);
    if (buyer)
        unsigned_set_text(offer, "Destination", buyer);
    return offer;
}
