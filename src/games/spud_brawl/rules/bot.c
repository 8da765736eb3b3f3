#include "games/spud_brawl/rules/bot.h"

#include "games/spud_brawl/rules/blows.h"
#include "games/spud_brawl/rules/bot_shopping.h"
#include "games/spud_brawl/rules/deploy.h"

enum { REST_TICKS = 30, READING_TICKS = 75 };

static const GameCommand FIGHT = {BRAWL_VERB_FIGHT, 0, 0};

void brawl_bot_start(void *record, BotSkill skill, Random random)
{
    *(BrawlBot *)record = (BrawlBot){.skill = skill, .random = random};
}

/* What a glance says of a card in a slot: its numbers, and the triangle against whom it faces. */
static int32_t appeal(const BrawlState *state, BrawlCard card, int32_t slot)
{
    BrawlFighter mine = brawl_card_fighter(card);
    int32_t target = brawl_battle_target(&state->battle, brawl_seat(BRAWL_PLAYER, slot));
    if (target == BRAWL_NOBODY)
        return 1;
    const BrawlFighter *theirs = &state->battle.fighters[target];
    int32_t staying_power = brawl_beats(theirs->element, mine.element) ? 2 : 3;
    return 6 * brawl_strike_damage(&mine, theirs) + staying_power * mine.health;
}

/* Adds one card to an empty slot, or fights when none can be added. */
static GameCommand deploy_at_a_glance(BrawlBot *bot, const BrawlState *state)
{
    GameCommand best = FIGHT;
    int32_t best_appeal = -1;
    for (int hand = 0; hand < state->deck.hand.count; hand++) {
        for (int slot = 0; slot < BRAWL_SLOTS; slot++) {
            if (state->placement.from_hand[slot] != BRAWL_NOBODY ||
                brawl_deploy_slot_of(state, hand) != BRAWL_NOBODY ||
                !brawl_deploy_can_place(state, hand, slot))
                continue;
            int32_t value = bot->skill == BOT_RANDOM
                                ? random_below(&bot->random, INT16_MAX)
                                : appeal(state, state->deck.hand.cards[hand], slot);
            if (value > best_appeal) {
                best = (GameCommand){BRAWL_VERB_PLACE, hand, slot};
                best_appeal = value;
            }
        }
    }
    return best;
}

/* One step toward the best placement, from whatever is on the table. */
static GameCommand deploy_as_rehearsed(BrawlBot *bot, const BrawlState *state)
{
    if (!brawl_search_advance(&bot->search, state, &bot->random))
        return NO_COMMAND;
    const int32_t *wanted = bot->search.best, *placed = state->placement.from_hand;
    for (int slot = 0; slot < BRAWL_SLOTS; slot++)
        if (placed[slot] != wanted[slot] && placed[slot] != BRAWL_NOBODY)
            return (GameCommand){BRAWL_VERB_RECALL, slot, 0};
    for (int slot = 0; slot < BRAWL_SLOTS; slot++)
        if (placed[slot] != wanted[slot])
            return (GameCommand){BRAWL_VERB_PLACE, wanted[slot], slot};
    return FIGHT;
}

static GameCommand choose(BrawlBot *bot, const BrawlState *state)
{
    switch (state->stage) {
    case BRAWL_STAGE_DEPLOY:
        return bot->skill == BOT_EXPERT ? deploy_as_rehearsed(bot, state)
                                        : deploy_at_a_glance(bot, state);
    case BRAWL_STAGE_VERDICT:
        return state->clock < READING_TICKS ? NO_COMMAND : (GameCommand){BRAWL_VERB_CONTINUE, 0, 0};
    case BRAWL_STAGE_LOOT:
        return brawl_bot_loot(bot->skill, state, &bot->random);
    case BRAWL_STAGE_SHOP:
        return brawl_bot_shop(bot->skill, state, &bot->random);
    default:
        return NO_COMMAND;
    }
}

GameCommand brawl_bot_think(void *record, const void *run, const void *levels)
{
    BrawlBot *bot = record;
    const BrawlState *state = run;
    (void)levels;
    if (state->stage != BRAWL_STAGE_DEPLOY)
        bot->search.tried = 0;
    if (bot->rest > 0) {
        bot->rest--;
        return NO_COMMAND;
    }
    GameCommand command = choose(bot, state);
    if (command.verb != VERB_NONE)
        bot->rest = command.verb == BRAWL_VERB_CONTINUE ? READING_TICKS : REST_TICKS;
    return command;
}
