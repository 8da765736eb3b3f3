/* The inside of Payments, for this folder alone: payments.c follows the records and the link,
 * orders.c sells and matches, debts.c divides pools, wallets.c knows players' addresses, and
 * pruning.c forgets. An OrderId is the order's destination tag. */
#pragma once

#include "cabinet/payments/payments.h"
#include "store/link/link_watch.h"
#include "store/link/xrp_news.h"
#include "xrp/drops.h"

enum { ARRIVALS_KEPT = 8, ORDER_SERIES = 1024 };

#define FACT_XRP_SERIES "xrp.series"
#define FACT_XRP_EDITION "xrp.edition"

/* One table of the store, whole and in memory. Rows are changed in place and then saved. */
typedef struct {
    StoreRow *rows;
    int count, capacity;
} RowList;

/* Returns the list's copy. Pointers to other rows lapse. */
StoreRow *row_list_add(RowList *list, const StoreRow *row);

struct Payments {
    const XrpSettings *settings;
    const ConfigSchema *schema;
    Books *books;
    Profiles *profiles;
    const Shelves *shelves;
    Store *store;
    RowList orders, received, wallets, authors, debts;
    int64_t series, horizon, edition; /* see pruning.c */
    FactRow cursor;                   /* FACT_XRP_CURSOR */
    bool has_grown;                   /* since it was last pruned */
    bool is_behind;                   /* the link has, or may yet find, older payments */

    Path state_folder;
    LinkWatch *watch; /* NULL until an address is set */
    bool patient;
    int64_t now_us, next_shown_note_us;
    char fault[ERROR_TEXT_SIZE];

    /* Orders from `stored_orders` on may not be on the disk until the change count `stored_at`,
     * and nor may the arrivals. */
    int stored_orders;
    uint64_t stored_at;
    Arrival arrivals[ARRIVALS_KEPT];
    int arrival_count;

    /* What the link was last asked about. */
    ProfileId asked_profile;
    char asked_address[ADDRESS_SIZE];
    int64_t skins_question;
};

/* Saves a row that a screen must not show before it is on the disk. */
void accounts_save_awaited(Payments *payments, const StoreRow *row);
bool accounts_are_stored(const Payments *payments);

/* From 1 up; no wallet can misread it as negative. */
int32_t accounts_random_number(void);

/* Each is NULL if there is none. */
StoreRow *orders_find(const Payments *payments, int64_t tag);
const WalletRow *wallets_find(const Payments *payments, ProfileId profile);

/* `wanted` needs only its feature, profile and items. */
OrderId orders_place(Payments *payments, int game, OrderRow wanted);

Drops orders_price(const Payments *payments, int64_t product);

void orders_match_payment(Payments *payments, const PaymentRow *payment);

/* The order's payer becomes its profile's address. */
void wallets_prove(Payments *payments, const OrderRow *order);

/* Asks the link afresh whenever the player, or the player's address, has changed. */
void wallets_follow_player(Payments *payments);

/* These drop the rows that are old and serve no purpose. Pointers to rows lapse. */
void prune_old_rows(Payments *payments);
void prune_paid_debts(Payments *payments);

/* Whether that tournament's pool has been divided. */
bool debts_include_pool(const Payments *payments, const char *tournament);

/* Adds to the debt of that name. */
void debts_add(Payments *payments, const DebtRow *more);
void debts_add_for_author(Payments *payments, const WalletRow *author, Drops drops);
bool debt_is_to_author(const DebtRow *debt, const WalletRow *author); /* NULL for any author */
bool debt_is_of_tournament(const DebtRow *debt, const char *tournament);

/* Returns whether it told anything new. */
bool debts_take_receipt(Payments *payments, const DebtRow *receipt);
