#include "games/spud_brawl/rules/bot_search.h"

#include "games/spud_brawl/rules/deploy.h"

enum {
    SLOT_CHOICES = BRAWL_HAND_LIMIT + 1,
    PLACEMENTS = SLOT_CHOICES * SLOT_CHOICES * SLOT_CHOICES,
    REHEARSALS = 4,
    BEATS_PER_TICK = 600,

    WIN_VALUE = 10000,
    KILL_POINT_VALUE = 100,
    SURVIVING_LEVEL_VALUE = 200,
    ENEMY_HEALTH_VALUE = -20,
};

/* Reads a number as one digit a slot. Returns whether that placement is legal. */
static bool decode(const BrawlState *state, int32_t number, int32_t from_hand[BRAWL_SLOTS])
{
    for (int slot = 0; slot < BRAWL_SLOTS; slot++, number /= SLOT_CHOICES) {
        from_hand[slot] = number % SLOT_CHOICES + BRAWL_NOBODY;
        if (from_hand[slot] >= state->deck.hand.count)
            return false;
        for (int earlier = 0; earlier < slot; earlier++)
            if (from_hand[slot] != BRAWL_NOBODY && from_hand[earlier] == from_hand[slot])
                return false;
    }
    return brawl_deploy_cost(&state->deck.hand, from_hand) <= brawl_round_starch(state->round);
}

static int32_t value_of(const BrawlBattle *battle)
{
    int32_t value = battle->result == BRAWL_WON ? WIN_VALUE : 0;
    value += battle->kill_points * KILL_POINT_VALUE;
    for (int slot = 0; slot < BRAWL_SLOTS; slot++) {
        const BrawlFighter *mine = &battle->fighters[brawl_seat(BRAWL_PLAYER, slot)];
        value += brawl_alive(mine) ? mine->level * SURVIVING_LEVEL_VALUE : 0;
        value += battle->fighters[brawl_seat(BRAWL_ENEMY, slot)].health * ENEMY_HEALTH_VALUE;
    }
    return value;
}

/* The sum of the rehearsals' values. Adds the beats that they took to `beats`. */
static int32_t rehearse(const BrawlState *state, const int32_t from_hand[BRAWL_SLOTS],
                        Random *random, int32_t *beats)
{
    int32_t total = 0;
    for (int i = 0; i < REHEARSALS; i++) {
        BrawlBattle battle = state->battle;
        uint64_t dice_before = random->state;
        brawl_deploy_seat(&battle, &state->deck.hand, from_hand);
        *beats += brawl_battle_play_out(&battle, random, NULL);
        /* A battle that rolled no dice would only go the same way again. */
        if (random->state == dice_before)
            return value_of(&battle) * REHEARSALS;
        total += value_of(&battle);
    }
    return total;
}

bool brawl_search_advance(BrawlSearch *search, const BrawlState *state, Random *random)
{
    /* The empty placement, number 0, stands only if no other is legal. */
    if (search->tried == 0)
        *search = (BrawlSearch){1, INT32_MIN, {BRAWL_NOBODY, BRAWL_NOBODY, BRAWL_NOBODY}};

    for (int32_t beats = 0; search->tried < PLACEMENTS && beats < BEATS_PER_TICK; search->tried++) {
        int32_t from_hand[BRAWL_SLOTS];
        if (!decode(state, search->tried, from_hand))
            continue;
        int32_t value = rehearse(state, from_hand, random, &beats);
        if (value <= search->best_value)
            continue;
        search->best_value = value;
        for (int slot = 0; slot < BRAWL_SLOTS; slot++)
            search->best[slot] = from_hand[slot];
    }
    return search->tried == PLACEMENTS;
}
