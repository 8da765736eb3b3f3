/* XRP: the payments that bought nothing, and what is on sale. */
#include "art/cabinet.h"
#include "cabinet/service/menu/page.h"
#include "cabinet/time/dates.h"
#include "lang/tr.h"

enum { PAYMENTS_SHOWN = 10 };

static const char *const SETTINGS[] = {
    "xrp.tips",
    "xrp.tip_price",
    "xrp.outfits",
    "xrp.outfit_price",
    "xrp.card_backs",
    "xrp.card_back_price",
    "xrp.borders",
    "xrp.border_price",
    "xrp.packs",
    "xrp.pack_price",
    "xrp.season_pass",
    "xrp.season_pass_price",
    "xrp.paid_tournaments",
    "xrp.entry_price",
    "xrp.skins",
    "xrp.proof_price",
    "xrp.level_tips",
    "xrp.level_tip_price",
    "xrp.level_share",
    NULL,
};

static void describe_payment(const PaymentRow *payment, const Stage *stage, Form *form)
{
    Label date = tr_date(payment->utc + stage->machine->clock.utc_offset);
    Label tag = payment->tag == NO_TAG ? label_format(tr("no tag"))
                                       : label_format(tr("tag %lld"), (long long)payment->tag);
    char text[FORM_TEXT_SIZE];
    /* Translators: a date, an amount, the sender, its destination tag, and what was wrong. */
    string_format(text, sizeof text, tr("%s: %s from %s, %s: %s."), date.text,
                  payments_amount(payment->drops).text, payment->sender, tag.text,
                  tr(payment_verdict_text(payment->verdict)));
    form_note(form, ART_COMMON_WARNING, text);
}

/* The ids come from the hash, so that a question cannot pass to a payment that has just arrived. */
static void offer_to_settle(const PaymentRow *payment, Payments *payments, Form *form)
{
    Label xrp = payments_amount(payment->unclaimed);
    if (!payments_owe_too_many(payments) &&
        form_risky(form, label_format("refund.%.12s", payment->hash).text,
                   label_format(tr("Add %s to the payouts"), xrp.text).text,
                   tr_in("a short button", "Pay back"),
                   label_format(tr("Owe %s to its sender?"), xrp.text).text))
        payments_settle(form->stage->service->records, payment->hash, true);
    if (form_risky(form, label_format("keep.%.12s", payment->hash).text,
                   label_format(tr("Take %s off this list"), xrp.text).text,
                   tr_in("a short button", "Keep"), label_format(tr("Keep %s?"), xrp.text).text))
        payments_settle(form->stage->service->records, payment->hash, false);
}

static void tick(void *own, const Stage *stage, Form *form)
{
    (void)own;
    Payments *payments = stage->payments;
    PaymentRow listed[PAYMENTS_SHOWN];
    int count = payments_unclaimed(payments, listed, PAYMENTS_SHOWN);
    if (stage->settings->xrp.address[0])
        form_note(form, ART_SERVICE_TAG,
                  label_format(tr("Payments go to %s."), stage->settings->xrp.address).text);
    if (payments_owe_too_many(payments))
        form_note(form, ART_COMMON_WARNING,
                  tr("Too many debts are unpaid to pay anything back. Sign the payouts first."));
    form_figure(form, tr("Payments to look at"), tr_number(count).text);
    for (int i = 0; i < int_min(count, PAYMENTS_SHOWN); i++) {
        describe_payment(&listed[i], stage, form);
        offer_to_settle(&listed[i], payments, form);
    }
    form_settings(form, SETTINGS);
}

const Page payments_page = {"xrp", TR_IN("a page of the service menu", "XRP"), ART_SERVICE_TAG,
                            .tick = tick};
