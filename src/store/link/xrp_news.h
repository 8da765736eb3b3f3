/* What the link has learnt from the XRP Ledger, as the cabinet reads it. */
#pragma once

#include "store/link/link_db.h"

enum { XRP_NEWS_PAYMENTS = 128, XRP_NEWS_RECEIPTS = 128 };

typedef struct {
    /* The oldest that the link has not yet seen in the cabinet's database. */
    int payment_count;
    PaymentRow payments[XRP_NEWS_PAYMENTS];

    /* Debts of which more has been paid: their `name`, `network`, `paid` and `through`. */
    int receipt_count;
    DebtRow receipts[XRP_NEWS_RECEIPTS];

    /* A new FACT_XRP_CURSOR, or 0. It is only for a cabinet whose own is still `cursor_was`. */
    int64_t cursor, cursor_was;
    char account[XRP_NAME_SIZE];

    int64_t skins_question; /* the last number of FACT_XRP_SKINS that was answered */
    int64_t skins;          /* bit N for skin N */

    char fault[STORE_TEXT_SIZE]; /* of the last look, or "" */
} XrpNews;

/* A LinkViewReader. It leaves out any payment that the ledger could not have made. */
void xrp_news_read(LinkDb *db, void *view);

/* For the link, inside a transaction. */
int64_t xrp_news_answered(LinkDb *db);
void xrp_news_set_skins(LinkDb *db, int64_t question, int64_t skins);
void xrp_news_set_fault(LinkDb *db, const char *fault);
void xrp_news_add_receipt(LinkDb *db, const DebtRow *receipt);
void xrp_news_offer_cursor(LinkDb *db, const char *account, int64_t was, int64_t cursor);
void xrp_news_withdraw_offers(LinkDb *db); /* what those two made */
