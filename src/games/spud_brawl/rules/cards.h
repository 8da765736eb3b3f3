/* The roster: every kind of spud, the triangle of elements, and what a card's tier does to it. */
#pragma once

#include "base/random.h"

/* Each element beats the next, and the last beats the first. */
typedef enum { BRAWL_BAKED, BRAWL_FROZEN, BRAWL_SPROUTED, BRAWL_ELEMENTS } BrawlElement;

typedef enum {
    BRAWL_MASH_SHIELD,
    BRAWL_FRY_BURST,
    BRAWL_SPROUT_HEAL,
    BRAWL_CHIP_SHOT,
    BRAWL_PEEL_ARMOR,
    BRAWL_ROYAL_SWEEP, /* From here on, the bosses' powers. */
    BRAWL_DOUBLE_FRY,
    BRAWL_SECOND_HELPING,
    BRAWL_SWARM,
    BRAWL_NO_ABILITY,
} BrawlAbility;

typedef enum {
    BRAWL_BAKED_WARRIOR,
    BRAWL_CHIP_ROGUE,
    BRAWL_WEDGE_BERSERKER,
    BRAWL_EMBER_SPUD,
    BRAWL_FRY_MAGE,
    BRAWL_HASH_GUARDIAN,
    BRAWL_TOT_HEALER,
    BRAWL_FROST_FRY,
    BRAWL_ROOT_TITAN,
    BRAWL_SEEDLING_SCOUT,
    BRAWL_VINE_DRUID,
    BRAWL_BLOOM_SPUD,
    BRAWL_KING_RUSSET,
    BRAWL_FRY_NATOR,
    BRAWL_LORD_MASH,
    BRAWL_SWARM_TOT,
    BRAWL_KINDS,
} BrawlKind;

typedef enum { BRAWL_BRONZE, BRAWL_SILVER, BRAWL_GOLD, BRAWL_TIERS } BrawlTier;

enum {
    BRAWL_CARD_KINDS = BRAWL_KING_RUSSET, /* The kinds that a player can own come first. */
    BRAWL_CARD_COUNT = BRAWL_CARD_KINDS * BRAWL_TIERS,
    BRAWL_CHIP_SHOT_PERCENT = 30,
    /* What abilities do for each level of their owner. */
    BRAWL_BURST_DAMAGE = 2,
    BRAWL_HEALING = 1,
    BRAWL_ARMOR = 1,
    BRAWL_HELPING = 2,
};

/* A kind of spud at level 1. A boss is given its element when it appears. */
typedef struct {
    const char *name; /* For tr(). */
    BrawlElement element;
    int32_t attack, health;
    BrawlAbility ability;
    int32_t speed;
    bool rare;
} BrawlSpud;

const BrawlSpud *brawl_spud(BrawlKind kind);

/* The swarm's tots are many and small, so they do not count. */
bool brawl_is_boss(BrawlKind kind);

bool brawl_beats(BrawlElement attacker, BrawlElement defender);

/* The element that beats this one. */
BrawlElement brawl_counter(BrawlElement element);

/* A kind and a tier, below BRAWL_CARD_COUNT. Equal cards are identical, and they sort by
 * element, kind and tier. */
typedef uint8_t BrawlCard;

BrawlCard brawl_card(BrawlKind kind, BrawlTier tier);
BrawlKind brawl_card_kind(BrawlCard card);
BrawlTier brawl_card_tier(BrawlCard card);
const BrawlSpud *brawl_card_spud(BrawlCard card);

/* The same kind, one tier up. Not for gold. */
BrawlCard brawl_card_promoted(BrawlCard card);

/* What attack, health and abilities are multiplied by. */
int32_t brawl_card_level(BrawlCard card);

/* How many bronze cards it takes to make. */
int32_t brawl_card_bronzes(BrawlCard card);

/* Any card kind of that element, each as likely as the next. */
BrawlKind brawl_random_kind_of(Random *random, BrawlElement element);
