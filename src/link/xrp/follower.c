#include "link/xrp/follower.h"

#include <inttypes.h>

#include "base/strings.h"
#include "link/xrp/ledger.h"
#include "store/link/xrp_journal.h"
#include "store/link/xrp_news.h"

enum { LEDGERS_BETWEEN_SAVES = 250 }; /* about a quarter of an hour */

bool follower_is_set_up(const XrpSettings *settings)
{
    return settings->address[0] && settings->server[0];
}

bool follower_suits(const Follower *follower, const XrpSettings *settings)
{
    const XrpSettings *own = &follower->settings;
    return string_equal(own->address, settings->address) &&
           string_equal(own->server, settings->server) && own->network == settings->network &&
           string_equal(own->issuer, settings->issuer) && own->taxon == settings->taxon;
}

XrpAccount follower_account(const Follower *follower)
{
    return (XrpAccount){follower->settings.network, follower->settings.address};
}

bool follower_open(Follower *follower, const XrpSettings *settings, LinkDb *db, Error *error)
{
    *follower = (Follower){.settings = *settings};
    link_db_begin(db);
    follower->cursor = follower->stored_cursor = xrp_journal_cursor(db, follower_account(follower));
    follower->answered = xrp_news_answered(db);
    if (!link_db_end(db, error))
        return false;
    follower->rpc = rpc_create(settings->server);
    return true;
}

void follower_close(Follower *follower)
{
    rpc_destroy(follower->rpc);
    history_free(&follower->history);
    *follower = (Follower){0};
}

static bool has_question(const Follower *follower)
{
    return follower->question != 0 && follower->question != follower->answered;
}

bool follower_prepare(Follower *follower, const CabinetFeed *cabinet)
{
    const FactRow *question = cabinet_feed_fact(cabinet, FACT_XRP_SKINS);
    if (question && question->number != follower->question && address_is_valid(question->text)) {
        follower->question = question->number;
        string_copy(follower->owner, sizeof follower->owner, question->text);
    }
    return has_question(follower);
}

void follower_look(Follower *follower)
{
    Error *fault = &follower->fault;
    *fault = (Error){""};
    history_free(&follower->history);
    follower->network_is_right =
        follower->network_is_right ||
        ledger_check_network(follower->rpc, follower->settings.network, fault);
    follower->has_history =
        follower->network_is_right && history_read(follower->rpc, follower_account(follower),
                                                   follower->cursor, &follower->history, fault);
    follower->has_skins =
        follower->has_history && has_question(follower) &&
        ledger_skins(follower->rpc, &follower->settings, follower->owner, &follower->skins, fault);
    /* Another server may answer after an outage. */
    follower->network_is_right = follower->has_history;
}

/* Returns the cursor that is then stored. */
static int64_t store_history(Follower *follower, LinkDb *db)
{
    const History *history = &follower->history;
    bool has_news = false;
    for (int i = 0; i < history->count; i++) {
        const Transaction *transaction = &history->transactions[i];
        if (transaction->kind == TRANSACTION_PAYMENT)
            follower->new_payments += xrp_journal_add_payment(db, &transaction->payment);
        else
            has_news |=
                xrp_journal_add_spending(db, follower_account(follower), &transaction->spending);
    }
    bool is_due = has_news || follower->new_payments > 0 || follower->stored_cursor == 0 ||
                  history->cursor - follower->stored_cursor >= LEDGERS_BETWEEN_SAVES;
    if (!is_due || follower->has_gap)
        return follower->stored_cursor;
    if (follower->stored_cursor == 0)
        xrp_journal_begin_at(db, follower_account(follower), history->first);
    xrp_journal_set_cursor(db, follower_account(follower), history->cursor);
    return history->cursor;
}

static void explain(Follower *follower, bool complete)
{
    if (complete && follower->has_gap)
        error_set(&follower->fault,
                  "the server's history does not go back to ledger %" PRId64
                  ", so payments may be missing; use one with full history",
                  follower->stored_cursor ? follower->stored_cursor : follower->needed_from);
    else if (complete)
        follower->fault = (Error){""};
}

bool follower_record(Follower *follower, LinkDb *db)
{
    bool complete = follower->has_history && (follower->has_skins || !has_question(follower));
    bool began_late = follower->cursor == 0 && follower->needed_from != 0 &&
                      follower->history.first > follower->needed_from;
    follower->has_gap |= follower->has_history && (follower->history.has_gap || began_late);
    follower->new_payments = 0;
    explain(follower, complete);
    link_db_begin(db);
    xrp_news_set_fault(db, follower->fault.text);
    int64_t stored = follower->has_history ? store_history(follower, db) : follower->stored_cursor;
    if (follower->has_skins)
        xrp_news_set_skins(db, follower->question, follower->skins);
    if (!link_db_end(db, &follower->fault))
        return false;
    follower->stored_cursor = stored;
    if (follower->has_history)
        follower->cursor = follower->history.cursor;
    if (follower->has_skins)
        follower->answered = follower->question;
    return complete;
}

/* After a gap in an unbroken record, the pins still stand for whatever was exported. */
bool follower_may_miss_payouts(const Follower *follower)
{
    return follower->has_gap && follower->stored_cursor == 0;
}
