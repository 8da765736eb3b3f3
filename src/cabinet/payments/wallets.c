/* Players' own addresses: the skins that they hold, and what their levels earn. */
#include <string.h>

#include "cabinet/payments/accounts.h"

static StoreRow *find_wallet_row(const Payments *payments, ProfileId profile)
{
    for (int i = 0; i < payments->wallets.count; i++) {
        if (payments->wallets.rows[i].wallet.profile == profile)
            return &payments->wallets.rows[i];
    }
    return NULL;
}

const WalletRow *wallets_find(const Payments *payments, ProfileId profile)
{
    const StoreRow *row = find_wallet_row(payments, profile);
    return row && row->wallet.network == payments->settings->network ? &row->wallet : NULL;
}

void wallets_prove(Payments *payments, const OrderRow *order)
{
    StoreRow *row = find_wallet_row(payments, order->profile);
    if (!row)
        row = row_list_add(&payments->wallets, &(StoreRow){.table = STORE_WALLETS});
    row->wallet = (WalletRow){order->profile, order->network, .tag = order->payer_tag};
    string_copy(row->wallet.address, sizeof row->wallet.address, order->payer);
    store_put(payments->store, row);
}

const char *payments_wallet(const Payments *payments)
{
    const WalletRow *wallet = wallets_find(payments, payments->profiles->current);
    return wallet ? wallet->address : "";
}

static bool has_asked_for_player(const Payments *payments)
{
    return payments->asked_profile == payments->profiles->current &&
           string_equal(payments->asked_address, payments_wallet(payments));
}

void wallets_follow_player(Payments *payments)
{
    if (!payments->settings->skins || has_asked_for_player(payments))
        return;
    payments->asked_profile = payments->profiles->current;
    string_copy(payments->asked_address, sizeof payments->asked_address, payments_wallet(payments));
    if (!payments->asked_address[0])
        return;
    payments->skins_question = accounts_random_number();
    StoreRow question = {STORE_FACTS, .fact = {FACT_XRP_SKINS, payments->skins_question}};
    string_copy(question.fact.text, sizeof question.fact.text, payments->asked_address);
    store_put(payments->store, &question);
}

SkinsStatus payments_skins_status(const Payments *payments)
{
    if (!payments->settings->skins || !payments->settings->address[0] ||
        !payments->settings->server[0])
        return SKINS_OFF;
    if (!payments_wallet(payments)[0])
        return SKINS_UNPROVED;
    if (!has_asked_for_player(payments))
        return SKINS_CHECKING;
    const XrpNews *news = link_watch_view(payments->watch);
    return news->skins_question == payments->skins_question ? SKINS_KNOWN : SKINS_CHECKING;
}

bool payments_holds_skin(const Payments *payments, int skin)
{
    REQUIRE(skin >= 0 && skin < XRP_SKINS);
    if (payments_skins_status(payments) != SKINS_KNOWN)
        return false;
    const XrpNews *news = link_watch_view(payments->watch);
    return (news->skins & (1 << skin)) != 0;
}

static int64_t level_key(const ShelfLevel *level)
{
    return xrp_level_key(level->text, strlen(level->text));
}

static const AuthorRow *find_author(const Payments *payments, const ShelfLevel *level)
{
    int64_t key = level_key(level);
    for (int i = 0; i < payments->authors.count; i++) {
        if (payments->authors.rows[i].author.level == key)
            return &payments->authors.rows[i].author;
    }
    return NULL;
}

static const WalletRow *authors_wallet(const Payments *payments, const ShelfLevel *level)
{
    const AuthorRow *author = find_author(payments, level);
    return author ? wallets_find(payments, author->profile) : NULL;
}

bool payments_authors_earn(const Payments *payments)
{
    return payments_offer(payments, PRODUCT_LEVEL_TIP) || payments->settings->level_share > 0;
}

/* Also with XRP off, since it may be set up later. */
void payments_note_author(Payments *payments, const ShelfLevel *level)
{
    ProfileId profile = payments->profiles->current;
    if (profile == PROFILE_HOUSE || find_author(payments, level))
        return;
    profiles_reserve_id(payments->profiles, profile);
    StoreRow row = {STORE_AUTHORS, .author = {level_key(level), profile}};
    store_put(payments->store, row_list_add(&payments->authors, &row));
    payments->has_grown = true;
}

bool payments_note_level_play(Payments *payments, const ShelfLevel *level)
{
    const WalletRow *author = authors_wallet(payments, level);
    bool earns = author && author->profile != payments->profiles->current &&
                 payments->settings->address[0] && payments->settings->level_share > 0;
    if (earns)
        debts_add_for_author(payments, author, payments->settings->level_share);
    return earns;
}

bool payments_can_tip_level(const Payments *payments, const ShelfLevel *level)
{
    return payments_offer(payments, PRODUCT_LEVEL_TIP) && authors_wallet(payments, level);
}

/* The order stands in the author's name, not the giver's. */
OrderId payments_order_level_tip(Payments *payments, int game, const ShelfLevel *level)
{
    if (!payments_can_tip_level(payments, level))
        return 0;
    ProfileId author = find_author(payments, level)->profile;
    return orders_place(payments, game,
                        (OrderRow){.feature = PRODUCT_LEVEL_TIP, .profile = author});
}
