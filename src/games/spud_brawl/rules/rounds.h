/* The schedule: whom each round brings, and what it allows. Rounds count from 1. */
#pragma once

#include "games/spud_brawl/rules/battle.h"

enum {
    BRAWL_LAST_ROUND = 99, /* Far out of reach; it bounds every number in the state. */
    BRAWL_MOST_STARCH = 10,
    BRAWL_FIRST_ABILITY_ROUND = 11,
};

typedef enum {
    BRAWL_CHAPTER_TUTORIAL,
    BRAWL_CHAPTER_STRATEGY,
    BRAWL_CHAPTER_ABILITIES,
    BRAWL_CHAPTER_BOSS_RUSH,
    BRAWL_CHAPTER_ENDLESS,
} BrawlChapter;

BrawlChapter brawl_round_chapter(int32_t round);
bool brawl_round_opens_chapter(int32_t round);
int32_t brawl_round_starch(int32_t round);

/* Whether a loss means fighting it again, and whether the shop follows it. */
bool brawl_round_must_be_won(int32_t round);
bool brawl_round_has_shop(int32_t round);

/* Whether a boss leads it, the swarm included. */
bool brawl_round_has_boss(int32_t round);

/* The boss of this round, or else of the last that had one; before any, the first to come. */
BrawlKind brawl_round_latest_boss(int32_t round);

/* A battle with the round's enemies seated, and nobody yet to face them. `favourite` is the
 * element that the player has most of. */
BrawlBattle brawl_round_muster(int32_t round, BrawlElement favourite, Random *random);
