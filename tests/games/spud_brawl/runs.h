/* Setting up and driving runs of Spud Brawl. */
#pragma once

#include "games/spud_brawl/rules/run.h"

#define BRAWL_PILE(...) ((BrawlPile){COUNT_OF(((BrawlCard[]){__VA_ARGS__})), {__VA_ARGS__}})

/* Ready to deploy. */
BrawlState brawl_test_start(uint32_t seed, int32_t round);

/* Returns whether the rules accepted it. */
bool brawl_test_do(BrawlState *state, BrawlVerb verb, int a, int b);

/* Until the rules wait for a move, or have ended. */
void brawl_test_settle(BrawlState *state);

/* How often each kind of card was held when deploying, and how often it was then played. */
typedef struct {
    int32_t held[BRAWL_CARD_KINDS], played[BRAWL_CARD_KINDS];
} BrawlUsage;

/* A whole run by a bot, adding to `usage`. Returns the round that it reached. */
int32_t brawl_test_bot_run(BotSkill skill, uint32_t seed, BrawlUsage *usage);

/* Per thousand, the wins of a side with this card and two random ones, against three random ones,
 * all at level 2. It takes each side of the table equally often. */
int32_t brawl_test_win_rate(BrawlKind kind, int32_t battles);
