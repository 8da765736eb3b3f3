#include "cabinet/money/till.h"

#include <string.h>

#include "base/hash.h"
#include "base/log.h"
#include "base/strings.h"
#include "config/currency.h"
#include "store/bounds.h"

enum { MOST_PAYERS = 2, MOST_UNPRICED = 100000000 };

static const char FACT_CREDITS[] = "credits";
static const char FACT_GIFTS[] = "credits_from_staff";
static const char FACT_REMAINDER[] = "remainder";
static const char FACT_DEPOSIT[] = "deposit";
static const char FACT_DEPOSIT_TERMS[] = "deposit.terms";
static const char *const FACT_UNPRICED[SETTINGS_COIN_SLOTS] = {"unpriced.coin1", "unpriced.coin2",
                                                               "unpriced.coin3", "unpriced.coin4",
                                                               "unpriced.coin5", "unpriced.coin6"};

void till_load(Till *till, const StoreRow *row)
{
    expiry_load(&till->expiry, row);
    held_load(&till->held, row);
    if (row->table != STORE_FACTS)
        return;
    int64_t count = stored_count(row->fact.number);
    if (string_equal(row->fact.name, FACT_CREDITS))
        till->purse.credits = count;
    else if (string_equal(row->fact.name, FACT_GIFTS))
        till->gifts = count;
    else if (string_equal(row->fact.name, FACT_REMAINDER))
        till->purse.remainder = count;
    else if (string_equal(row->fact.name, FACT_DEPOSIT))
        till->purse.deposit = count;
    else if (string_equal(row->fact.name, FACT_DEPOSIT_TERMS))
        till->deposit_terms = row->fact.number;
    for (int slot = 0; slot < SETTINGS_COIN_SLOTS; slot++) {
        if (string_equal(row->fact.name, FACT_UNPRICED[slot]))
            till->unpriced[slot] = stored_within(count, 0, MOST_UNPRICED);
    }
}

void till_save(Till *till)
{
    if (till->gifts > till->purse.credits)
        till->gifts = till->purse.credits;
    store_put_number(till->store, FACT_CREDITS, till->purse.credits);
    store_put_number(till->store, FACT_GIFTS, till->gifts);
    store_put_number(till->store, FACT_REMAINDER, till->purse.remainder);
    store_put_number(till->store, FACT_DEPOSIT, till->purse.deposit);
    store_put_number(till->store, FACT_DEPOSIT_TERMS, till->deposit_terms);
    for (int slot = 0; slot < SETTINGS_COIN_SLOTS; slot++)
        store_put_number(till->store, FACT_UNPRICED[slot], till->unpriced[slot]);
    expiry_save(&till->expiry, till->store);
    held_save(&till->held, till->store);
}

/* Saves the purse, and keeps what it has gained since `before` off the screen until that lands. */
static void hold_back(Till *till, Purse before)
{
    expiry_restart(&till->expiry);
    till_save(till);
    if (till->pending_count < TILL_PENDING)
        till->pending[till->pending_count++] = (Takings){0};
    Takings *takings = &till->pending[till->pending_count - 1];
    takings->credits += till->purse.credits - before.credits;
    takings->remainder += till->purse.remainder - before.remainder;
    takings->chimes++;
    takings->change = store_change_count(till->store);
}

/* A coin put in during a free hour buys a credit for afterwards. */
static void buy_credits(Till *till, int64_t money)
{
    const Pricing *pricing = &till->terms.pricing;
    if (pricing->mode != CREDITS_COIN && till->settings->credits.pricing.mode != CREDITS_COIN)
        return;
    till->purse.remainder -= till->withheld.remainder;
    CreditsBought bought = purse_add(&till->purse, pricing, money);
    till->purse.remainder += till->withheld.remainder;
    books_add(till->books, BOOK_PAID, bought.paid);
    books_add(till->books, BOOK_BONUS, bought.bonus);
}

/* A deal starts afresh too, or one coin would complete it again after each restart. */
static void withhold_if_stale(Till *till, int64_t credits)
{
    if (!till->is_stale)
        return;
    till->withheld.credits += credits;
    till->withheld.remainder = till->purse.remainder;
    till->purse.deposit = 0;
}

void till_start(Till *till)
{
    till->is_stale = store_health(till->store) != STORE_WORKING;
    withhold_if_stale(till, till->purse.credits);
}

/* Coins since the start may complete a credit with the remainder that was withheld. */
static void release_withheld(Till *till)
{
    Purse before = till->purse;
    bool joins = till->withheld.remainder > 0 && before.remainder > till->withheld.remainder;
    till->is_stale = false;
    till->withheld = (Purse){0};
    if (joins && !till->settings->credits.out_of_order)
        buy_credits(till, 0);
    if (till->purse.credits > before.credits)
        hold_back(till, before);
}

void till_show_durable(Till *till)
{
    if (till->is_stale && store_health(till->store) == STORE_WORKING)
        release_withheld(till);
    while (till->pending_count > 0 && store_settled(till->store, till->pending[0].change)) {
        till->chimes += till->pending[0].chimes;
        till->pending_count--;
        memmove(till->pending, till->pending + 1, (size_t)till->pending_count * sizeof(Takings));
    }
}

Purse till_shown(const Till *till)
{
    Purse shown = till->purse;
    shown.credits -= till->withheld.credits;
    shown.remainder -= till->withheld.remainder;
    for (int i = 0; i < till->pending_count; i++) {
        shown.credits -= till->pending[i].credits;
        shown.remainder -= till->pending[i].remainder;
    }
    shown.remainder = shown.remainder < 0 ? 0 : shown.remainder;
    return shown;
}

int till_take_chimes(Till *till)
{
    int chimes = till->chimes;
    till->chimes = 0;
    return chimes;
}

static int64_t worth_of(const Till *till, int slot, int64_t pulses)
{
    return pulses * till->settings->credits.pricing.coin[slot];
}

static void book_money(Till *till, int slot, int64_t money)
{
    books_add_money(till->books, slot, till->settings->credits.pricing.kind[slot], money);
}

/* While there is no price to go by, a coin waits in the remainder, at the value that was read. An
 * input with no value is only counted, for its fault: a chime would promise a credit. */
void till_take_pulse(Till *till, int slot)
{
    int64_t money = worth_of(till, slot, 1);
    books_add(till->books, BOOK_PULSES + slot, 1);
    if (money == 0 && !till->settings->credits.out_of_order) {
        books_save(till->books, till->store);
        return;
    }
    book_money(till, slot, money);
    Purse before = till->purse;
    if (till->settings->credits.out_of_order) {
        till->unpriced[slot]++;
        till->purse.remainder += money;
    } else {
        buy_credits(till, money);
    }
    hold_back(till, before);
}

void till_agree_with_books(Till *till)
{
    Book *lifetime = &till->books->lifetime;
    Book *current = &till->books->current;
    int64_t *credits = &till->purse.credits;
    if (*credits == book_balance(lifetime) && *credits == book_balance(current))
        return;
    log_error("the stored credits disagree with the books");
    if (book_balance(lifetime) < *credits)
        *credits = book_balance(lifetime) > 0 ? book_balance(lifetime) : 0;
    lifetime->value[BOOK_CLEARED] += book_balance(lifetime) - *credits;
    current->value[BOOK_CLEARED] += book_balance(current) - *credits;
    books_add(till->books, BOOK_GAPS, 1);
    till_save(till);
}

static void follow_terms(Till *till, MachineClock clock)
{
    till->terms = terms_at(till->settings, clock);
    if (till->charges_nothing)
        till->terms.pricing.mode = CREDITS_FREE;
    const Pricing *pricing = &till->terms.pricing;
    uint64_t hash = hash_bytes(hash_int(HASH_START, pricing->price), pricing->bonus.deals,
                               (size_t)pricing->bonus.count * sizeof(Bonus));
    int64_t before = till->deposit_terms;
    till->deposit_terms = (int64_t)(hash >> 1);
    if (before != 0 && before != till->deposit_terms && till->purse.deposit > 0) {
        till->purse.deposit = 0;
        till_save(till);
    }
}

static void empty_remainder(Till *till)
{
    till->purse.remainder = till->withheld.remainder = till->purse.deposit = 0;
    for (int i = 0; i < till->pending_count; i++)
        till->pending[i].remainder = 0;
}

static void clear_remainder(Till *till)
{
    books_add(till->books, BOOK_CLEARED_MONEY, till->purse.remainder);
    empty_remainder(till);
}

static bool follow_currency(Till *till)
{
    const char *booked = till->books->lifetime.period.currency;
    const char *currency = till->settings->credits.pricing.currency;
    if (*booked && (till->settings->credits.out_of_order || currency_same(booked, currency)))
        return false;
    if (*booked)
        clear_remainder(till);
    till_save(till);
    return books_change_currency(till->books, till->store, currency);
}

/* The mistake may have been in the currency or a coin's value, so the pulses are counted afresh.
 * The books are put right too, if their period holds just those pulses. */
static bool price_waiting_pulses(Till *till)
{
    const int64_t *booked = &till->books->current.value[BOOK_PULSES];
    bool books_again = memcmp(booked, till->unpriced, sizeof till->unpriced) == 0;
    if (books_again)
        books_take_back_money(till->books);
    empty_remainder(till);
    bool closed = follow_currency(till);
    int64_t before = till->purse.credits;
    for (int slot = 0; slot < SETTINGS_COIN_SLOTS; slot++) {
        int64_t money = worth_of(till, slot, till->unpriced[slot]);
        if (books_again)
            book_money(till, slot, money);
        buy_credits(till, money);
        till->unpriced[slot] = 0;
    }
    withhold_if_stale(till, till->purse.credits - before);
    till_save(till);
    return closed;
}

bool till_follow_pricing(Till *till, MachineClock clock)
{
    follow_terms(till, clock);
    bool pulses_wait = false;
    for (int slot = 0; slot < SETTINGS_COIN_SLOTS; slot++)
        pulses_wait |= till->unpriced[slot] > 0;
    if (!pulses_wait)
        return follow_currency(till);
    return !till->settings->credits.out_of_order && price_waiting_pulses(till);
}

int till_cost(const Till *till, int game)
{
    return till->terms.pricing.mode == CREDITS_COIN ? till->settings->game[game].credits : 0;
}

static bool can_pay_for(const Till *till, int game, int players)
{
    return !till->settings->credits.out_of_order && !till->on_trial &&
           till_shown(till).credits >= (int64_t)players * till_cost(till, game);
}

bool till_can_pay(const Till *till, int game)
{
    return can_pay_for(till, game, 1);
}

/* Or a low `max` would turn away the coins for a dear game or a match. */
static bool is_full(const Till *till)
{
    const Settings *settings = till->settings;
    const GameList *games = &settings->cabinet.games;
    int players = settings->cabinet.versus ? MOST_PAYERS : 1;
    int most = settings->credits.max;
    for (int i = 0; i < games->count; i++)
        most = int_max(most, players * till_cost(till, games->index[i]));
    return till->purse.credits >= most;
}

bool till_wants_coins(const Till *till)
{
    const CreditSettings *credits = &till->settings->credits;
    return till->testing ||
           (till->terms.pricing.mode == CREDITS_COIN && !credits->out_of_order && !till->on_trial &&
            !is_full(till) && store_health(till->store) == STORE_WORKING);
}

bool till_takes_a_gift(const Till *till, int game, int players)
{
    return (int64_t)players * till_cost(till, game) > till->purse.credits - till->gifts;
}

bool till_pay_for(Till *till, int game, int players)
{
    if (!can_pay_for(till, game, players))
        return false;
    int credits = players * till_cost(till, game);
    till->purse.credits -= credits;
    till->purse.deposit = 0;
    books_add(till->books, BOOK_SPENT, credits);
    books_add(till->books, BOOK_CREDITS + game, credits);
    if (credits > 0)
        expiry_restart(&till->expiry);
    till_save(till);
    return true;
}

bool till_pay(Till *till, int game)
{
    return till_pay_for(till, game, 1);
}

void till_refund(Till *till, int game, int64_t credits, bool as_gift)
{
    till->purse.credits += credits;
    till->gifts += as_gift ? credits : 0;
    till->withheld.credits += till->is_stale ? credits : 0;
    books_add(till->books, BOOK_REFUNDED, credits);
    if (game >= 0)
        books_add(till->books, BOOK_CREDITS + game, -credits);
    expiry_restart(&till->expiry);
    till_save(till);
}

static void give_credit(Till *till, bool is_gift)
{
    if (is_full(till))
        return;
    Purse before = till->purse;
    till->purse.credits++;
    till->gifts += is_gift;
    books_add(till->books, BOOK_SERVICE, 1);
    hold_back(till, before);
}

void till_add_service_credit(Till *till)
{
    give_credit(till, false);
}

void till_add_staff_credit(Till *till)
{
    give_credit(till, true);
}

void till_clear_credits(Till *till)
{
    books_add(till->books, BOOK_CLEARED, till->purse.credits);
    clear_remainder(till);
    till->purse.credits = till->withheld.credits = 0;
    till->pending_count = 0;
    memset(till->unpriced, 0, sizeof till->unpriced);
    till_save(till);
}

bool till_has_expired(Till *till, const MachineReport *report)
{
    const CreditSettings *credits = &till->settings->credits;
    bool enabled = credits->expire_hours > 0 && !credits->out_of_order;
    bool holds_any = till->purse.credits > 0 || till->purse.remainder > 0;
    expiry_pass_time(&till->expiry, till->store, report, enabled, holds_any);
    return enabled && holds_any && !till->attended &&
           till->expiry.age_us / US_PER_SECOND / SECONDS_PER_HOUR >= credits->expire_hours;
}
