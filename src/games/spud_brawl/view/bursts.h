/* The kinds of particle that fly about the table. */
#pragma once

#include "games/spud_brawl/rules/cards.h"
#include "ui/particles.h"

/* By element: the mark that a blow leaves on its target, and what flies from it. */
extern const Burst BRAWL_ELEMENT_STRIKES[BRAWL_ELEMENTS], BRAWL_ELEMENT_SPRAYS[BRAWL_ELEMENTS];

/* These are white, to be tinted. */
extern const Burst BRAWL_SPARKS, BRAWL_RIPPLE, BRAWL_BLAST, BRAWL_IMPACT;

extern const Burst BRAWL_FRIES, BRAWL_PLUSES, BRAWL_SPLAT, BRAWL_COINS, BRAWL_WINNINGS;
