#include "link/xrp/handover.h"

#include <string.h>

#include "base/hash.h"
#include "store/link/xrp_news.h"
#include "xrp/sha256.h"

enum { OLDEST_LEDGER = 32570 }; /* that any server of the main network has */

void invoice_of(const CabinetFeed *cabinet, const DebtRow *debt, char invoice[XRP_HASH_SIZE])
{
    const FactRow *origin = cabinet_feed_fact(cabinet, FACT_ORIGIN);
    char name[STORE_TEXT_SIZE + XRP_DEBT_NAME_SIZE];
    string_format(name, sizeof name, "%s %s", origin ? origin->text : "", debt->name);
    Sha256 hash = sha256_of(name, strlen(name));
    hex_in_capitals(hash.bytes, sizeof hash.bytes, invoice);
}

static int64_t horizon_of(const CabinetFeed *cabinet)
{
    const FactRow *horizon = cabinet_feed_fact(cabinet, FACT_XRP_HORIZON);
    return horizon ? horizon->number : 0;
}

static int64_t cabinets_cursor(const Follower *follower, const CabinetFeed *cabinet)
{
    const FactRow *cursor = cabinet_feed_fact(cabinet, FACT_XRP_CURSOR);
    Label account = xrp_account_name(follower_account(follower));
    return cursor && string_equal(cursor->text, account.text) ? cursor->number : 0;
}

/* Records from before there was a cursor say nothing of when their debts might have been paid. */
static bool has_undated_debts(const Follower *follower, const CabinetFeed *cabinet)
{
    const FactRow *cursor = cabinet_feed_fact(cabinet, FACT_XRP_CURSOR);
    return follower->settings.network == XRP_MAINNET && (!cursor || cursor->number == 0) &&
           cabinet_feed_table(cabinet, STORE_DEBTS).count > 0;
}

uint64_t handover_stamp(const Follower *follower, const CabinetFeed *cabinet)
{
    FeedRows payments = cabinet_feed_table(cabinet, STORE_PAYMENTS);
    FeedRows debts = cabinet_feed_table(cabinet, STORE_DEBTS);
    uint64_t hash = hash_int(hash_int(HASH_START, follower->stored_cursor), follower->has_gap);
    hash = hash_int(hash_int(hash, horizon_of(cabinet)), cabinets_cursor(follower, cabinet));
    for (int i = 0; i < payments.count; i++)
        hash = hash_string(hash, payments.rows[i].payment.hash);
    for (int i = 0; i < debts.count; i++)
        hash = hash_int(hash_string(hash, debts.rows[i].debt.name), debts.rows[i].debt.through);
    return hash | 1;
}

/* Returns whether the cabinet knows of every payout. While a debt has an open pin, part of the
 * cursor's own ledger may be unread, so its receipt waits. */
static bool offer_receipts(const Follower *follower, LinkDb *db, const CabinetFeed *cabinet)
{
    FeedRows debts = cabinet_feed_table(cabinet, STORE_DEBTS);
    bool knows_all = true;
    for (int i = 0; i < debts.count; i++) {
        const DebtRow *debt = &debts.rows[i].debt;
        char invoice[XRP_HASH_SIZE];
        if (debt->network != follower->settings.network)
            continue;
        invoice_of(cabinet, debt, invoice);
        DebtRow receipt = xrp_journal_receipt(db, debt, invoice, follower->stored_cursor);
        if (receipt.through == debt->through)
            continue;
        knows_all = false;
        if (xrp_journal_pinned(db, debt->network, invoice) == 0)
            xrp_news_add_receipt(db, &receipt);
    }
    return knows_all;
}

bool handover_update(Follower *follower, LinkDb *db, const CabinetFeed *cabinet, Error *error)
{
    XrpAccount account = follower_account(follower);
    FeedRows payments = cabinet_feed_table(cabinet, STORE_PAYMENTS);
    XrpMark mark = {cabinets_cursor(follower, cabinet), horizon_of(cabinet)};
    follower->needed_from = has_undated_debts(follower, cabinet) ? OLDEST_LEDGER : mark.cursor;
    link_db_begin(db);
    if (follower->stored_cursor != 0 && !xrp_journal_reaches_back(db, account, mark)) {
        follower->cursor = follower->stored_cursor = 0;
        follower->has_gap = false;
    }
    xrp_news_withdraw_offers(db);
    /* Newer payments wait for the older ones, or the cabinet's horizon could pass over those. */
    if (follower->stored_cursor != 0 || follower->has_gap) {
        xrp_journal_forget(db, account, mark);
        bool has_all = xrp_journal_offer(db, payments.rows, payments.count);
        if (follower->stored_cursor != 0 && offer_receipts(follower, db, cabinet) && has_all &&
            follower->stored_cursor > mark.cursor)
            xrp_news_offer_cursor(db, xrp_account_name(account).text, mark.cursor,
                                  follower->stored_cursor);
    }
    return link_db_end(db, error);
}
