/* Placing orders, and matching payments to them. A payment's row, what it buys and its line in the
 * books are one transaction, and the row's hash keeps it from being counted again. */
#include <inttypes.h>
#include <string.h>

#include "cabinet/payments/accounts.h"
#include "lang/numbers.h"
#include "lang/tr.h"

#define NOTE_SHOWN_EVERY_US INT64_C(60000000)

bool payments_offer(const Payments *payments, Product product)
{
    const XrpSettings *settings = payments->settings;
    bool needs_proof =
        settings->skins || settings->features[PRODUCT_LEVEL_TIP].on || settings->level_share > 0;
    bool leads_to_debts =
        product == PRODUCT_ENTRY || product == PRODUCT_LEVEL_TIP || product == PRODUCT_PROOF;
    return settings->address[0] && settings->server[0] &&
           (product == PRODUCT_PROOF ? needs_proof : settings->features[product].on) &&
           !(leads_to_debts && payments_owe_too_many(payments));
}

Drops orders_price(const Payments *payments, int64_t product)
{
    return payments->settings->features[product].drops;
}

Label payments_amount(int64_t amount)
{
    return label_format("%s XRP", tr_points(drops_as_xrp(amount).text).text);
}

Label payments_price(const Payments *payments, Product product)
{
    return payments_amount(orders_price(payments, product));
}

StoreRow *orders_find(const Payments *payments, int64_t tag)
{
    for (int i = payments->orders.count - 1; i >= 0; i--) {
        if (payments->orders.rows[i].order.tag == tag)
            return &payments->orders.rows[i];
    }
    return NULL;
}

static bool can_stand_for(const OrderRow *order, const OrderRow *wanted)
{
    return !order->payer[0] && order->profile == wanted->profile &&
           order->feature == wanted->feature && order->network == wanted->network &&
           order->drops == wanted->drops && string_equal(order->game, wanted->game) &&
           (order->feature == PRODUCT_PACK || string_equal(order->items, wanted->items));
}

static OrderId add_order(Payments *payments, OrderRow order)
{
    do
        order.tag =
            accounts_random_number() / ORDER_SERIES * (int64_t)ORDER_SERIES + payments->series;
    while (order.tag == 0 || orders_find(payments, order.tag));
    profiles_reserve_id(payments->profiles, order.profile);
    accounts_save_awaited(
        payments, row_list_add(&payments->orders, &(StoreRow){STORE_ORDERS, .order = order}));
    return (OrderId)order.tag;
}

static void tell_link_to_hurry(Payments *payments)
{
    if (payments->now_us < payments->next_shown_note_us)
        return;
    payments->next_shown_note_us = payments->now_us + NOTE_SHOWN_EVERY_US;
    store_put_number(payments->store, FACT_XRP_SHOWN, accounts_random_number());
}

OrderId orders_place(Payments *payments, int game, OrderRow wanted)
{
    wanted.network = payments->settings->network;
    wanted.drops = orders_price(payments, wanted.feature);
    wanted.payer_tag = NO_TAG;
    string_copy(wanted.game, sizeof wanted.game, payments->schema->game_ids[game]);
    tell_link_to_hurry(payments);
    for (int i = 0; i < payments->orders.count; i++) {
        if (can_stand_for(&payments->orders.rows[i].order, &wanted))
            return (OrderId)payments->orders.rows[i].order.tag;
    }
    return add_order(payments, wanted);
}

OrderId payments_order(Payments *payments, Product product, int game, const char *items)
{
    OrderRow wanted = {.feature = product, .profile = payments->profiles->current};
    bool fits = string_copy(wanted.items, sizeof wanted.items, items);
    REQUIRE(fits && product != PRODUCT_LEVEL_TIP);
    if (!payments_offer(payments, product) ||
        (product != PRODUCT_TIP && wanted.profile == PROFILE_HOUSE))
        return 0;
    return orders_place(payments, game, wanted);
}

static bool was_paid_short(const Payments *payments, OrderId tag)
{
    for (int i = 0; i < payments->received.count; i++) {
        const PaymentRow *payment = &payments->received.rows[i].payment;
        if (payment->tag == tag && payment->verdict == PAYMENT_TOO_LITTLE && payment->unclaimed > 0)
            return true;
    }
    return false;
}

Order payments_look_up(const Payments *payments, OrderId id)
{
    const StoreRow *row = orders_find(payments, id);
    const char *items = row ? row->order.items : "", *address = payments->settings->address;
    if (row && row->order.payer[0])
        return (Order){ORDER_PAID, .items = items};
    if (!row || !address[0] || store_health(payments->store) != STORE_WORKING)
        return (Order){ORDER_UNAVAILABLE, .items = items};
    if (row - payments->orders.rows >= payments->stored_orders && !accounts_are_stored(payments))
        return (Order){ORDER_SAVING, .items = items};
    return (Order){was_paid_short(payments, id) ? ORDER_SHORT : ORDER_WAITING,
                   .code = label_format("ripple:%s?amount=%s&dt=%" PRIu32, address,
                                        drops_as_xrp(row->order.drops).text, id),
                   /* Translators: an XRP address, and its destination tag. */
                   .payee = label_format(tr("%s, tag %u"), address, (unsigned)id), .items = items};
}

static bool lists(const char *items, const char *item)
{
    for (const char *at = items; *at; at += strspn(at, " ")) {
        size_t length = strcspn(at, " ");
        if (length == strlen(item) && memcmp(at, item, length) == 0)
            return true;
        at += length;
    }
    return false;
}

/* What test XRP bought is owned only on that network. */
bool payments_owns(const Payments *payments, const char *item)
{
    for (int i = 0; i < payments->orders.count; i++) {
        const OrderRow *order = &payments->orders.rows[i].order;
        bool counts =
            order->network == XRP_MAINNET || order->network == payments->settings->network;
        if (counts && order->profile == payments->profiles->current && order->payer[0] &&
            lists(order->items, item))
            return true;
    }
    return false;
}

static StoreRow *find_payment(const Payments *payments, const char *hash)
{
    for (int i = payments->received.count - 1; i >= 0; i--) {
        if (string_equal(payments->received.rows[i].payment.hash, hash))
            return &payments->received.rows[i];
    }
    return NULL;
}

static bool is_tip(const OrderRow *order)
{
    return order->feature == PRODUCT_TIP || order->feature == PRODUCT_LEVEL_TIP;
}

/* A tip's amount is only a suggestion, and it can be given twice. */
static PaymentVerdict judge(const Payments *payments, const PaymentRow *payment,
                            const OrderRow *order)
{
    if (!order || order->network != payment->network)
        return PAYMENT_UNKNOWN_TAG;
    if (order->feature == PRODUCT_LEVEL_TIP && !wallets_find(payments, order->profile))
        return PAYMENT_NO_BUYER;
    if (is_tip(order))
        return payment->drops < DROPS_LEAST ? PAYMENT_TOO_LITTLE : PAYMENT_ACCEPTED;
    if (order->payer[0])
        return PAYMENT_REPEATED;
    if (!profiles_exist(payments->profiles, order->profile))
        return PAYMENT_NO_BUYER;
    if (payment->drops < order->drops)
        return PAYMENT_TOO_LITTLE;
    return payment->drops > order->drops ? PAYMENT_TOO_MUCH : PAYMENT_ACCEPTED;
}

static void announce(Payments *payments, const OrderRow *order)
{
    bool is_players =
        order->feature != PRODUCT_LEVEL_TIP && order->profile == payments->profiles->current;
    if (payments->arrival_count < ARRIVALS_KEPT)
        payments->arrivals[payments->arrival_count++] =
            (Arrival){(OrderId)order->tag, is_tip(order), is_players};
}

static void fulfil(Payments *payments, StoreRow *row, const PaymentRow *payment)
{
    OrderRow *order = &row->order;
    string_copy(order->payer, sizeof order->payer, payment->sender);
    order->payer_tag = payment->sender_tag;
    store_put(payments->store, row);
    profiles_mark_customer(payments->profiles, order->profile);
    const WalletRow *wallet = wallets_find(payments, order->profile);
    if (order->feature == PRODUCT_PROOF)
        wallets_prove(payments, order);
    else if (order->feature == PRODUCT_LEVEL_TIP && wallet)
        debts_add_for_author(payments, wallet, payment->drops);
    announce(payments, order);
}

static void book(Books *books, BookEntry entry, Drops drops)
{
    /* Only a lying server could bring in more than there is, but the sum must not overflow. */
    if (books->lifetime.value[entry] <= DROPS_IN_EXISTENCE)
        books_add(books, entry, drops);
}

void orders_match_payment(Payments *payments, const PaymentRow *payment)
{
    if (payment->utc < payments->horizon || find_payment(payments, payment->hash))
        return;
    StoreRow *order = orders_find(payments, payment->tag);
    PaymentRow judged = *payment;
    judged.verdict = judge(payments, payment, order ? &order->order : NULL);
    judged.unclaimed = payment->drops;
    if (order && (judged.verdict == PAYMENT_ACCEPTED || judged.verdict == PAYMENT_TOO_MUCH)) {
        judged.unclaimed =
            judged.verdict == PAYMENT_TOO_MUCH ? payment->drops - order->order.drops : 0;
        fulfil(payments, order, payment);
    }
    if (payment->network == XRP_MAINNET) {
        book(payments->books, BOOK_XRP, judged.drops - judged.unclaimed);
        book(payments->books, BOOK_XRP_UNMATCHED, judged.unclaimed);
        books_save(payments->books, payments->store);
    }
    accounts_save_awaited(payments, row_list_add(&payments->received,
                                                 &(StoreRow){STORE_PAYMENTS, .payment = judged}));
}

bool payments_take_arrival(Payments *payments, Arrival *arrival)
{
    if (payments->arrival_count == 0 || !accounts_are_stored(payments))
        return false;
    *arrival = payments->arrivals[0];
    memmove(payments->arrivals, payments->arrivals + 1,
            (size_t)--payments->arrival_count * sizeof *arrival);
    return true;
}

int payments_unclaimed(const Payments *payments, PaymentRow *listed, int capacity)
{
    int count = 0;
    for (int i = 0; i < payments->received.count; i++) {
        const PaymentRow *payment = &payments->received.rows[i].payment;
        if (payment->unclaimed > 0 && count++ < capacity)
            listed[count - 1] = *payment;
    }
    return count;
}

void payments_settle(Records *records, const char *hash, bool pay_back)
{
    Payments *payments = records->extra;
    StoreRow *row = find_payment(payments, hash);
    if (!row || row->payment.unclaimed == 0 || (pay_back && payments_owe_too_many(payments)))
        return;
    PaymentRow *payment = &row->payment;
    DebtRow debt = {
        .network = payment->network, .drops = payment->unclaimed, .tag = payment->sender_tag};
    string_format(debt.name, sizeof debt.name, "refund of %s", payment->hash);
    string_copy(debt.address, sizeof debt.address, payment->sender);
    if (pay_back)
        debts_add(payments, &debt);
    audit_note(&records->audit, AUDIT_XRP,
               /* Translators: an amount, and the start of the payment's hash. */
               pay_back ? TR_MESSAGE("%s XRP of payment %.12s to be paid back")
                        : TR_MESSAGE("%s XRP of payment %.12s kept"),
               drops_as_xrp(payment->unclaimed).text, payment->hash);
    payment->unclaimed = 0;
    store_put(payments->store, row);
}
