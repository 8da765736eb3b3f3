#include "cabinet/money/purse.h"

#include <inttypes.h>

#include "base/strings.h"
#include "config/currency.h"

/* Sums beyond this start a new deposit, which bounds the search for the best deal. */
enum { MOST_DEAL_CREDITS = 100000, RING = SETTINGS_MAX_DEAL_CREDITS + 1 };

/* How much more the best mix of deals within `deposit` is worth, at the plain price, than it costs.
 * It is a knapsack: cost[n] is the least money that buys exactly n credits through deals, and only
 * as many entries as the largest deal spans are kept. */
static int64_t best_gain(const Pricing *pricing, int64_t deposit, bool *exhausted)
{
    int64_t cost[RING] = {0};
    int64_t gain = 0;
    int last_affordable = 0;
    int credits = 1;
    for (; credits - last_affordable < RING && credits <= MOST_DEAL_CREDITS; credits++) {
        int64_t least = deposit + 1;
        for (int i = 0; i < pricing->bonus.count; i++) {
            Bonus deal = pricing->bonus.deals[i];
            if (deal.credits <= credits &&
                cost[(credits - deal.credits) % RING] + deal.money < least)
                least = cost[(credits - deal.credits) % RING] + deal.money;
        }
        cost[credits % RING] = least;
        if (least > deposit)
            continue;
        last_affordable = credits;
        if ((int64_t)credits * pricing->price - least > gain)
            gain = (int64_t)credits * pricing->price - least;
    }
    *exhausted = credits > MOST_DEAL_CREDITS;
    return gain;
}

static int64_t divide_up(int64_t value, int64_t by)
{
    return (value + by - 1) / by;
}

/* A deal is treated as extra money, so remainders carry through it like any other. */
CreditsBought purse_add(Purse *purse, const Pricing *pricing, int64_t money)
{
    bool exhausted = false;
    int64_t gain_before = best_gain(pricing, purse->deposit, &exhausted);
    int64_t gain = best_gain(pricing, purse->deposit + money, &exhausted);
    purse->deposit = exhausted ? 0 : purse->deposit + money;

    int64_t worth = purse->remainder + money + gain - gain_before;
    int64_t credits = worth / pricing->price;
    purse->remainder = worth % pricing->price;
    purse->credits += credits;

    int64_t bonus = divide_up(gain, pricing->price) - divide_up(gain_before, pricing->price);
    bonus = bonus < credits ? bonus : credits;
    return (CreditsBought){credits - bonus, bonus};
}

/* "" unless the remainder is exactly a half, or some quarters, of the price. */
static const char *simple_fraction(int64_t remainder, int64_t price)
{
    static const char *const quarters[] = {"", "¼", "½", "¾"};
    int64_t scaled = remainder * COUNT_OF(quarters);
    return remainder < price && scaled % price == 0 ? quarters[scaled / price] : "";
}

void purse_describe(const Purse *purse, const Pricing *pricing, char *out, size_t size)
{
    const char *fraction = simple_fraction(purse->remainder, pricing->price);
    Label money = tr_money(pricing->currency, purse->remainder);
    if (purse->remainder > 0 && !*fraction)
        string_format(out, size, "%" PRId64 " + %s", purse->credits, money.text);
    else if (purse->credits == 0 && *fraction)
        string_copy(out, size, fraction);
    else
        string_format(out, size, "%" PRId64 "%s", purse->credits, fraction);
}
