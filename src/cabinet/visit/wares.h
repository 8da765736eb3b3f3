/* Which of a game's wares the player owns and wears, and what orders call them. */
#pragma once

#include "cabinet/payments/payments.h"
#include "cabinet/visit/visit.h"

enum { PACK_CARDS = 3 };

/* The names of wares, with spaces between them, as an order holds them. */
typedef struct {
    char text[STORE_TEXT_SIZE];
} Items;

/* A shop with no wares for a game that has none. */
const GameShop *wares_shop(const Game *game);

WareSet wares_of_kind(const Game *game, WareKind kind);
WareSet wares_of_season(const Game *game, Season season);

/* Those of `among` that the signed-in player has bought, or holds the token of. */
WareSet wares_owned(const Payments *payments, const Game *game, WareSet among);

/* Up to PACK_CARDS of `among`, each as likely as the next. */
WareSet wares_draw_pack(WareSet among, Random *random);

void wares_add_items(Items *items, const Game *game, WareSet wares);
WareSet wares_in_items(const Game *game, const char *items);

/* Each stores the choice. Putting one on takes off any that it replaces. */
void wares_put_on(Visit *visit, const Payments *payments, WareSet wares);
void wares_take_off(Visit *visit, const Payments *payments, WareSet wares);

/* Sets `*visit_worn(visit)` to what is both chosen and owned just now. */
void wares_dress(Visit *visit, const Payments *payments);

Season season_at(MachineClock clock);
const char *season_pass_name(Season season);
