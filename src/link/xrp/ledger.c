#include "link/xrp/ledger.h"

#include <inttypes.h>

#include "base/strings.h"

enum {
    FLAG_REQUIRE_TAG = 0x00020000,
    FLAG_DISALLOW_XRP = 0x00080000,
    FLAG_DEPOSIT_AUTH = 0x01000000,
    TOKENS_PER_PAGE = 400,
    MOST_TOKEN_PAGES = 50,
};

bool ledger_check_network(Rpc *rpc, XrpNetwork network, Error *error)
{
    json_t *result = rpc_call(rpc, "server_info", json_object(), error);
    if (!result)
        return false;
    /* A server on the main network need not say so. */
    int64_t id = rpc_number(json_object_get(result, "info"), "network_id");
    id = id < 0 ? XRP_MAINNET : id;
    json_decref(result);
    return id == network ||
           error_set(error,
                     "the server is on network %" PRId64 ", but the setting `network` means %d", id,
                     (int)network);
}

bool ledger_account(Rpc *rpc, const char *address, LedgerAccount *account, Error *error)
{
    *account = (LedgerAccount){0};
    json_t *result =
        rpc_call(rpc, "account_info",
                 json_pack("{s:s, s:s}", "account", address, "ledger_index", "validated"), error);
    if (!result)
        return rpc_was_refused(rpc, "actNotFound");
    const json_t *data = json_object_get(result, "account_data");
    int64_t flags = rpc_number(data, "Flags");
    int64_t first = rpc_number(data, "FirstNFTokenSequence");
    int64_t minted = rpc_number(data, "MintedNFTokens");
    account->exists = true;
    account->needs_tag = (flags & FLAG_REQUIRE_TAG) != 0;
    account->refuses_xrp = (flags & (FLAG_DISALLOW_XRP | FLAG_DEPOSIT_AUTH)) != 0;
    account->sequence = rpc_number(data, "Sequence");
    /* An account's first mint starts its serials at that transaction's own sequence number. */
    account->next_serial = (first < 0 ? account->sequence : first) + (minted < 0 ? 0 : minted);
    json_decref(result);
    return (flags >= 0 && account->sequence >= 0) ||
           error_set(error, "the server's reply to account_info makes no sense");
}

const char *ledger_issuer(const XrpSettings *settings)
{
    return settings->issuer[0] ? settings->issuer : settings->address;
}

static int64_t skins_among(const json_t *tokens, const XrpSettings *settings)
{
    int64_t skins = 0;
    for (size_t i = 0; i < json_array_size(tokens); i++) {
        const json_t *token = json_array_get(tokens, i);
        int64_t skin = rpc_number(token, "NFTokenTaxon") - settings->taxon;
        if (skin >= 0 && skin < XRP_SKINS &&
            string_equal(rpc_text(token, "Issuer"), ledger_issuer(settings)))
            skins |= 1 << skin;
    }
    return skins;
}

/* Later pages are of the first one's ledger, or a token traded meanwhile could be missed. */
bool ledger_skins(Rpc *rpc, const XrpSettings *settings, const char *owner, int64_t *skins,
                  Error *error)
{
    json_t *request = json_pack("{s:s, s:s, s:i}", "account", owner, "ledger_index", "validated",
                                "limit", TOKENS_PER_PAGE);
    bool good = true;
    bool more = true;
    *skins = 0;
    for (int page = 0; more && page < MOST_TOKEN_PAGES; page++) {
        json_t *result = rpc_call(rpc, "account_nfts", json_incref(request), error);
        good = result || rpc_was_refused(rpc, "actNotFound");
        *skins |= skins_among(json_object_get(result, "account_nfts"), settings);
        more = json_object_set(request, "marker", json_object_get(result, "marker")) == 0;
        json_object_set(request, "ledger_index", json_object_get(result, "ledger_index"));
        json_decref(result);
    }
    json_decref(request);
    return good;
}
