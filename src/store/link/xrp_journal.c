#include "store/link/xrp_journal.h"

#include <stdlib.h>
#include <string.h>

#define IS_OPEN                                                                                    \
    " NOT EXISTS (SELECT 1 FROM xrp_spent AS s WHERE s.sequence = xrp_pins.sequence"               \
    " AND s.network = xrp_pins.network AND s.account = xrp_pins.account)"

static Label cursor_name(XrpAccount account)
{
    return label_format("xrp.cursor.%d.%s", (int)account.network, account.address);
}

int64_t xrp_journal_cursor(LinkDb *db, XrpAccount account)
{
    return link_db_fact(db, cursor_name(account).text);
}

void xrp_journal_set_cursor(LinkDb *db, XrpAccount account, int64_t ledger)
{
    link_db_set_fact(db, cursor_name(account).text, ledger);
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
    return link_db_run(db,
                       "INSERT OR IGNORE INTO xrp_spent VALUES (?1, ?2, ?3, ?4, coalesce("
                       "(SELECT invoice FROM xrp_pins WHERE network = ?1 AND account = ?2"
                       " AND sequence = ?3 AND destination = ?6), ?5), ?6, ?7)",
                       SQL_VALUES(sql_number(account.network), sql_text(account.address),
                                  sql_number(spending->sequence), sql_text(spending->hash),
                                  sql_text(spending->invoice), sql_text(spending->destination),
                                  sql_number(spending->drops))) > 0;
}

static int compare_hash(const void *hash, const void *row)
{
    return strcmp(hash, ((const StoreRow *)row)->payment.hash);
}

void xrp_journal_offer(LinkDb *db, const StoreRow *imported, int count)
{
    SqlRows rows = link_db_query(db, "SELECT hash, imported FROM xrp_payments", NULL);
    while (link_db_next(rows)) {
        char hash[XRP_HASH_SIZE];
        sql_column_text(rows, 0, hash, sizeof hash);
        bool has_it =
            count > 0 && bsearch(hash, imported, (size_t)count, sizeof *imported, compare_hash);
        if (has_it != (sql_column_number(rows, 1) != 0))
            link_db_run(db, "UPDATE xrp_payments SET imported = ? WHERE hash = ?",
                        SQL_VALUES(sql_number(has_it), sql_text(hash)));
    }
}

void xrp_journal_forget_payments(LinkDb *db, int64_t before_utc)
{
    link_db_run(db, "DELETE FROM xrp_payments WHERE utc < ?", SQL_VALUES(sql_number(before_utc)));
}

Drops xrp_journal_paid(LinkDb *db, int64_t network, const char *invoice)
{
    return link_db_number(db, "SELECT sum(drops) FROM xrp_spent WHERE network = ? AND invoice = ?",
                          SQL_VALUES(sql_number(network), sql_text(invoice)));
}

Drops xrp_journal_pinned(LinkDb *db, int64_t network, const char *invoice)
{
    return link_db_number(
        db, "SELECT sum(drops) FROM xrp_pins WHERE network = ? AND invoice = ? AND" IS_OPEN,
        SQL_VALUES(sql_number(network), sql_text(invoice)));
}

bool xrp_journal_next_pin(LinkDb *db, XrpAccount account, int64_t sequence, Pin *pin)
{
    bool found = false;
    SqlRows rows = link_db_query(
        db,
        "SELECT sequence, invoice, destination, tag, drops FROM xrp_pins WHERE network = ?"
        " AND account = ? AND sequence >= ? AND" IS_OPEN " ORDER BY sequence LIMIT 1",
        SQL_VALUES(sql_number(account.network), sql_text(account.address), sql_number(sequence)));
    while (link_db_next(rows)) {
        found = true;
        *pin = (Pin){.sequence = sql_column_number(rows, 0),
                     .tag = sql_column_number(rows, 3),
                     .drops = sql_column_number(rows, 4)};
        sql_column_text(rows, 1, pin->invoice, sizeof pin->invoice);
        sql_column_text(rows, 2, pin->destination, sizeof pin->destination);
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

void xrp_journal_pin(LinkDb *db, XrpAccount account, Pin pin)
{
    while (is_taken(db, account, pin.sequence))
        pin.sequence++;
    link_db_run(db, "INSERT INTO xrp_pins VALUES (?, ?, ?, ?, ?, ?, ?)",
                SQL_VALUES(sql_number(account.network), sql_text(account.address),
                           sql_number(pin.sequence), sql_text(pin.invoice),
                           sql_text(pin.destination), sql_number(pin.tag), sql_number(pin.drops)));
}
