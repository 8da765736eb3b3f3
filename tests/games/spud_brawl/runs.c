#include "games/spud_brawl/runs.h"

#include <stdlib.h>

#include "games/spud_brawl/rules/bot.h"
#include "games/spud_brawl/rules/rules.h"

#define KIND(name) (1u << BRAWL_##name)
#define BUILD(name, kinds) {name, BOT_EXPERT, kinds, false}

const BrawlPlayer BRAWL_BUILDS[BRAWL_TEST_BUILDS] = {
    BUILD("Whatever it was dealt", 0),
    BUILD("Ember, Scout", KIND(EMBER_SPUD) | KIND(SEEDLING_SCOUT)),
    BUILD("Ember, Mage, Scout", KIND(EMBER_SPUD) | KIND(FRY_MAGE) | KIND(SEEDLING_SCOUT)),
    BUILD("Rogue, Frost Fry, Druid", KIND(CHIP_ROGUE) | KIND(FROST_FRY) | KIND(VINE_DRUID)),
    BUILD("Rogue, Guardian, Scout", KIND(CHIP_ROGUE) | KIND(HASH_GUARDIAN) | KIND(SEEDLING_SCOUT)),
    BUILD("Berserker, Frost Fry, Scout",
          KIND(WEDGE_BERSERKER) | KIND(FROST_FRY) | KIND(SEEDLING_SCOUT)),
    BUILD("Rogue, Frost Fry, Titan", KIND(CHIP_ROGUE) | KIND(FROST_FRY) | KIND(ROOT_TITAN)),
    BUILD("Warrior, Frost Fry, Titan", KIND(BAKED_WARRIOR) | KIND(FROST_FRY) | KIND(ROOT_TITAN)),
    BUILD("Warrior, Mage, Druid", KIND(BAKED_WARRIOR) | KIND(FRY_MAGE) | KIND(VINE_DRUID)),
    BUILD("Warrior, Rogue, Ember", KIND(BAKED_WARRIOR) | KIND(CHIP_ROGUE) | KIND(EMBER_SPUD)),
};

BrawlState brawl_test_start(uint32_t seed, int32_t round)
{
    BrawlState state = {0};
    REQUIRE(brawl_run_start(
        &state, &(GameSetup){.seed = seed, .level = round, .rules = BRAWL_NEWEST_RULES}));
    brawl_test_settle(&state);
    return state;
}

bool brawl_test_do(BrawlState *state, BrawlVerb verb, int a, int b)
{
    GameEvents events = {0};
    brawl_run_step(state, (GameCommand){verb, a, b}, &events);
    return brawl_event(&events, 0).kind != BRAWL_EVENT_REFUSED;
}

void brawl_test_settle(BrawlState *state)
{
    while (BRAWL_RULES.phase(state) == GAME_BUSY || BRAWL_RULES.phase(state) == GAME_BREAK)
        brawl_run_step(state, NO_COMMAND, NULL);
}

static void count_usage(const BrawlState *state, BrawlUsage *usage)
{
    const BrawlPile *hand = &state->deck.hand;
    for (int i = 0; i < hand->count; i++)
        usage->held[brawl_card_kind(hand->cards[i])]++;
    for (int slot = 0; slot < BRAWL_SLOTS; slot++)
        if (state->placement.from_hand[slot] != BRAWL_NOBODY)
            usage->played[brawl_card_kind(hand->cards[state->placement.from_hand[slot]])]++;
}

BrawlState brawl_test_bot_run(BrawlPlayer player, int32_t rules, uint32_t seed, BrawlUsage *usage)
{
    BrawlState state = {0};
    BrawlBot bot;
    REQUIRE(brawl_run_start(&state, &(GameSetup){.seed = seed, .level = 1, .rules = rules}));
    brawl_bot_start(&bot, player.skill, random_seeded(seed, RANDOM_BOT));
    bot.build = player.build;
    while (state.stage != BRAWL_STAGE_OVER) {
        state.battle.without_triangle = player.blind;
        GameCommand command = brawl_bot_think(&bot, &state, NULL);
        state.battle.without_triangle = false;
        if (command.verb == BRAWL_VERB_FIGHT)
            count_usage(&state, usage);
        if (command.verb == VERB_NONE || player.skill == BOT_MASHER)
            brawl_run_step(&state, command, NULL);
        else
            REQUIRE(brawl_test_do(&state, command.verb, command.a, command.b));
    }
    return state;
}

static int ascending(const void *one, const void *other)
{
    return int_sign(*(const int32_t *)one - *(const int32_t *)other);
}

BrawlMedians brawl_test_medians(BrawlPlayer player, int32_t rules, int runs)
{
    enum { MOST_RUNS = 500 };
    int32_t scores[MOST_RUNS] = {0}, rounds[MOST_RUNS] = {0};
    REQUIRE(runs > 0 && runs <= MOST_RUNS);
    for (int i = 0; i < runs; i++) {
        BrawlState end = brawl_test_bot_run(player, rules, i + 1, &(BrawlUsage){0});
        scores[i] = end.score;
        rounds[i] = end.round;
    }
    qsort(scores, runs, sizeof *scores, ascending);
    qsort(rounds, runs, sizeof *rounds, ascending);
    return (BrawlMedians){scores[runs / 2], rounds[runs / 2]};
}

int32_t brawl_test_win_rate(BrawlKind kind, int32_t battles)
{
    Random random = random_seeded(1, RANDOM_GAMEPLAY);
    int32_t wins = 0;
    for (int i = 0; i < battles; i++) {
        BrawlBattle battle = {.turn = 1};
        BrawlSide side = i % BRAWL_SIDES;
        for (int seat = 0; seat < BRAWL_SEATS; seat++)
            battle.fighters[seat] = brawl_fighter(random_below(&random, BRAWL_CARD_KINDS), 2);
        battle.fighters[brawl_seat(side, i % BRAWL_SLOTS)] = brawl_fighter(kind, 2);
        brawl_battle_play_out(&battle, &random, NULL);
        wins += (battle.result == BRAWL_WON) == (side == BRAWL_PLAYER);
    }
    return wins * 1000 / battles;
}
