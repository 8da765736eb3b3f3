/* What players pay for from a phone: tips, wares and tournament entries. All that the cabinet knows
 * of the XRP Ledger is behind this header, and none of it is offered until it has been set up.
 *
 * A screen places an order and shows its code. Whatever is on screen, and also days later, each
 * payment is granted, booked and stored in one transaction, and counts once. Nothing here waits.
 * "The player" is the signed-in profile, and a game is its catalog index. */
#pragma once

#include "cabinet/records/records.h"
#include "xrp/products.h"

typedef struct Payments Payments;

/* Open the records with this, and `records->extra` is their Payments. */
extern const RecordsExtension payments_extension;

/* For scripts: from now on, a tick waits for what the link has found to be read. */
void payments_wait_for_link(Payments *payments);

/* Orders. */

typedef uint32_t OrderId; /* 0 for none */

bool payments_offer(const Payments *payments, Product product);

/* With their unit: "1.5 XRP". */
Label payments_price(const Payments *payments, Product product);
Label payments_amount(int64_t amount);

/* `items` name what the player gets, with spaces between them, in under 256 bytes. Asking again
 * gives the same order while it is unpaid, so a pack cannot be drawn afresh. Returns 0 if the
 * product is not offered, or if it is not a tip and nobody is signed in. */
OrderId payments_order(Payments *payments, Product product, int game, const char *items);

typedef struct {
    enum {
        ORDER_UNAVAILABLE, /* no such order, or the disk cannot take it */
        ORDER_SAVING,      /* for a tick or two */
        ORDER_WAITING,
        ORDER_SHORT, /* too little arrived, which the operator can see; the code still stands */
        ORDER_PAID,
    } status;
    Label code, payee; /* for a QR code and for typing in; "" unless it is waiting or short */
    const char *items; /* valid until the next order or tick */
} Order;

Order payments_look_up(const Payments *payments, OrderId id);

typedef struct {
    OrderId order;
    bool is_tip, is_players;
} Arrival;

/* Each payment that has been accepted and stored, once, oldest first: for thanks on screen. */
bool payments_take_arrival(Payments *payments, Arrival *arrival);

/* Wares. What was bought stays owned when it is no longer offered. */

bool payments_owns(const Payments *payments, const char *item);

/* The address from which the player last paid for a PRODUCT_PROOF, or "". */
const char *payments_wallet(const Payments *payments);

typedef enum {
    SKINS_OFF,
    SKINS_UNPROVED, /* nobody is signed in, or the player has no wallet */
    SKINS_CHECKING, /* since this sign-in, there has been no answer */
    SKINS_KNOWN,
} SkinsStatus;

SkinsStatus payments_skins_status(const Payments *payments);
bool payments_holds_skin(const Payments *payments, int skin); /* from 0; false unless known */

/* Tournaments. A paid entry is the player's until it is used, so a late one serves for the next. */

OrderId payments_unused_entry(const Payments *payments, int game);
void payments_use_entry(Payments *payments, OrderId entry, const Round *round);
int64_t payments_pool(const Payments *payments, const Round *round);

/* Fills in the entries' prizes, by the percentage that each place wins, and owes each to whoever
 * paid. With no entrant the pool is owed back. Doing it again owes nothing more. */
void payments_award(Payments *payments, Round *round, const int *percents, int places);

/* As the operator sees it among the payouts: "fry-dodger 2027-01-31 #12". */
Label payments_round_name(const Round *round);

/* Levels. An author with a wallet is owed a level's tips, and a share when others play it. */

bool payments_authors_earn(const Payments *payments);
void payments_note_author(Payments *payments, const ShelfLevel *level); /* the player */

/* Returns whether its author has earned a share. */
bool payments_note_level_play(Payments *payments, const ShelfLevel *level);

bool payments_can_tip_level(const Payments *payments, const ShelfLevel *level);
OrderId payments_order_level_tip(Payments *payments, int game, const ShelfLevel *level);

/* The operator. */

/* Whether it is set up, or ever brought in anything. */
bool payments_in_use(const Payments *payments);

/* With this many debts unpaid, nothing that would add another is offered: no entry, level tip,
 * proof of a wallet, or refund. What players have paid for already is still owed. */
enum { MOST_UNPAID_DEBTS = 2000 };
bool payments_owe_too_many(const Payments *payments);

/* Those of which some part bought nothing. Fills `listed`, and returns how many there are in all.
 */
int payments_unclaimed(const Payments *payments, PaymentRow *listed, int capacity);

/* Keeps that part, or owes it to its sender, and says so in the audit trail. It stays on the list
 * if it cannot be owed. It takes the records so that no player's screen can call it. */
void payments_settle(Records *records, const char *hash, bool pay_back);
