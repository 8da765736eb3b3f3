/* The player's cards: a pile to draw from, a hand and the discards. */
#pragma once

#include "games/spud_brawl/rules/cards.h"
#include "games/spud_brawl/rules/events.h"

enum { BRAWL_DECK_LIMIT = 20, BRAWL_HAND_LIMIT = 6, BRAWL_OPENING_HAND = 3 };

/* Oldest first. Places past `count` hold zero. */
typedef struct {
    int32_t count;
    BrawlCard cards[BRAWL_DECK_LIMIT];
} BrawlPile;

typedef struct {
    BrawlPile draw, hand, discard;
} BrawlDeck;

void brawl_pile_add(BrawlPile *pile, BrawlCard card);
BrawlCard brawl_pile_take(BrawlPile *pile, int32_t index);
int32_t brawl_pile_copies(const BrawlPile *pile, BrawlCard card);

/* Adds a card to a sorted pile, and returns its place. */
int32_t brawl_pile_insert(BrawlPile *pile, BrawlCard card);

/* Nine bronze cards in the draw pile: of each element, two of a common and one of another kind. */
BrawlDeck brawl_deck_starter(Random *random);

int32_t brawl_deck_size(const BrawlDeck *deck);

/* Every card in the deck, sorted. */
BrawlPile brawl_deck_list(const BrawlDeck *deck);

/* The first of them, if several are as common. */
BrawlElement brawl_deck_commonest_element(const BrawlDeck *deck);

/* A bronze copy of any card in the deck. */
BrawlCard brawl_deck_random_copy(const BrawlDeck *deck, Random *random);

/* As the hand's newest card. A full hand discards its oldest. */
void brawl_deck_hold(BrawlDeck *deck, BrawlCard card, GameEvents *events);

/* Draws that many, or all that are left. An empty pile is remade from the discards. */
void brawl_deck_draw(BrawlDeck *deck, int32_t count, Random *random, GameEvents *events);

/* Shuffles all the cards together and draws an opening hand. */
void brawl_deck_redeal(BrawlDeck *deck, Random *random, GameEvents *events);
