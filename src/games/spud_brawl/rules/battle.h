/* A battle, as a series of beats with no notion of time: plan one, land it, plan the next.
 * The run spaces the beats out for people to watch; a bot runs them back to back. */
#pragma once

#include "games/spud_brawl/rules/cards.h"
#include "games/spud_brawl/rules/events.h"

enum {
    BRAWL_SLOTS = 3,
    BRAWL_MIDDLE_SLOT = 1,
    BRAWL_SEATS = 2 * BRAWL_SLOTS, /* The player's slots from the left, then the enemy's. */
    BRAWL_NOBODY = -1,
    BRAWL_TURN_LIMIT = 10,
    BRAWL_SWARM_SIZE = 12,
    BRAWL_MOST_STRIKES = 2,
};

typedef enum { BRAWL_PLAYER, BRAWL_ENEMY, BRAWL_SIDES } BrawlSide;

typedef struct {
    BrawlKind kind;
    BrawlElement element;
    BrawlAbility ability; /* Its kind's, or none for an early enemy. */
    int32_t level;        /* Zero in an empty seat. */
    int32_t health;       /* Zero once dead. */
    int32_t dealt;        /* Damage done from this seat in this battle. */
    bool shielded;
    bool acted;    /* In this turn. */
    bool bursting; /* Dead, and yet to go off. */
} BrawlFighter;

typedef enum {
    BRAWL_BEAT_STRIKE,
    BRAWL_BEAT_SECOND_STRIKE,
    BRAWL_BEAT_SWEEP,
    BRAWL_BEAT_HEAL,
    BRAWL_BEAT_BURST,
    BRAWL_BEAT_REFILL,
} BrawlBeatKind;

typedef struct {
    BrawlBeatKind kind;
    int32_t actor, target; /* Seats. Only a strike's target means anything. */
} BrawlBeat;

typedef enum { BRAWL_UNDECIDED, BRAWL_WON, BRAWL_WIPED_OUT, BRAWL_OUT_OF_TURNS } BrawlResult;

typedef struct {
    BrawlFighter fighters[BRAWL_SEATS];
    int32_t reserve; /* Tots waiting for a gap. */
    int32_t turn;    /* From 1. */
    int32_t striker; /* The seat whose go it is, and how many strikes it has made and will make. */
    int32_t strikes_made, strikes_due;
    BrawlBeat beat;
    BrawlResult result;
    bool without_triangle; /* Only ever in a battle that is imagined. */
    BrawlSide tie_winner;  /* Of two as fast. Only in a match is it ever the enemy. */

    int32_t advantage_hits[BRAWL_SIDES];    /* Nothing reads it, but replays hash it. */
    int32_t kills, kill_score, kill_points; /* The player's. */
} BrawlBattle;

static inline int32_t brawl_seat(BrawlSide side, int32_t slot)
{
    return (int32_t)side * BRAWL_SLOTS + slot;
}

static inline BrawlSide brawl_seat_side(int32_t seat)
{
    return seat < BRAWL_SLOTS ? BRAWL_PLAYER : BRAWL_ENEMY;
}

static inline BrawlSide brawl_other_side(BrawlSide side)
{
    return side == BRAWL_PLAYER ? BRAWL_ENEMY : BRAWL_PLAYER;
}

static inline bool brawl_alive(const BrawlFighter *fighter)
{
    return fighter->health > 0;
}

/* At full health, with its kind's element and ability. */
BrawlFighter brawl_fighter(BrawlKind kind, int32_t level);
BrawlFighter brawl_card_fighter(BrawlCard card);

int32_t brawl_attack(const BrawlFighter *fighter);
int32_t brawl_full_health(const BrawlFighter *fighter);

/* Whom a fighter in that seat would attack now, or BRAWL_NOBODY. */
int32_t brawl_battle_target(const BrawlBattle *battle, int32_t seat);

/* The faster acts first. A tie goes to `tie_winner`, and then to the left. */
bool brawl_goes_before(const BrawlBattle *battle, int32_t seat, int32_t other);

/* How many on that side are alive, and how many began the battle. */
int32_t brawl_battle_standing(const BrawlBattle *battle, BrawlSide side);
int32_t brawl_battle_fielded(const BrawlBattle *battle, BrawlSide side);

/* The seat on that side that has dealt the most. */
int32_t brawl_hardest_hitter(const BrawlBattle *battle, BrawlSide side);

/* Chooses the next `beat`. Returns false instead, and sets `result`, when the battle is over. */
bool brawl_battle_plan(BrawlBattle *battle, Random *random);

/* Does what `beat` says. */
void brawl_battle_land(BrawlBattle *battle, GameEvents *events);

/* Plans and lands every beat that is left. Returns how many there were. */
int32_t brawl_battle_play_out(BrawlBattle *battle, Random *random, GameEvents *events);

/* Clears the table for another try at the enemies that are left, who keep their wounds. */
void brawl_battle_rematch(BrawlBattle *battle);
