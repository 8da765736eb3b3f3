/* Tournament pools, and what the operator owes. */
#include <inttypes.h>
#include <string.h>

#include "cabinet/payments/accounts.h"
#include "cabinet/time/calendar.h"
#include "xrp/shares.h"

#define ENTRY_NUMBER ", entry "
#define LEVELS_BY "levels by "

static StoreRow *find_debt(const Payments *payments, const DebtRow *like)
{
    for (int i = 0; i < payments->debts.count; i++) {
        const DebtRow *debt = &payments->debts.rows[i].debt;
        if (debt->network == like->network && string_equal(debt->name, like->name))
            return &payments->debts.rows[i];
    }
    return NULL;
}

void debts_add(Payments *payments, const DebtRow *more)
{
    StoreRow *row = find_debt(payments, more);
    if (!row)
        row = row_list_add(&payments->debts, &(StoreRow){STORE_DEBTS, .debt = *more});
    else if (row->debt.drops <= DROPS_IN_EXISTENCE)
        row->debt.drops += more->drops;
    store_put(payments->store, row);
}

bool debts_take_receipt(Payments *payments, const DebtRow *receipt)
{
    StoreRow *row = find_debt(payments, receipt);
    if (!row || receipt->through <= row->debt.through)
        return false;
    row->debt.paid = receipt->paid;
    row->debt.through = receipt->through;
    store_put(payments->store, row);
    return true;
}

bool payments_owe_too_many(const Payments *payments)
{
    int unpaid = 0;
    for (int i = 0; i < payments->debts.count; i++) {
        const DebtRow *debt = &payments->debts.rows[i].debt;
        unpaid += debt->network == payments->settings->network && debt->paid < debt->drops;
    }
    return unpaid >= MOST_UNPAID_DEBTS;
}

bool debt_is_to_author(const DebtRow *debt, const WalletRow *author)
{
    return string_starts_with(debt->name, LEVELS_BY) &&
           (!author || (debt->network == author->network && debt->tag == author->tag &&
                        string_equal(debt->address, author->address)));
}

/* Players at one exchange share its address, so the tag is part of the name. */
void debts_add_for_author(Payments *payments, const WalletRow *author, Drops drops)
{
    DebtRow debt = {.network = author->network, .drops = drops, .tag = author->tag};
    Label tag = {""};
    if (author->tag != NO_TAG)
        tag = label_format(":%" PRId64, author->tag);
    Label edition =
        payments->edition > 0 ? label_format(" #%" PRId64, payments->edition) : (Label){""};
    string_format(debt.name, sizeof debt.name, LEVELS_BY "%s%s%s", author->address, tag.text,
                  edition.text);
    for (int i = 0; i < payments->debts.count; i++) {
        if (debt_is_to_author(&payments->debts.rows[i].debt, author))
            string_copy(debt.name, sizeof debt.name, payments->debts.rows[i].debt.name);
    }
    string_copy(debt.address, sizeof debt.address, author->address);
    debts_add(payments, &debt);
}

Label payments_round_name(const Round *round)
{
    enum { GAME_LENGTH = 16, DATE_LENGTH = sizeof "2027-01-31" - 1 };
    char opens[CALENDAR_TEXT_SIZE];
    calendar_format(round->row.opens, opens, sizeof opens);
    return label_format("%.*s %.*s #%" PRId64, GAME_LENGTH, round->row.game, DATE_LENGTH, opens,
                        round->row.serial);
}

/* An entry paid on a test network must not win real money. */
static bool is_paid_entry(const Payments *payments, const OrderRow *order)
{
    return order->feature == PRODUCT_ENTRY && order->payer[0] &&
           order->network == payments->settings->network;
}

OrderId payments_unused_entry(const Payments *payments, int game)
{
    for (int i = 0; i < payments->orders.count; i++) {
        const OrderRow *order = &payments->orders.rows[i].order;
        if (is_paid_entry(payments, order) && order->profile == payments->profiles->current &&
            !order->tournament[0] && string_equal(order->game, payments->schema->game_ids[game]))
            return (OrderId)order->tag;
    }
    return 0;
}

void payments_use_entry(Payments *payments, OrderId entry, const Round *round)
{
    StoreRow *row = orders_find(payments, entry);
    if (!row || !is_paid_entry(payments, &row->order) || row->order.tournament[0])
        return;
    string_copy(row->order.tournament, sizeof row->order.tournament,
                payments_round_name(round).text);
    store_put(payments->store, row);
}

static bool is_entry_to(const Payments *payments, const OrderRow *order, const char *tournament)
{
    return is_paid_entry(payments, order) && string_equal(order->tournament, tournament);
}

Drops payments_pool(const Payments *payments, const Round *round)
{
    Label name = payments_round_name(round);
    Drops pool = 0;
    for (int i = 0; i < payments->orders.count; i++) {
        if (is_entry_to(payments, &payments->orders.rows[i].order, name.text))
            pool += payments->orders.rows[i].order.drops;
    }
    return pool;
}

static DebtRow debt_to_entrant(const OrderRow *entry, Drops drops)
{
    DebtRow debt = {.network = entry->network, .drops = drops, .tag = entry->payer_tag};
    string_format(debt.name, sizeof debt.name, "%s" ENTRY_NUMBER "%" PRId64, entry->tournament,
                  entry->tag);
    string_copy(debt.address, sizeof debt.address, entry->payer);
    return debt;
}

bool debt_is_of_tournament(const DebtRow *debt, const char *tournament)
{
    size_t length = strlen(tournament);
    return strncmp(debt->name, tournament, length) == 0 &&
           string_starts_with(debt->name + length, ENTRY_NUMBER);
}

bool debts_include_pool(const Payments *payments, const char *tournament)
{
    for (int i = 0; i < payments->debts.count; i++) {
        if (debt_is_of_tournament(&payments->debts.rows[i].debt, tournament))
            return true;
    }
    return false;
}

/* Those paid before a change of network are in no pool, so they go back in any case. */
static void owe_entries_back(Payments *payments, const char *tournament, bool pool_too)
{
    for (int i = 0; i < payments->orders.count; i++) {
        const OrderRow *order = &payments->orders.rows[i].order;
        if (!string_equal(order->tournament, tournament) ||
            (!pool_too && is_paid_entry(payments, order)))
            continue;
        DebtRow debt = debt_to_entrant(order, order->drops);
        debts_add(payments, &debt);
    }
}

static const OrderRow *entry_of(const Payments *payments, const char *tournament, int64_t tag)
{
    const StoreRow *row = orders_find(payments, tag);
    return row && is_entry_to(payments, &row->order, tournament) ? &row->order : NULL;
}

void payments_award(Payments *payments, Round *round, const int *percents, int places)
{
    Label name = payments_round_name(round);
    EntryRow *paid[COUNT_OF(round->entries)]; /* only these take a place */
    int64_t scores[COUNT_OF(paid)] = {0};
    Drops shares[COUNT_OF(paid)];
    int count = 0;
    for (int i = 0; i < round->count; i++) {
        EntryRow *entry = &round->entries[i].row;
        entry->prize = 0;
        if (entry_of(payments, name.text, entry->ticket)) {
            scores[count] = entry->score;
            paid[count++] = entry;
        }
    }
    shares_divide(payments_pool(payments, round), (PrizeTable){percents, places}, scores, count,
                  shares);
    for (int i = 0; i < count; i++)
        paid[i]->prize = shares[i];
    if (debts_include_pool(payments, name.text))
        return;
    owe_entries_back(payments, name.text, count == 0);
    for (int i = 0; i < count; i++) {
        DebtRow debt = debt_to_entrant(entry_of(payments, name.text, paid[i]->ticket), shares[i]);
        if (debt.drops > 0)
            debts_add(payments, &debt);
    }
}
