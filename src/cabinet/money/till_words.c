/* What the screens say of credits and prices. */
#include "base/strings.h"
#include "cabinet/money/till.h"
#include "config/currency.h"
#include "config/value.h"
#include "lang/tr.h"

void till_describe_credits(const Till *till, char *out, size_t size)
{
    Purse shown = till_shown(till);
    purse_describe(&shown, &till->terms.pricing, out, size);
}

/* The last credit is named as money, since that is what the player holds. */
static void describe_cost(const Pricing *pricing, int credits, int64_t paid, char *out, size_t size)
{
    if (credits > 1)
        string_format(out, size, tr_n("%d credit", "%d credits", credits), credits);
    else
        string_copy(out, size,
                    tr_money(pricing->currency, pricing->price - paid % pricing->price).text);
}

void till_describe_price(const Till *till, int game, char *out, size_t size)
{
    const CreditSettings *credits = &till->settings->credits;
    Label price = tr_money(till->terms.pricing.currency, till->terms.pricing.price);
    if (credits->out_of_order)
        string_copy(out, size, tr("Out of order"));
    else if (till->terms.pricing.mode == CREDITS_FREE || (game >= 0 && till_cost(till, game) == 0))
        /* Translators: it costs nothing. About 14 letters. */
        string_copy(out, size, tr("Free play"));
    else if (game < 0)
        /* Translators: the price of one credit. About 18 letters in all. */
        string_format(out, size, tr("%s a credit"), price.text);
    else
        describe_cost(&till->terms.pricing, till_cost(till, game), 0, out, size);
}

void till_describe_shortfall(const Till *till, int game, char *out, size_t size)
{
    Purse shown = till_shown(till);
    describe_cost(&till->terms.pricing, till_cost(till, game) - (int)shown.credits, shown.remainder,
                  out, size);
}

void till_describe_deals(const Till *till, char *out, size_t size)
{
    const CreditSettings *credits = &till->settings->credits;
    const Pricing *pricing = &till->terms.pricing;
    out[0] = '\0';
    if (pricing->mode == CREDITS_FREE || credits->out_of_order)
        return;
    for (int i = 0; i < pricing->bonus.count; i++) {
        Bonus deal = pricing->bonus.deals[i];
        /* Translators: what that much money buys. */
        Label words = label_format(tr_n("%s = %d credit", "%s = %d credits", deal.credits),
                                   tr_money(pricing->currency, deal.money).text, deal.credits);
        if ((int64_t)deal.credits * pricing->price > deal.money)
            value_append(out, size, " · ", words.text);
    }
}
