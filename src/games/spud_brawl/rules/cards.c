#include "games/spud_brawl/rules/cards.h"

#include "lang/mark.h"

/* clang-format off */
static const BrawlSpud ROSTER[BRAWL_KINDS] = {
    /* In the order of BrawlKind:      attack, health, ability, speed, rare */
    /* Translators: Spud Brawl's potato characters start here. About 18 letters each. */
    {TR("Baked Warrior"),   BRAWL_BAKED,    2,  5, BRAWL_MASH_SHIELD,    4, true},
    {TR("Chip Rogue"),      BRAWL_BAKED,    4,  2, BRAWL_CHIP_SHOT,      8, false},
    {TR("Wedge Berserker"), BRAWL_BAKED,    3,  4, BRAWL_FRY_BURST,      2, true},
    {TR("Ember Spud"),      BRAWL_BAKED,    3,  3, BRAWL_PEEL_ARMOR,     6, false},
    {TR("Fry Mage"),        BRAWL_FROZEN,   3,  3, BRAWL_CHIP_SHOT,      8, false},
    {TR("Hash Guardian"),   BRAWL_FROZEN,   1,  7, BRAWL_PEEL_ARMOR,     3, true},
    {TR("Tot Healer"),      BRAWL_FROZEN,   1,  4, BRAWL_SPROUT_HEAL,    9, false},
    {TR("Frost Fry"),       BRAWL_FROZEN,   2,  5, BRAWL_MASH_SHIELD,    6, true},
    {TR("Root Titan"),      BRAWL_SPROUTED, 2,  6, BRAWL_MASH_SHIELD,    1, true},
    {TR("Seedling Scout"),  BRAWL_SPROUTED, 4,  2, BRAWL_CHIP_SHOT,      9, false},
    {TR("Vine Druid"),      BRAWL_SPROUTED, 2,  4, BRAWL_SPROUT_HEAL,    7, true},
    {TR("Bloom Spud"),      BRAWL_SPROUTED, 3,  3, BRAWL_FRY_BURST,      3, false},
    {TR("King Russet"),     BRAWL_BAKED,    1, 15, BRAWL_ROYAL_SWEEP,    2, false},
    {TR("The Fry-nator"),   BRAWL_BAKED,    2, 10, BRAWL_DOUBLE_FRY,     6, false},
    {TR("Lord Mash"),       BRAWL_BAKED,    2, 12, BRAWL_SECOND_HELPING, 3, false},
    {TR("Tater Tot Swarm"), BRAWL_BAKED,    1,  2, BRAWL_SWARM,          7, false},
};
/* clang-format on */

static const struct {
    int32_t level, bronzes;
} TIERS[BRAWL_TIERS] = {
    [BRAWL_BRONZE] = {1, 1},
    [BRAWL_SILVER] = {2, 3},
    [BRAWL_GOLD] = {5, 9},
};

const BrawlSpud *brawl_spud(BrawlKind kind)
{
    return &ROSTER[kind];
}

bool brawl_is_boss(BrawlKind kind)
{
    return kind >= BRAWL_KING_RUSSET && kind != BRAWL_SWARM_TOT;
}

bool brawl_beats(BrawlElement attacker, BrawlElement defender)
{
    return attacker == brawl_counter(defender);
}

BrawlElement brawl_counter(BrawlElement element)
{
    return (element + BRAWL_ELEMENTS - 1) % BRAWL_ELEMENTS;
}

BrawlCard brawl_card(BrawlKind kind, BrawlTier tier)
{
    return kind * BRAWL_TIERS + tier;
}

BrawlKind brawl_card_kind(BrawlCard card)
{
    return card / BRAWL_TIERS;
}

BrawlTier brawl_card_tier(BrawlCard card)
{
    return card % BRAWL_TIERS;
}

const BrawlSpud *brawl_card_spud(BrawlCard card)
{
    return brawl_spud(brawl_card_kind(card));
}

BrawlCard brawl_card_promoted(BrawlCard card)
{
    return brawl_card(brawl_card_kind(card), brawl_card_tier(card) + 1);
}

int32_t brawl_card_level(BrawlCard card)
{
    return TIERS[brawl_card_tier(card)].level;
}

int32_t brawl_card_bronzes(BrawlCard card)
{
    return TIERS[brawl_card_tier(card)].bronzes;
}

BrawlKind brawl_random_kind_of(Random *random, BrawlElement element)
{
    int32_t weights[BRAWL_CARD_KINDS];
    for (int kind = 0; kind < BRAWL_CARD_KINDS; kind++)
        weights[kind] = ROSTER[kind].element == element;
    return random_weighted(random, weights, BRAWL_CARD_KINDS);
}
