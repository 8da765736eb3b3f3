#include "games/spud_brawl/rules/bot_shopping.h"

#include "games/spud_brawl/rules/shop.h"

enum {
    WHIMS = 4,            /* The random bot leaves the shop one move in this many. */
    RESTOCK_RESERVE = 6,  /* Points that the expert wants left over to buy with. */
    COMPLETES_A_SET = 10, /* How much the expert wants a card. */
    MAKES_A_PAIR = 4,
};

static GameCommand command(BrawlVerb verb, int32_t place)
{
    return (GameCommand){verb, place, 0};
}

static int32_t big_numbers(BrawlCard card)
{
    const BrawlSpud *spud = brawl_card_spud(card);
    return (2 * spud->attack + spud->health) * brawl_card_level(card);
}

/* How far a card would bring the deck toward its next combine; zero if not at all. */
static int32_t progress(const BrawlPile *deck, BrawlCard card)
{
    BrawlCard silver = brawl_card(brawl_card_kind(card), BRAWL_SILVER);
    int32_t toward_set = brawl_pile_copies(deck, card) % BRAWL_COMBINE_COUNT;
    int32_t want = toward_set == 2 ? COMPLETES_A_SET : toward_set == 1 ? MAKES_A_PAIR : 0;
    return (want + brawl_pile_copies(deck, silver)) * brawl_card_level(card);
}

static int32_t desire(BotSkill skill, const BrawlPile *deck, BrawlCard card, Random *random)
{
    if (skill == BOT_RANDOM)
        return 1 + random_below(random, INT16_MAX);
    if (skill == BOT_CASUAL)
        return big_numbers(card);
    return progress(deck, card) + (brawl_card_tier(card) == BRAWL_SILVER ? MAKES_A_PAIR : 0);
}

GameCommand brawl_bot_loot(BotSkill skill, const BrawlState *state, Random *random)
{
    BrawlPile deck = brawl_deck_list(&state->deck);
    int32_t best = BRAWL_LOOT_CARDS;
    int32_t best_desire = skill == BOT_RANDOM ? random_below(random, INT16_MAX) : 0;
    for (int choice = 0; choice < BRAWL_LOOT_CARDS; choice++) {
        int32_t value = desire(skill, &deck, state->loot[choice], random);
        if (value > best_desire && brawl_loot_obstacle(state, choice) == BRAWL_ALLOWED) {
            best = choice;
            best_desire = value;
        }
    }
    return command(BRAWL_VERB_TAKE, best);
}

/* The place of the most wanted card that can be bought, or BRAWL_NOBODY. */
static int32_t best_buy(BotSkill skill, const BrawlState *state, Random *random)
{
    int32_t best = BRAWL_NOBODY, best_desire = 0;
    for (int place = 0; place < BRAWL_STOCK_SIZE; place++) {
        int32_t value = desire(skill, &state->deck.draw, state->shop.stock[place], random);
        if (value > best_desire && brawl_shop_buy_obstacle(state, place) == BRAWL_ALLOWED) {
            best = place;
            best_desire = value;
        }
    }
    return best;
}

/* A bronze card with no kin in the deck only gets in the way of better draws. */
static int32_t lone_bronze(const BrawlState *state)
{
    const BrawlPile *deck = &state->deck.draw;
    for (int place = 0; place < deck->count; place++) {
        BrawlCard card = deck->cards[place];
        if (brawl_card_tier(card) == BRAWL_BRONZE && progress(deck, card) == MAKES_A_PAIR &&
            brawl_shop_sell_obstacle(state, place) == BRAWL_ALLOWED)
            return place;
    }
    return BRAWL_NOBODY;
}

static GameCommand tidy_up(const BrawlState *state)
{
    if (state->points >= BRAWL_RESTOCK_PRICE + RESTOCK_RESERVE &&
        state->deck.draw.count < BRAWL_DECK_LIMIT)
        return command(BRAWL_VERB_RESTOCK, 0);
    int32_t spare = lone_bronze(state);
    return spare == BRAWL_NOBODY ? command(BRAWL_VERB_CONTINUE, 0)
                                 : command(BRAWL_VERB_SELL, spare);
}

GameCommand brawl_bot_shop(BotSkill skill, const BrawlState *state, Random *random)
{
    if (skill == BOT_RANDOM && random_below(random, WHIMS) == 0)
        return command(BRAWL_VERB_CONTINUE, 0);
    int32_t place = brawl_shop_first_combinable(state);
    if (place != BRAWL_NOBODY)
        return command(BRAWL_VERB_COMBINE, place);
    if (skill != BOT_RANDOM && brawl_shop_heart_obstacle(state) == BRAWL_ALLOWED)
        return command(BRAWL_VERB_BUY_HEART, 0);
    place = best_buy(skill, state, random);
    if (place != BRAWL_NOBODY)
        return command(BRAWL_VERB_BUY, place);
    return skill == BOT_EXPERT ? tidy_up(state) : command(BRAWL_VERB_CONTINUE, 0);
}
