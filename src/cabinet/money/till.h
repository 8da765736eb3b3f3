/* Coins in, credits out. pulses.h reads the switches, purse.h says what money buys, and the till
 * joins them to books.h.
 *
 * Every movement goes into the books, in the same transaction as the credits that it changes. A
 * coin is shown, and can be spent, only once it is on the disk. Money is in whole minor units. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "cabinet/money/books.h"
#include "cabinet/money/expiry.h"
#include "cabinet/money/held.h"
#include "cabinet/money/pulses.h"
#include "cabinet/money/purse.h"
#include "cabinet/time/terms.h"
#include "config/settings.h"
#include "store/store.h"
#include "ui/machine.h"

/* Takings that are not yet on the disk, and so not yet shown. */
typedef struct {
    int64_t credits, remainder;
    int chimes;
    uint64_t change; /* the store's change count that covers them */
} Takings;

enum { TILL_PENDING = 8 };

typedef struct {
    CoinSwitch switches[SETTINGS_COIN_SLOTS];
    int test_pulses[SETTINGS_COIN_SLOTS]; /* since the coin test began */
    bool attended;                        /* somebody is at the cabinet, so nothing expires */

    const Settings *settings;
    Terms terms;           /* as they stand at this tick */
    int64_t deposit_terms; /* a hash of the pricing under which the deposit was made */
    Store *store;
    Books *books;
    Purse purse;
    int64_t gifts; /* those of its credits that staff gave, which are spent last */
    Expiry expiry;
    int64_t unpriced[SETTINGS_COIN_SLOTS]; /* pulses that came while it was out of order */
    Takings pending[TILL_PENDING];
    int pending_count;
    int chimes;
    bool testing;
    bool charges_nothing; /* its owner knows that no money could be booked */

    /* Nothing has been kept since the start, so the stored purse may have been spent after an
     * earlier one. It is withheld until the disk works, or each restart would give it anew. */
    bool is_stale;
    Purse withheld;

    /* What is stored while an update is on trial may be taken back, so no money moves. Pulses are
     * held unshown until it ends. */
    bool on_trial;
    Held held;
} Till;

/* The credits and remainder to show: a coin appears here only once it is durable. */
Purse till_shown(const Till *till);

/* How many coins and service credits have appeared since the last call. Chime if any. */
int till_take_chimes(Till *till);

/* What a play of that game costs, in credits: 0 on free play. */
int till_cost(const Till *till, int game);

/* False with too few credits, or when the cabinet is out of order or on trial. */
bool till_can_pay(const Till *till, int game);

/* Takes that cost, or returns false. Plays pay for themselves; this is for time in an editor. */
bool till_pay(Till *till, int game);

/* The same for a match, in which each of `players` pays that cost: all of it or none. */
bool till_pay_for(Till *till, int game, int players);

/* Whether that would take a credit that staff gave. */
bool till_takes_a_gift(const Till *till, int game, int players);

/* Whether to ask for coins. Not on free play or trial, out of order, with failing storage, or with
 * `max` credits and enough for any game or match. */
bool till_wants_coins(const Till *till);

/* The credits shown, such as "1½". */
void till_describe_credits(const Till *till, char *out, size_t size);

/* "Free play", "Out of order", "$0.50" or "2 credits"; for the title, pass -1 to get "$0.50 a
 * credit" in coin mode. */
void till_describe_price(const Till *till, int game, char *out, size_t size);

/* What is still to be put in for that game, in the same way. */
void till_describe_shortfall(const Till *till, int game, char *out, size_t size);

/* "$2.00 = 5 credits · $5.00 = 15 credits", or "". */
void till_describe_deals(const Till *till, char *out, size_t size);

/* For the operator. During a coin test, pulses go to `test_pulses` and not to the books. */
void till_add_service_credit(Till *till);
void till_add_staff_credit(Till *till);
void till_clear_credits(Till *till);
void till_test_coins(Till *till, bool testing);

/* Takes the test's pulses so far as real coins. The test goes on. */
void till_book_test_coins(Till *till);

/* For the other records. */
void till_load(Till *till, const StoreRow *row);
void till_start(Till *till); /* once the start's own writes have landed or failed */
void till_save(Till *till);
void till_read_coins(Till *till, const MachineReport *report);
void till_show_durable(Till *till);

/* For till_switches.c: books one pulse, and credits what it buys. */
void till_take_pulse(Till *till, int slot);

/* `game` is -1 for one that has gone. */
void till_refund(Till *till, int game, int64_t credits, bool as_gift);

/* Call at each tick. True when what is held has lain unused for `expire_hours`: clear it. */
bool till_has_expired(Till *till, const MachineReport *report);

/* If the stored credits and the books disagree, keeps the lower figure and marks a gap. */
void till_agree_with_books(Till *till);

/* Call before reading coins. A change of currency clears the remainder and closes the period, and
 * then it returns true. No change of pricing turns a remainder into credits: only a coin does. Nor
 * does what was put in before it count towards a deal. */
bool till_follow_pricing(Till *till, MachineClock clock);
