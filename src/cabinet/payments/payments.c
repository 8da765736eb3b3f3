/* Keeps up with the records below, and with what the link has found. */
#include <stdlib.h>

#include "base/memory.h"
#include "cabinet/payments/accounts.h"
#include "lang/mark.h"
#include "store/bounds.h"

StoreRow *row_list_add(RowList *list, const StoreRow *row)
{
    if (list->count == list->capacity) {
        list->capacity = int_max(2 * list->capacity, 32);
        list->rows = memory_resize(list->rows, (size_t)list->capacity * sizeof *row);
    }
    list->rows[list->count] = *row;
    return &list->rows[list->count++];
}

static void *create(Records *records)
{
    Payments *payments = memory_zeroed(sizeof *payments);
    payments->settings = &config_settings(records->config)->xrp;
    payments->schema = config_schema(records->config);
    payments->books = &records->books;
    payments->profiles = &records->profiles;
    payments->shelves = &records->shelves;
    payments->cursor = (FactRow){.name = FACT_XRP_CURSOR};
    return payments;
}

static void destroy(void *own)
{
    Payments *payments = own;
    link_watch_destroy(payments->watch);
    free(payments->orders.rows);
    free(payments->received.rows);
    free(payments->wallets.rows);
    free(payments->authors.rows);
    free(payments->debts.rows);
    free(payments);
}

static void load_fact(Payments *payments, const FactRow *fact)
{
    if (string_equal(fact->name, FACT_XRP_SERIES))
        payments->series = (uint32_t)fact->number % ORDER_SERIES;
    else if (string_equal(fact->name, FACT_XRP_HORIZON))
        payments->horizon = fact->number;
    else if (string_equal(fact->name, FACT_XRP_EDITION))
        payments->edition = stored_count(fact->number);
    else if (string_equal(fact->name, FACT_XRP_CURSOR))
        payments->cursor = *fact;
}

static void load(void *own, const StoreRow *row)
{
    Payments *payments = own;
    if (row->table == STORE_FACTS) {
        load_fact(payments, &row->fact);
    } else if (row->table == STORE_ORDERS) {
        row_list_add(&payments->orders, row);
        profiles_reserve_id(payments->profiles, row->order.profile);
        if (row->order.payer[0])
            profiles_mark_customer(payments->profiles, row->order.profile);
    } else if (row->table == STORE_AUTHORS) {
        row_list_add(&payments->authors, row);
        profiles_reserve_id(payments->profiles, row->author.profile);
    } else if (row->table == STORE_PAYMENTS) {
        row_list_add(&payments->received, row);
    } else if (row->table == STORE_WALLETS) {
        row_list_add(&payments->wallets, row);
        profiles_reserve_id(payments->profiles, row->wallet.profile);
        profiles_mark_customer(payments->profiles, row->wallet.profile);
    } else if (row->table == STORE_DEBTS) {
        row_list_add(&payments->debts, row);
    }
}

static void start(void *own, Store *store, const char *state_folder)
{
    Payments *payments = own;
    payments->store = store;
    payments->stored_orders = payments->orders.count;
    string_copy(payments->state_folder.text, sizeof payments->state_folder.text, state_folder);
}

static void save_all(void *own)
{
    const Payments *payments = own;
    store_put_number(payments->store, FACT_XRP_SERIES, payments->series);
    store_put_number(payments->store, FACT_XRP_HORIZON, payments->horizon);
    store_put_number(payments->store, FACT_XRP_EDITION, payments->edition);
    store_put(payments->store, &(StoreRow){STORE_FACTS, .fact = payments->cursor});
    const RowList lists[] = {payments->orders, payments->received, payments->wallets,
                             payments->authors, payments->debts};
    for (int list = 0; list < COUNT_OF(lists); list++) {
        for (int i = 0; i < lists[list].count; i++)
            store_put(payments->store, &lists[list].rows[i]);
    }
}

void accounts_save_awaited(Payments *payments, const StoreRow *row)
{
    store_put(payments->store, row);
    payments->stored_at = store_change_count(payments->store);
    payments->has_grown = true;
}

bool accounts_are_stored(const Payments *payments)
{
    return store_health(payments->store) == STORE_WORKING &&
           store_settled(payments->store, payments->stored_at);
}

/* Not from the cabinet's seed, which a script or a restart could repeat. */
int32_t accounts_random_number(void)
{
    return (int32_t)arc4random_uniform(INT32_MAX) + 1;
}

static void take_cursor(Payments *payments, const XrpNews *news)
{
    int64_t own = string_equal(payments->cursor.text, news->account) ? payments->cursor.number : 0;
    if (news->cursor_was != own || news->cursor <= own)
        return;
    payments->cursor.number = news->cursor;
    string_copy(payments->cursor.text, sizeof payments->cursor.text, news->account);
    store_put(payments->store, &(StoreRow){STORE_FACTS, .fact = payments->cursor});
}

static void take_news(Payments *payments, const XrpNews *news)
{
    for (int i = 0; i < news->payment_count; i++)
        orders_match_payment(payments, &news->payments[i]);
    bool has_receipts = false;
    for (int i = 0; i < news->receipt_count; i++)
        has_receipts |= debts_take_receipt(payments, &news->receipts[i]);
    if (has_receipts)
        prune_paid_debts(payments);
    take_cursor(payments, news);
    payments->is_behind = news->fault[0] || news->payment_count == XRP_NEWS_PAYMENTS;
    payments->fault[0] = '\0';
    if (news->fault[0])
        string_format(payments->fault, sizeof payments->fault, "XRP: %s", news->fault);
}

/* With no address set, the link's database is never opened. */
static void tick(void *own, int64_t now_us)
{
    Payments *payments = own;
    payments->now_us = now_us;
    if (payments->has_grown && accounts_are_stored(payments)) {
        payments->has_grown = false;
        prune_old_rows(payments);
        payments->stored_orders = payments->orders.count;
    }
    if (!payments->settings->address[0] || store_health(payments->store) == STORE_REFUSED)
        return;
    if (!payments->watch)
        payments->watch =
            link_watch_create(payments->state_folder.text, sizeof(XrpNews), xrp_news_read);
    if (link_watch_tick(payments->watch, now_us, payments->patient))
        take_news(payments, link_watch_view(payments->watch));
    wallets_follow_player(payments);
}

void payments_wait_for_link(Payments *payments)
{
    payments->patient = true;
}

bool payments_in_use(const Payments *payments)
{
    return payments->settings->address[0] || payments->received.count > 0;
}

static const char *fault(const void *own)
{
    const Payments *payments = own;
    if (!payments->settings->address[0])
        return "";
    if (!payments->settings->server[0])
        return TR_MESSAGE("XRP is off until a server is set.");
    if (!payments->fault[0] && payments_owe_too_many(payments))
        return TR_MESSAGE(
            "XRP: too many debts are unpaid, so entries, level tips and refunds have stopped. "
            "Sign what `spudcade-link payouts` prints.");
    return payments->fault;
}

static bool is_in_doubt(const Payments *payments, const OrderRow *order)
{
    return order->feature == PRODUCT_ENTRY &&
           !(order->tournament[0] && debts_include_pool(payments, order->tournament));
}

static void list_for_operator(Payments *payments, const OrderRow *order)
{
    for (int i = 0; i < payments->received.count; i++) {
        PaymentRow *payment = &payments->received.rows[i].payment;
        if (payment->tag != order->tag || payment->network != order->network ||
            (payment->verdict != PAYMENT_ACCEPTED && payment->verdict != PAYMENT_TOO_MUCH))
            continue;
        payment->verdict = PAYMENT_IN_DOUBT;
        payment->unclaimed += order->drops;
        store_put(payments->store, &payments->received.rows[i]);
    }
}

/* What a backup owes is safe, since the ledger knows what was paid. But its entries may have been
 * played since, and their pools paid to other winners. An unpaid order goes too: its payment may be
 * about to be imported for the second time. */
static void clear_entries_in_doubt(void *own)
{
    Payments *payments = own;
    int kept = 0;
    for (int i = 0; i < payments->orders.count; i++) {
        const StoreRow *row = &payments->orders.rows[i];
        if (is_in_doubt(payments, &row->order)) {
            list_for_operator(payments, &row->order);
            store_drop(payments->store, row);
        } else {
            payments->orders.rows[kept++] = *row;
        }
    }
    payments->stored_orders = payments->orders.count = kept;
}

static void return_entry(void *own, int64_t ticket)
{
    Payments *payments = own;
    StoreRow *row = orders_find(payments, ticket);
    if (!row)
        return;
    row->order.tournament[0] = '\0';
    store_put(payments->store, row);
}

const RecordsExtension payments_extension = {.create = create,
                                             .destroy = destroy,
                                             .load = load,
                                             .start = start,
                                             .rewind = clear_entries_in_doubt,
                                             .tick = tick,
                                             .save_all = save_all,
                                             .fault = fault,
                                             .return_ticket = return_entry};
