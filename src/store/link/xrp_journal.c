#include "store/link/xrp_journal.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "store/bounds.h"
#include "xrp/drops.h"

static const char FACT_FORGOTTEN[] = "xrp.forgotten"; /* the UTC before which payments are gone */

Label xrp_account_name(XrpAccount account)
{
    return label_format("%d.%s", (int)account.network, account.address);
}

static Label cursor_name(XrpAccount account)
{
    return label_format("xrp.cursor.%s", xrp_account_name(account).text);
}

/* Of the ledger from which the record is unbroken. */
static Label first_name(XrpAccount account)
{
    return label_format("xrp.first.%s", xrp_account_name(account).text);
}

int64_t xrp_journal_cursor(LinkDb *db, XrpAccount account)
{
    return link_db_fact(db, cursor_name(account).text);
}

void xrp_journal_set_cursor(LinkDb *db, XrpAccount account, int64_t ledger)
{
    link_db_set_fact(db, cursor_name(account).text, ledger);
}

void xrp_journal_begin_at(LinkDb *db, XrpAccount account, int64_t ledger)
{
    link_db_set_fact(db, first_name(account).text, ledger);
    link_db_set_fact(db, FACT_FORGOTTEN, 0);
}

bool xrp_journal_reaches_back(LinkDb *db, XrpAccount account, XrpMark mark)
{
    return link_db_fact(db, FACT_FORGOTTEN) <= mark.horizon &&
           (mark.cursor == 0 || link_db_fact(db, first_name(account).text) <= mark.cursor);
}

void xrp_journal_forget(LinkDb *db, XrpAccount account, XrpMark mark)
{
    link_db_run(db, "DELETE FROM xrp_payments WHERE utc < ?", SQL_VALUES(sql_number(mark.horizon)));
    if (mark.horizon > link_db_fact(db, FACT_FORGOTTEN))
        link_db_set_fact(db, FACT_FORGOTTEN, mark.horizon);
    SqlValue network = sql_number(account.network), address = sql_text(account.address);
    int64_t first = link_db_number(
        db,
        "SELECT min(ledger, ?3) FROM xrp_spent WHERE network = ?1 AND account = ?2"
        " ORDER BY ledger DESC LIMIT 1 OFFSET ?4",
        SQL_VALUES(network, address, sql_number(mark.cursor), sql_number(XRP_SPENDINGS_KEPT - 1)));
    if (link_db_run(db, "DELETE FROM xrp_spent WHERE network = ? AND account = ? AND ledger < ?",
                    SQL_VALUES(network, address, sql_number(first))) > 0 &&
        first > link_db_fact(db, first_name(account).text))
        link_db_set_fact(db, first_name(account).text, first);
}

bool xrp_journal_add_payment(LinkDb *db, const PaymentRow *payment)
{
    return link_db_run(db, "INSERT OR IGNORE INTO xrp_payments VALUES (?, ?, ?, ?, ?, ?, ?, 0)",
                       SQL_VALUES(sql_text(payment->hash), sql_number(payment->network),
                                  sql_number(payment->tag), sql_number(payment->drops),
                                  sql_number(payment->utc), sql_text(payment->sender),
                                  sql_number(payment->sender_tag))) > 0;
}

/* A wallet may drop the invoice in signing, so the pin's own comes first. */
bool xrp_journal_add_spending(LinkDb *db, XrpAccount account, const Spending *spending)
{
    bool is_new =
        link_db_run(db,
                    "INSERT OR IGNORE INTO xrp_spent VALUES (?1, ?2, ?3, ?4, coalesce("
                    "(SELECT invoice FROM xrp_pins WHERE network = ?1 AND account = ?2"
                    " AND sequence = ?3 AND destination = ?6), ?5), ?6, ?7, ?8)",
                    SQL_VALUES(sql_number(account.network), sql_text(account.address),
                               sql_number(spending->sequence), sql_text(spending->hash),
                               sql_text(spending->invoice), sql_text(spending->destination),
                               sql_number(spending->drops), sql_number(spending->ledger))) > 0;
    link_db_run(db, "DELETE FROM xrp_pins WHERE network = ? AND account = ? AND sequence = ?",
                SQL_VALUES(sql_number(account.network), sql_text(account.address),
                           sql_number(spending->sequence)));
    return is_new;
}

static int compare_hash(const void *hash, const void *row)
{
    return strcmp(hash, ((const StoreRow *)row)->payment.hash);
}

bool xrp_journal_offer(LinkDb *db, const StoreRow *imported, int count)
{
    bool has_all = true;
    SqlRows rows = link_db_query(db, "SELECT hash, imported FROM xrp_payments", NULL);
    while (link_db_next(rows)) {
        char hash[XRP_HASH_SIZE];
        sql_column_text(rows, 0, hash, sizeof hash);
        bool has_it =
            count > 0 && bsearch(hash, imported, (size_t)count, sizeof *imported, compare_hash);
        has_all &= has_it;
        if (has_it != (sql_column_number(rows, 1) != 0))
            link_db_run(db, "UPDATE xrp_payments SET imported = ? WHERE hash = ?",
                        SQL_VALUES(sql_number(has_it), sql_text(hash)));
    }
    return has_all;
}

/* An impossible amount counts as more than any debt. As 0, it would be paid again. */
static Drops drops_sent(int64_t stored)
{
    return stored >= 0 && stored <= STORE_MOST_DROPS ? stored : STORE_MOST_DROPS;
}

DebtRow xrp_journal_receipt(LinkDb *db, const DebtRow *debt, const char *invoice, int64_t ledger)
{
    DebtRow receipt = *debt;
    SqlRows rows =
        link_db_query(db,
                      "SELECT drops, ledger FROM xrp_spent INDEXED BY xrp_spent_by_invoice"
                      " WHERE invoice = ? AND network = ? AND ledger > ? AND ledger <= ?"
                      " AND drops > 0 ORDER BY ledger",
                      SQL_VALUES(sql_text(invoice), sql_number(debt->network),
                                 sql_number(debt->through), sql_number(ledger)));
    while (link_db_next(rows)) {
        if (receipt.paid <= DROPS_IN_EXISTENCE)
            receipt.paid += drops_sent(sql_column_number(rows, 0));
        receipt.through = sql_column_number(rows, 1);
    }
    return receipt;
}

Drops xrp_journal_pinned(LinkDb *db, int64_t network, const char *invoice)
{
    return drops_sent(
        link_db_number(db, "SELECT sum(drops) FROM xrp_pins WHERE network = ? AND invoice = ?",
                       SQL_VALUES(sql_number(network), sql_text(invoice))));
}

/* A pin may wait for days, and nothing else vouches for it. Never 0, which is for none. */
static int64_t checksum_of(const Pin *pin)
{
    uint64_t hash = hash_string(hash_string(HASH_START, pin->invoice), pin->destination);
    return (int64_t)(hash_int(hash_int(hash_int(hash, pin->sequence), pin->tag), pin->drops) | 1);
}

bool xrp_journal_next_pin(LinkDb *db, XrpAccount account, int64_t sequence, Pin *pin)
{
    bool found = false;
    SqlRows rows = link_db_query(
        db,
        "SELECT sequence, invoice, destination, tag, drops, checksum FROM xrp_pins"
        " WHERE network = ? AND account = ? AND sequence >= ? ORDER BY sequence LIMIT 1",
        SQL_VALUES(sql_number(account.network), sql_text(account.address), sql_number(sequence)));
    while (link_db_next(rows)) {
        found = true;
        *pin = (Pin){.sequence = sql_column_number(rows, 0),
                     .tag = sql_column_number(rows, 3),
                     .drops = sql_column_number(rows, 4)};
        sql_column_text(rows, 1, pin->invoice, sizeof pin->invoice);
        sql_column_text(rows, 2, pin->destination, sizeof pin->destination);
        int64_t stored = sql_column_number(rows, 5);
        pin->is_damaged = (stored != 0 && stored != checksum_of(pin)) || pin->sequence < sequence ||
                          pin->sequence > STORE_LARGEST;
    }
    return found;
}

/* The server that gave the account's sequence may lag behind the one that gave its history. */
static bool is_taken(LinkDb *db, XrpAccount account, int64_t sequence)
{
    return link_db_number(
               db,
               "SELECT 1 FROM xrp_pins WHERE network = ?1 AND account = ?2 AND sequence = ?3 UNION"
               " SELECT 1 FROM xrp_spent WHERE network = ?1 AND account = ?2 AND sequence = ?3",
               SQL_VALUES(sql_number(account.network), sql_text(account.address),
                          sql_number(sequence))) != 0;
}

bool xrp_journal_pin(LinkDb *db, XrpAccount account, Pin pin)
{
    if (link_db_number(db, "SELECT count(*) FROM xrp_pins", NULL) >= XRP_MOST_PINS)
        return false;
    while (is_taken(db, account, pin.sequence))
        pin.sequence++;
    link_db_run(db, "INSERT INTO xrp_pins VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                SQL_VALUES(sql_number(account.network), sql_text(account.address),
                           sql_number(pin.sequence), sql_text(pin.invoice),
                           sql_text(pin.destination), sql_number(pin.tag), sql_number(pin.drops),
                           sql_number(checksum_of(&pin))));
    return true;
}
