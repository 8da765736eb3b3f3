/* Forgetting old orders and payments, without a tag coming round again or a payment counting twice.
 *
 * Orders are made in series, and a tag's remainder by ORDER_SERIES names its own. Only a series
 * that has ended loses orders. Payments from before a horizon are gone, and are never imported. */
#include <stdlib.h>

#include "base/memory.h"
#include "cabinet/xrp/desk_private.h"

enum { ORDERS_PER_SERIES = 1000, SERIES_KEPT = 2, PAYMENTS_KEPT = 1000, OLD_UNCLAIMED_KEPT = 1000 };

static int series_since(const XrpDesk *desk, const OrderRow *order)
{
    return int_wrap((int)((desk->series - order->tag) % ORDER_SERIES), ORDER_SERIES);
}

static bool is_on_offer(const XrpDesk *desk, const OrderRow *order)
{
    return order->feature >= 0 && order->feature < XRP_FEATURES &&
           order->network == desk->settings->network &&
           order->drops == xrp_price(desk, (XrpFeature)order->feature);
}

static bool order_is_spent(const XrpDesk *desk, const StoreRow *row)
{
    const OrderRow *order = &row->order;
    if (series_since(desk, order) < SERIES_KEPT)
        return false;
    if (order->tournament[0])
        return desk_has_awarded(desk, order->tournament);
    if (!profiles_exist(desk->profiles, order->profile))
        return true;
    if (!order->payer[0])
        return !is_on_offer(desk, order);
    return !order->items[0] && order->feature != XRP_ENTRY;
}

static bool payment_is_spent(const XrpDesk *desk, const StoreRow *row)
{
    return row->payment.utc < desk->horizon && row->payment.unclaimed == 0;
}

static void drop_all(XrpDesk *desk, RowList *list, bool (*spent)(const XrpDesk *, const StoreRow *))
{
    int kept = 0;
    for (int i = 0; i < list->count; i++) {
        if (spent(desk, &list->rows[i]))
            store_drop(desk->store, &list->rows[i]);
        else
            list->rows[kept++] = list->rows[i];
    }
    list->count = kept;
}

static void prune_orders(XrpDesk *desk)
{
    int in_series = 0;
    for (int i = 0; i < desk->orders.count; i++)
        in_series += series_since(desk, &desk->orders.rows[i].order) == 0;
    if (in_series < ORDERS_PER_SERIES)
        return;
    desk->series = (desk->series + 1) % ORDER_SERIES;
    store_put_number(desk->store, FACT_XRP_SERIES, desk->series);
    drop_all(desk, &desk->orders, order_is_spent);
}

static int latest_first(const void *first, const void *second)
{
    int64_t a = *(const int64_t *)first, b = *(const int64_t *)second;
    return (a < b) - (a > b);
}

static void advance_horizon(XrpDesk *desk)
{
    int count = desk->payments.count;
    int64_t *times = memory_zeroed((size_t)count * sizeof *times);
    for (int i = 0; i < count; i++)
        times[i] = desk->payments.rows[i].payment.utc;
    qsort(times, (size_t)count, sizeof *times, latest_first);
    if (times[PAYMENTS_KEPT - 1] > desk->horizon) {
        desk->horizon = times[PAYMENTS_KEPT - 1];
        store_put_number(desk->store, FACT_XRP_HORIZON, desk->horizon);
    }
    free(times);
}

/* The smallest goes first, so that a flood of dust cannot push a real mistake off the list. */
static bool keep_smallest_if_too_many(XrpDesk *desk)
{
    PaymentRow *smallest = NULL;
    int count = 0;
    for (int i = 0; i < desk->payments.count; i++) {
        PaymentRow *payment = &desk->payments.rows[i].payment;
        if (payment->utc >= desk->horizon || payment->unclaimed == 0)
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

static void prune_payments(XrpDesk *desk)
{
    if (desk->payments.count <= PAYMENTS_KEPT)
        return;
    advance_horizon(desk);
    while (keep_smallest_if_too_many(desk))
        continue;
    drop_all(desk, &desk->payments, payment_is_spent);
}

void desk_prune(XrpDesk *desk)
{
    prune_orders(desk);
    prune_payments(desk);
}
