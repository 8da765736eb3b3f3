#include "games/spud_brawl/view/words.h"

#include "lang/tr.h"

/* A boss is nobody's. */
static const struct {
    const char *alone, *owned[BRAWL_SIDES];
} SHORT_NAMES[BRAWL_KINDS] = {
    /* Translators: each character's short name fits a ribbon of about 11 letters, and stands in
     * sentences as a proper name, with no article. "Your..." and "Their..." (the enemy's) are
     * always the subject of a sentence. */
    {TR_IN("a character", "Warrior"), {TR("Your Warrior"), TR("Their Warrior")}},
    {TR_IN("a character", "Rogue"), {TR("Your Rogue"), TR("Their Rogue")}},
    {TR_IN("a character", "Berserker"), {TR("Your Berserker"), TR("Their Berserker")}},
    {TR_IN("a character", "Ember"), {TR("Your Ember"), TR("Their Ember")}},
    {TR_IN("a character", "Mage"), {TR("Your Mage"), TR("Their Mage")}},
    {TR_IN("a character", "Guardian"), {TR("Your Guardian"), TR("Their Guardian")}},
    {TR_IN("a character", "Healer"), {TR("Your Healer"), TR("Their Healer")}},
    {TR_IN("a character", "Frost Fry"), {TR("Your Frost Fry"), TR("Their Frost Fry")}},
    {TR_IN("a character", "Titan"), {TR("Your Titan"), TR("Their Titan")}},
    {TR_IN("a character", "Scout"), {TR("Your Scout"), TR("Their Scout")}},
    {TR_IN("a character", "Druid"), {TR("Your Druid"), TR("Their Druid")}},
    {TR_IN("a character", "Bloom"), {TR("Your Bloom"), TR("Their Bloom")}},
    {TR_IN("a character", "King Russet"), {NULL}},
    {TR_IN("a character", "Fry-nator"), {NULL}},
    {TR_IN("a character", "Lord Mash"), {NULL}},
    {TR_IN("a character", "Tot"), {TR("Your Tot"), TR("Their Tot")}},
};

const char *brawl_full_name(BrawlKind kind)
{
    return tr(brawl_spud(kind)->name);
}

const char *brawl_short_name(BrawlKind kind)
{
    return tr(SHORT_NAMES[kind].alone);
}

const char *brawl_fighter_name(const BrawlBattle *battle, int32_t seat)
{
    BrawlKind kind = battle->fighters[seat].kind;
    const char *owned = SHORT_NAMES[kind].owned[brawl_seat_side(seat)];
    return owned ? tr(owned) : brawl_short_name(kind);
}

const char *brawl_element_name(BrawlElement element)
{
    /* Translators: three states of a potato, like rock, paper and scissors. About 9 letters. */
    static const char *const NAMES[] = {TR_IN("an element", "Baked"), TR_IN("an element", "Frozen"),
                                        TR_IN("an element", "Sprouted")};
    return tr(NAMES[element]);
}

const char *brawl_tier_name(BrawlTier tier)
{
    static const char *const NAMES[] = {TR_IN("a card's tier", "Bronze"),
                                        TR_IN("a card's tier", "Silver"),
                                        TR_IN("a card's tier", "Gold")};
    return tr(NAMES[tier]);
}

const char *brawl_chapter_name(BrawlChapter chapter)
{
    static const char *const NAMES[] = {
        TR_IN("a chapter", "Tutorial"), TR_IN("a chapter", "Strategy"),
        TR_IN("a chapter", "Abilities"), TR_IN("a chapter", "Boss Rush"),
        TR_IN("a chapter", "Endless")};
    return tr(NAMES[chapter]);
}

const char *brawl_ability_name(BrawlAbility ability)
{
    static const char *const NAMES[] = {
        /* Translators: cards' abilities start here, with puns on potato dishes. About 16 letters.
         */
        TR("Mash Shield"), TR("Fry Burst"),      TR("Sprout Heal"), TR("Chip Shot"),
        TR("Peel Armor"),  TR("Royal Sweep"),    TR("Double Fry"),  TR("Second Helping"),
        TR("Swarm"),       TR("No ability yet"),
    };
    return tr(NAMES[ability]);
}

static Label healing_text(BrawlKind kind, int health)
{
    if (kind == BRAWL_VINE_DRUID)
        return label_format(tr_n("Gives itself and allies beside it %d health every turn.",
                                 "Gives itself and allies beside it %d health every turn.", health),
                            health);
    return label_format(tr_n("Gives allies beside it %d health every turn.",
                             "Gives allies beside it %d health every turn.", health),
                        health);
}

Label brawl_ability_text(const BrawlFighter *fighter)
{
    int level = fighter->level;
    switch (fighter->ability) {
    case BRAWL_MASH_SHIELD:
        /* Translators: what abilities do starts here. "It" is the card. About 70 letters. */
        return label_format("%s", tr("Cancels the first hit it takes."));
    case BRAWL_FRY_BURST:
        return label_format(tr("When it dies, it deals %d to every foe."),
                            BRAWL_BURST_DAMAGE * level);
    case BRAWL_SPROUT_HEAL:
        return healing_text(fighter->kind, BRAWL_HEALING * level);
    case BRAWL_CHIP_SHOT:
        return label_format(tr("Attacks twice, %d%% of the time."), BRAWL_CHIP_SHOT_PERCENT);
    case BRAWL_PEEL_ARMOR:
        return label_format(tr("Takes %d off each hit. At least 1 gets through."),
                            BRAWL_ARMOR * level);
    case BRAWL_ROYAL_SWEEP:
        return label_format("%s", tr("Hits all three of your slots every turn."));
    case BRAWL_DOUBLE_FRY:
        return label_format("%s", tr("Attacks twice a turn, each time as a random element."));
    case BRAWL_SECOND_HELPING:
        return label_format(tr("Heals %d every turn, up to full health."), BRAWL_HELPING * level);
    case BRAWL_SWARM:
        return label_format(tr_n("Gaps refill after each turn. Mash %d tot!",
                                 "Gaps refill after each turn. Mash all %d tots!",
                                 BRAWL_SWARM_SIZE),
                            BRAWL_SWARM_SIZE);
    default:
        return label_format(tr("Enemies use theirs from round %d."), BRAWL_FIRST_ABILITY_ROUND);
    }
}

/* One side's fighters, added up. */
typedef struct {
    int32_t count, levels, health_left;
    int32_t hardest_hitter, most_dealt; /* A seat, and its damage. */
} Tally;

static Tally tally_of(const BrawlBattle *battle, BrawlSide side)
{
    const BrawlFighter *fighters = &battle->fighters[brawl_seat(side, 0)];
    int32_t hitter = brawl_hardest_hitter(battle, side);
    Tally tally = {.count = brawl_battle_fielded(battle, side),
                   .hardest_hitter = hitter,
                   .most_dealt = battle->fighters[hitter].dealt};
    for (int slot = 0; slot < BRAWL_SLOTS; slot++) {
        tally.levels += fighters[slot].level;
        tally.health_left += fighters[slot].health;
    }
    if (side == BRAWL_ENEMY)
        tally.health_left += battle->reserve * brawl_full_health(fighters);
    return tally;
}

static Label reason_for_win(const BrawlBattle *battle)
{
    Tally mine = tally_of(battle, BRAWL_PLAYER), theirs = tally_of(battle, BRAWL_ENEMY);
    if (mine.health_left == 0)
        return label_format("%s", tr("Your last spud fell, but took the last enemy with it!"));
    if (mine.levels > theirs.levels)
        return label_format(tr("Your levels came to %d, and theirs only to %d."), mine.levels,
                            theirs.levels);
    return label_format(tr_n("%s led the way, dealing %d damage.",
                             "%s led the way, dealing %d damage.", mine.most_dealt),
                        brawl_fighter_name(battle, mine.hardest_hitter), mine.most_dealt);
}

static Label reason_for_wipe_out(const BrawlBattle *battle)
{
    Tally mine = tally_of(battle, BRAWL_PLAYER), theirs = tally_of(battle, BRAWL_ENEMY);
    if (mine.count < theirs.count)
        return label_format(tr("You were outnumbered, %d to %d. Fill every slot you can pay for."),
                            theirs.count, mine.count);
    if (mine.levels < theirs.levels)
        return label_format(
            tr("Their levels came to %d and yours to %d. Combine cards in the shop."),
            theirs.levels, mine.levels);
    return label_format(
        tr_n("%s dealt %d damage, and you fell %d short of winning.",
             "%s dealt %d damage, and you fell %d short of winning.", theirs.most_dealt),
        brawl_fighter_name(battle, theirs.hardest_hitter), theirs.most_dealt, theirs.health_left);
}

Label brawl_verdict_reason(const BrawlBattle *battle, BrawlHindsight hindsight)
{
    bool won = battle->result == BRAWL_WON;
    if (hindsight.triangle)
        return label_format(
            "%s", won ? tr("The triangle decided it: without strong hits you would have lost.")
                      : tr("The triangle decided it: without strong hits you would have won."));
    if (battle->result == BRAWL_OUT_OF_TURNS) {
        int32_t left = tally_of(battle, BRAWL_ENEMY).health_left;
        /* Translators: the turns are always several, and the plural follows the health. */
        return label_format(tr_n("After %d turns they still had %d health. Bring more attack.",
                                 "After %d turns they still had %d health. Bring more attack.",
                                 left),
                            BRAWL_TURN_LIMIT, left);
    }
    if (hindsight.ability != BRAWL_NOBODY)
        return label_format(
            /* Translators: "Their Rogue" decided the battle with the ability "Chip Shot". */
            won ? tr("%s decided it with %s: without that you would have lost.")
                : tr("%s decided it with %s: without that you would have won."),
            brawl_fighter_name(battle, hindsight.ability),
            brawl_ability_name(battle->fighters[hindsight.ability].ability));
    return won ? reason_for_win(battle) : reason_for_wipe_out(battle);
}

static Label cause_of_loss(const BrawlState *state)
{
    Tally theirs = tally_of(&state->battle, BRAWL_ENEMY);
    if (state->hindsight.triangle)
        /* Translators: the triangle of elements, in which each beats the next. */
        return label_format("%s", tr("The triangle was against you"));
    if (state->battle.result == BRAWL_OUT_OF_TURNS)
        return label_format("%s", tr("You ran out of turns"));
    return label_format(tr("%s hit you hardest, for %d"),
                        brawl_fighter_name(&state->battle, theirs.hardest_hitter),
                        theirs.most_dealt);
}

void brawl_explain_loss(const void *record, const void *levels, Label *cause, Label *ahead)
{
    const BrawlState *state = record;
    (void)levels;
    if (state->hearts > 0)
        return;
    /* What a continue would face. */
    BrawlBattle rematch = state->battle;
    brawl_battle_rematch(&rematch);
    const BrawlFighter *middle = &rematch.fighters[brawl_seat(BRAWL_ENEMY, BRAWL_MIDDLE_SLOT)];
    int32_t left = tally_of(&rematch, BRAWL_ENEMY).health_left;
    *cause = cause_of_loss(state);
    if (brawl_is_boss(middle->kind))
        *ahead = label_format(tr_n("%s has %d health left. Keep your deck, and go again!",
                                   "%s has %d health left. Keep your deck, and go again!",
                                   middle->health),
                              brawl_short_name(middle->kind), middle->health);
    else
        *ahead =
            label_format(tr_n("Round %d's foes have %d health left. You keep your deck!",
                              "Round %d's foes have %d health left. You keep your deck!", left),
                         state->round, left);
}
