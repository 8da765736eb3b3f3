/* The till's words for the screen. */
#include "base/strings.h"
#include "cabinet/money/till.h"
#include "config/currency.h"
#include "config/value.h"

void till_describe_credits(const Till *till, char *out, size_t size)
{
    Purse shown = till_shown(till);
    purse_describe(&shown, &till->settings->credits.pricing, out, size);
}

void till_describe_price(const Till *till, int game, char *out, size_t size)
{
    const CreditSettings *credits = &till->settings->credits;
    char price[CURRENCY_TEXT_SIZE];
    currency_format(credits->pricing.currency, credits->pricing.price, price, sizeof price);
    if (credits->out_of_order)
        string_copy(out, size, "Out of order");
    else if (credits->pricing.mode == CREDITS_FREE || (game >= 0 && till_cost(till, game) == 0))
        string_copy(out, size, "Free play");
    else if (game < 0)
        string_format(out, size, "%s a credit", price);
    else if (till_cost(till, game) == 1)
        string_copy(out, size, price);
    else
        string_format(out, size, "%d credits", till_cost(till, game));
}

void till_describe_deals(const Till *till, char *out, size_t size)
{
    const CreditSettings *credits = &till->settings->credits;
    const Pricing *pricing = &credits->pricing;
    out[0] = '\0';
    if (pricing->mode == CREDITS_FREE || credits->out_of_order)
        return;
    for (int i = 0; i < pricing->bonus.count; i++) {
        Bonus deal = pricing->bonus.deals[i];
        char money[CURRENCY_TEXT_SIZE];
        currency_format(pricing->currency, deal.money, money, sizeof money);
        if ((int64_t)deal.credits * pricing->price > deal.money)
            value_append(out, size, " · ",
                         label_format("%s = %d credits", money, deal.credits).text);
    }
}
