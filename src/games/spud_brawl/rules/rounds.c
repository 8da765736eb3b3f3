#include "games/spud_brawl/rules/rounds.h"

enum {
    CHAPTER_ROUNDS = 5,
    SHOP_INTERVAL = 3,
    FIRST_STARCH = 3,
    FIRST_COUNTER_ROUND = 6,
    BOSS_COUNT = BRAWL_KINDS - BRAWL_KING_RUSSET,
    NO_BOSS = 0,
};

/* With a boss, the middle level is the boss's. A level of zero is an empty slot. */
typedef struct {
    int32_t levels[BRAWL_SLOTS];
    int32_t boss;
} Lineup;

/* clang-format off */
static const Lineup SCHEDULE[] = {
    {{0, 1, 0}, NO_BOSS},
    {{1, 1, 0}, NO_BOSS},
    {{1, 2, 0}, NO_BOSS},
    {{2, 2, 0}, NO_BOSS},
    {{0, 2, 0}, BRAWL_KING_RUSSET},

    {{2, 2, 2}, NO_BOSS},
    {{2, 2, 2}, NO_BOSS},
    {{2, 2, 3}, NO_BOSS},
    {{2, 2, 3}, NO_BOSS},
    {{1, 2, 1}, BRAWL_FRY_NATOR},

    {{2, 2, 2}, NO_BOSS},
    {{2, 2, 2}, NO_BOSS},
    {{2, 2, 3}, NO_BOSS},
    {{2, 2, 3}, NO_BOSS},
    {{1, 3, 1}, BRAWL_LORD_MASH},

    {{2, 3, 2}, BRAWL_KING_RUSSET},
    {{2, 3, 2}, BRAWL_FRY_NATOR},
    {{2, 3, 2}, BRAWL_LORD_MASH},
    {{3, 3, 3}, NO_BOSS},
    {{3, 3, 3}, BRAWL_SWARM_TOT},
};
/* clang-format on */

static Lineup endless_lineup(int32_t round)
{
    int32_t total = round / 2 - 1;
    Lineup lineup = {.boss = NO_BOSS};
    for (int slot = 0; slot < BRAWL_SLOTS; slot++)
        lineup.levels[slot] = (total + slot) / BRAWL_SLOTS;
    if (brawl_round_must_be_won(round)) {
        int32_t bosses_met = (round - COUNT_OF(SCHEDULE)) / CHAPTER_ROUNDS - 1;
        lineup.boss = BRAWL_KING_RUSSET + bosses_met % BOSS_COUNT;
        /* At its full share a boss outweighs the rounds on either side, and ends most runs. */
        lineup.levels[BRAWL_MIDDLE_SLOT]--;
    }
    return lineup;
}

static Lineup lineup_of(int32_t round)
{
    return round <= COUNT_OF(SCHEDULE) ? SCHEDULE[round - 1] : endless_lineup(round);
}

BrawlChapter brawl_round_chapter(int32_t round)
{
    return int_min((round - 1) / CHAPTER_ROUNDS, BRAWL_CHAPTER_ENDLESS);
}

bool brawl_round_opens_chapter(int32_t round)
{
    return round == 1 || brawl_round_chapter(round) != brawl_round_chapter(round - 1);
}

int32_t brawl_round_starch(int32_t round)
{
    return int_min(FIRST_STARCH + round - 1, BRAWL_MOST_STARCH);
}

bool brawl_round_must_be_won(int32_t round)
{
    return round % CHAPTER_ROUNDS == 0;
}

bool brawl_round_has_shop(int32_t round)
{
    return round % SHOP_INTERVAL == 0;
}

bool brawl_round_has_boss(int32_t round)
{
    return lineup_of(round).boss != NO_BOSS;
}

BrawlKind brawl_round_latest_boss(int32_t round)
{
    while (round > 0 && !brawl_round_has_boss(round))
        round--;
    return round > 0 ? lineup_of(round).boss : BRAWL_KING_RUSSET;
}

static BrawlFighter ordinary_enemy(BrawlKind kind, int32_t level, int32_t round)
{
    BrawlFighter enemy = brawl_fighter(kind, level);
    if (round < BRAWL_FIRST_ABILITY_ROUND) {
        enemy.ability = BRAWL_NO_ABILITY;
        enemy.shielded = false;
    }
    return enemy;
}

static void seat_swarm(BrawlBattle *battle, int32_t level, Random *random)
{
    BrawlElement elements[BRAWL_SLOTS] = {BRAWL_BAKED, BRAWL_FROZEN, BRAWL_SPROUTED};
    random_shuffle(random, elements, BRAWL_SLOTS, sizeof elements[0]);
    for (int slot = 0; slot < BRAWL_SLOTS; slot++) {
        BrawlFighter *tot = &battle->fighters[brawl_seat(BRAWL_ENEMY, slot)];
        *tot = brawl_fighter(BRAWL_SWARM_TOT, level);
        tot->element = elements[slot];
    }
    battle->reserve = BRAWL_SWARM_SIZE - BRAWL_SLOTS;
}

BrawlBattle brawl_round_muster(int32_t round, BrawlElement favourite, Random *random)
{
    BrawlBattle battle = {.turn = 1};
    Lineup lineup = lineup_of(round);
    if (lineup.boss == BRAWL_SWARM_TOT) {
        seat_swarm(&battle, lineup.levels[BRAWL_MIDDLE_SLOT], random);
        return battle;
    }
    if (lineup.boss == NO_BOSS)
        random_shuffle(random, lineup.levels, BRAWL_SLOTS, sizeof lineup.levels[0]);

    for (int slot = 0; slot < BRAWL_SLOTS; slot++) {
        BrawlFighter *enemy = &battle.fighters[brawl_seat(BRAWL_ENEMY, slot)];
        int32_t level = lineup.levels[slot];
        bool middle = slot == BRAWL_MIDDLE_SLOT;
        BrawlElement element = random_below(random, BRAWL_ELEMENTS);
        if (middle && lineup.boss != NO_BOSS) {
            *enemy = brawl_fighter(lineup.boss, level);
            enemy->element = element;
        } else if (level > 0) {
            if (middle && round >= FIRST_COUNTER_ROUND)
                element = brawl_counter(favourite);
            *enemy = ordinary_enemy(brawl_random_kind_of(random, element), level, round);
        }
    }
    return battle;
}
