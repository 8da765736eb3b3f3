/* Where other screens lead to paying: the shop, the tip jar, a level's tip or a tournament's entry.
 * Each shows a QR code, which turns to thanks when the payment arrives. With payments off and
 * nothing owned, none of it appears. */
#pragma once

#include "cabinet/stage/screen.h"

/* Whether the chosen game has anything that is for sale, or the player's. */
bool shop_has_goods(const Stage *stage);

/* Fanned out in the area. */
void shop_draw_wares(Canvas *canvas, const Game *game, WareSet wares, Rect area, float seconds);

/* Places the order, and returns the screen to go to; or tells the player that it cannot be placed,
 * and returns SCREEN_STAY. */
ScreenId checkout_begin(const Stage *stage, Checkout checkout, const char *items);

/* Whether the chosen game has a tip jar; and the way to it from the result. */
bool checkout_takes_tips(const Stage *stage);
ScreenId checkout_tip(const Stage *stage);

/* Before and after a lobby's tick: says which shelf levels can be tipped, and answers a request. */
void checkout_offer_level_tips(const Stage *stage);
ScreenId checkout_answer_level_tip(const Stage *stage);

/* Call at each tick, with the screen that is showing. */
void checkout_give_thanks(const Stage *stage, const Screen *screen);
