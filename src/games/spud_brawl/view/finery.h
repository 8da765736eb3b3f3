/* Card backs, borders and rare portraits from the shop. */
#pragma once

#include "game/extras.h"
#include "games/spud_brawl/rules/cards.h"

/* The wares, in three runs. */
enum {
    BRAWL_BACKS = 6,
    BRAWL_BORDERS = 6,
    BRAWL_RARES = 6,
    BRAWL_FIRST_BACK = 0,
    BRAWL_FIRST_BORDER = BRAWL_FIRST_BACK + BRAWL_BACKS,
    BRAWL_FIRST_RARE = BRAWL_FIRST_BORDER + BRAWL_BORDERS,
    BRAWL_WARES = BRAWL_FIRST_RARE + BRAWL_RARES,
};

/* The card that a rare ware gives new art to. */
BrawlKind brawl_rare_kind(int ware);

/* Each falls back on the plain one. */
SpriteId brawl_worn_back(WareSet worn);
SpriteId brawl_worn_portrait(BrawlKind kind, WareSet worn);

/* What goes between a card's frame and its portrait: a rare card's sky, and a border. */
void brawl_draw_finery(Canvas *canvas, BrawlKind kind, WareSet worn, Rect card, float seconds);

/* Backs are seen only for a moment as cards are dealt, so one from the shop also marks each place
 * in the hand that a card has left. */
void brawl_draw_back_keepsake(Canvas *canvas, WareSet worn, Rect card);
