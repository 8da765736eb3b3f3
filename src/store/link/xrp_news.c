#include "store/link/xrp_news.h"

#include "xrp/drops.h"

static const char QUESTION[] = "xrp.question";
static const char SKINS[] = "xrp.skins";

static bool is_tag(int64_t tag)
{
    return tag >= NO_TAG && tag <= UINT32_MAX;
}

static void read_payments(LinkDb *db, XrpNews *news)
{
    SqlRows rows = link_db_query(db,
                                 "SELECT hash, network, tag, drops, utc, sender, sender_tag"
                                 " FROM xrp_payments WHERE NOT imported ORDER BY utc, rowid"
                                 " LIMIT ?",
                                 SQL_VALUES(sql_number(XRP_NEWS_PAYMENTS)));
    while (link_db_next(rows)) {
        PaymentRow payment = {.network = sql_column_number(rows, 1),
                              .tag = sql_column_number(rows, 2),
                              .drops = sql_column_number(rows, 3),
                              .utc = sql_column_number(rows, 4),
                              .sender_tag = sql_column_number(rows, 6)};
        sql_column_text(rows, 0, payment.hash, sizeof payment.hash);
        sql_column_text(rows, 5, payment.sender, sizeof payment.sender);
        if (payment.drops > 0 && payment.drops <= DROPS_IN_EXISTENCE && is_tag(payment.tag) &&
            is_tag(payment.sender_tag) && payment.utc >= 0 && payment.utc <= XRP_LAST_UTC &&
            address_is_valid(payment.sender))
            news->payments[news->payment_count++] = payment;
    }
}

static void read_offers(LinkDb *db, XrpNews *news)
{
    SqlRows rows =
        link_db_query(db, "SELECT name, network, paid, through FROM xrp_receipts LIMIT ?",
                      SQL_VALUES(sql_number(XRP_NEWS_RECEIPTS)));
    while (link_db_next(rows)) {
        DebtRow receipt = {.network = sql_column_number(rows, 1),
                           .paid = sql_column_number(rows, 2),
                           .through = sql_column_number(rows, 3)};
        sql_column_text(rows, 0, receipt.name, sizeof receipt.name);
        if (receipt.paid > 0 && receipt.paid <= DROPS_IN_EXISTENCE)
            news->receipts[news->receipt_count++] = receipt;
    }
    rows = link_db_query(db, "SELECT account, was, cursor FROM xrp_cursor_offer LIMIT 1", NULL);
    while (link_db_next(rows)) {
        sql_column_text(rows, 0, news->account, sizeof news->account);
        news->cursor_was = sql_column_number(rows, 1);
        news->cursor = sql_column_number(rows, 2);
    }
}

void xrp_news_read(LinkDb *db, void *view)
{
    XrpNews *news = view;
    read_payments(db, news);
    read_offers(db, news);
    news->skins_question = xrp_news_answered(db);
    news->skins = link_db_fact(db, SKINS);
    SqlRows rows = link_db_query(db, "SELECT fault FROM xrp_status LIMIT 1", NULL);
    while (link_db_next(rows))
        sql_column_text(rows, 0, news->fault, sizeof news->fault);
}

int64_t xrp_news_answered(LinkDb *db)
{
    return link_db_fact(db, QUESTION);
}

void xrp_news_set_skins(LinkDb *db, int64_t question, int64_t skins)
{
    link_db_set_fact(db, QUESTION, question);
    link_db_set_fact(db, SKINS, skins);
}

/* It writes nothing while nothing changes, which spares the card. */
void xrp_news_set_fault(LinkDb *db, const char *fault)
{
    link_db_run(db,
                "INSERT INTO xrp_status VALUES (0, ?1)"
                " ON CONFLICT (slot) DO UPDATE SET fault = ?1 WHERE fault != ?1",
                SQL_VALUES(sql_text(fault)));
}

void xrp_news_add_receipt(LinkDb *db, const DebtRow *receipt)
{
    link_db_run(db, "INSERT INTO xrp_receipts VALUES (?, ?, ?, ?)",
                SQL_VALUES(sql_text(receipt->name), sql_number(receipt->network),
                           sql_number(receipt->paid), sql_number(receipt->through)));
}

void xrp_news_offer_cursor(LinkDb *db, const char *account, int64_t was, int64_t cursor)
{
    link_db_run(db, "INSERT INTO xrp_cursor_offer VALUES (?, ?, ?)",
                SQL_VALUES(sql_text(account), sql_number(was), sql_number(cursor)));
}

/* Without a WHERE, SQLite would write to an empty table too. */
void xrp_news_withdraw_offers(LinkDb *db)
{
    link_db_run(db, "DELETE FROM xrp_receipts WHERE rowid > 0", NULL);
    link_db_run(db, "DELETE FROM xrp_cursor_offer WHERE rowid > 0", NULL);
}
