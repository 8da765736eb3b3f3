/* Forgetting old rows, without a tag coming round again, a payment counting twice or a debt lost.
 *
 * Orders are made in series, and a tag's remainder by ORDER_SERIES names its own. Only a series
 * that has ended loses orders. Payments from before a horizon are gone, and are never imported.
 * The ledger remembers what was paid under a debt's name, so once an author's debt has gone, new
 * ones are named with the next edition. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "cabinet/payments/accounts.h"

enum { ORDERS_PER_SERIES = 1000, SERIES_KEPT = 2, PAYMENTS_KEPT = 1000, OLD_UNCLAIMED_KEPT = 1000 };
enum {
    PAYMENTS_KEPT_WHILE_BEHIND = 10000,
    PAID_DEBTS_KEPT = 1000,
    MOST_AUTHORS = 1000,
    MOST_WALLETS = 1000
};

static int series_since(const Payments *payments, const OrderRow *order)
{
    return int_wrap((int)((payments->series - order->tag) % ORDER_SERIES), ORDER_SERIES);
}

static bool is_on_offer(const Payments *payments, const OrderRow *order)
{
    return order->feature >= 0 && order->feature < PRODUCTS &&
           order->network == payments->settings->network &&
           order->drops == orders_price(payments, order->feature);
}

static bool order_is_spent(const Payments *payments, const StoreRow *row)
{
    const OrderRow *order = &row->order;
    if (series_since(payments, order) < SERIES_KEPT)
        return false;
    if (order->tournament[0])
        return debts_include_pool(payments, order->tournament);
    if (!profiles_exist(payments->profiles, order->profile))
        return true;
    if (!order->payer[0])
        return !is_on_offer(payments, order);
    return !order->items[0] && order->feature != PRODUCT_ENTRY;
}

static bool payment_is_spent(const Payments *payments, const StoreRow *row)
{
    return row->payment.utc < payments->horizon && row->payment.unclaimed == 0;
}

static void drop_all(Payments *payments, RowList *list,
                     bool (*spent)(const Payments *, const StoreRow *))
{
    int kept = 0;
    for (int i = 0; i < list->count; i++) {
        if (spent(payments, &list->rows[i]))
            store_drop(payments->store, &list->rows[i]);
        else
            list->rows[kept++] = list->rows[i];
    }
    list->count = kept;
}

/* The last row takes its place. */
static void drop_at(Payments *payments, RowList *list, int index)
{
    store_drop(payments->store, &list->rows[index]);
    list->rows[index] = list->rows[--list->count];
}

static void prune_orders(Payments *payments)
{
    int in_series = 0;
    for (int i = 0; i < payments->orders.count; i++)
        in_series += series_since(payments, &payments->orders.rows[i].order) == 0;
    if (in_series < ORDERS_PER_SERIES)
        return;
    payments->series = (payments->series + 1) % ORDER_SERIES;
    store_put_number(payments->store, FACT_XRP_SERIES, payments->series);
    drop_all(payments, &payments->orders, order_is_spent);
}

static int highest_first(const void *first, const void *second)
{
    int64_t a = *(const int64_t *)first, b = *(const int64_t *)second;
    return (a < b) - (a > b);
}

/* The time of the last row to be kept. The list must have that many. */
static int64_t cut_off(const RowList *list, int kept, int64_t (*time_of)(const StoreRow *))
{
    int64_t *times = memory_zeroed((size_t)list->count * sizeof *times);
    for (int i = 0; i < list->count; i++)
        times[i] = time_of(&list->rows[i]);
    qsort(times, (size_t)list->count, sizeof *times, highest_first);
    int64_t time = times[kept - 1];
    free(times);
    return time;
}

static int64_t payment_time(const StoreRow *row)
{
    return row->payment.utc;
}

/* The smallest goes first, so that a flood of dust cannot push a real mistake off the list. */
static bool keep_smallest_if_too_many(Payments *payments)
{
    PaymentRow *smallest = NULL;
    int count = 0;
    for (int i = 0; i < payments->received.count; i++) {
        PaymentRow *payment = &payments->received.rows[i].payment;
        if (payment->utc >= payments->horizon || payment->unclaimed == 0)
            continue;
        count++;
        if (!smallest || payment->unclaimed < smallest->unclaimed)
            smallest = payment;
    }
    if (count <= OLD_UNCLAIMED_KEPT)
        return false;
    smallest->unclaimed = 0;
    return true;
}

static void prune_payments(Payments *payments)
{
    int kept = payments->is_behind ? PAYMENTS_KEPT_WHILE_BEHIND : PAYMENTS_KEPT;
    if (payments->received.count <= kept)
        return;
    int64_t horizon = cut_off(&payments->received, kept, payment_time);
    if (horizon > payments->horizon) {
        payments->horizon = horizon;
        store_put_number(payments->store, FACT_XRP_HORIZON, payments->horizon);
    }
    while (keep_smallest_if_too_many(payments))
        continue;
    drop_all(payments, &payments->received, payment_is_spent);
}

static void drop_authors_of_deleted_levels(Payments *payments)
{
    int64_t shelved[SETTINGS_MAX_GAMES * SHELF_CAPACITY] = {0};
    int count = 0;
    for (int game = 0; game < SETTINGS_MAX_GAMES; game++) {
        const Shelf *shelf = &payments->shelves->of[game];
        for (int i = 0; i < shelf->count; i++)
            shelved[count++] = xrp_level_key(shelf->levels[i].text, strlen(shelf->levels[i].text));
    }
    qsort(shelved, (size_t)count, sizeof *shelved, highest_first);
    for (int i = payments->authors.count - 1; i >= 0; i--) {
        int64_t level = payments->authors.rows[i].author.level;
        if (!bsearch(&level, shelved, (size_t)count, sizeof *shelved, highest_first))
            drop_at(payments, &payments->authors, i);
    }
}

/* An author earns on after the profile is deleted, and a tip may be paid late. */
static bool wallet_is_spent(const Payments *payments, const StoreRow *row)
{
    bool serves = profiles_exist(payments->profiles, row->wallet.profile);
    for (int i = 0; i < payments->authors.count && !serves; i++)
        serves = payments->authors.rows[i].author.profile == row->wallet.profile;
    for (int i = 0; i < payments->orders.count && !serves; i++) {
        const OrderRow *order = &payments->orders.rows[i].order;
        serves = order->feature == PRODUCT_LEVEL_TIP && order->profile == row->wallet.profile;
    }
    return !serves;
}

void prune_old_rows(Payments *payments)
{
    prune_orders(payments);
    prune_payments(payments);
    if (payments->authors.count > MOST_AUTHORS || payments->wallets.count > MOST_WALLETS) {
        drop_authors_of_deleted_levels(payments);
        drop_all(payments, &payments->wallets, wallet_is_spent);
    }
}

/* 0 while any of it is owed. */
static int64_t settling_time(const StoreRow *row)
{
    return row->debt.paid >= row->debt.drops ? row->debt.through : 0;
}

/* A prize is the only sign that its tournament's orders have been dealt with. And the store drops
 * by name, whatever the network. */
static bool debt_serves(const Payments *payments, const DebtRow *debt)
{
    bool serves = false;
    for (int i = 0; i < payments->wallets.count && !serves; i++)
        serves = debt_is_to_author(debt, &payments->wallets.rows[i].wallet);
    for (int i = 0; i < payments->orders.count && !serves; i++) {
        const char *tournament = payments->orders.rows[i].order.tournament;
        serves = tournament[0] && debt_is_of_tournament(debt, tournament);
    }
    for (int i = 0; i < payments->debts.count && !serves; i++) {
        const DebtRow *other = &payments->debts.rows[i].debt;
        serves = other->network != debt->network && string_equal(other->name, debt->name);
    }
    return serves;
}

void prune_paid_debts(Payments *payments)
{
    RowList *debts = &payments->debts;
    if (debts->count <= PAID_DEBTS_KEPT)
        return;
    int64_t oldest_kept = cut_off(debts, PAID_DEBTS_KEPT, settling_time);
    for (int i = debts->count - 1; i >= 0; i--) {
        const StoreRow *row = &debts->rows[i];
        int64_t settled = settling_time(row);
        if (settled == 0 || settled >= oldest_kept || debt_serves(payments, &row->debt))
            continue;
        if (debt_is_to_author(&row->debt, NULL))
            store_put_number(payments->store, FACT_XRP_EDITION, ++payments->edition);
        drop_at(payments, debts, i);
    }
}
