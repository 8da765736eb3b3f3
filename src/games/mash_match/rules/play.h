/* One level being played: the phase loop, from the board sliding in to its popping away. */
#pragma once

#include "game/rules/rules.h"
#include "games/mash_match/rules/events.h"
#include "games/mash_match/rules/level.h"
#include "games/mash_match/rules/step.h"
#include "games/match3/rules/table.h"

enum {
    MASH_POINTS_PER_TILE = 10,
    MASH_DIG_BONUS = 200,
    MASH_TREASURE_BONUS = 500,
    MASH_BUTTER_FULL = 12,
    MASH_MAX_DEPTH = 99,
    MASH_MAX_SCORE = 9999999,
};

/* A phase lasts as long as the table's motion, which is MATCH3_REST unless one is named here. */
typedef enum {
    MASH_ENTERING,      /* the board slides in */
    MASH_READY,         /* since the motion's start */
    MASH_SWAPPING,      /* MATCH3_SWAP, towards a match or a combo */
    MASH_MISSING,       /* MATCH3_SWAP, towards nothing */
    MASH_SWAPPING_BACK, /* MATCH3_SWAP */
    MASH_CHARGING,      /* the cells of `step.zapped` have turned into specials */
    MASH_CLEARING,      /* MATCH3_CLEAR; `step` tells the rest, and may be a MASH ATTACK */
    MASH_FALLING,       /* MATCH3_FALL */
    MASH_SPREADING,     /* the weed at `spread.from` grows over `overgrown` at `spread.to` */
    MASH_SHUFFLING,     /* MATCH3_SHUFFLE */
    MASH_CHEERING,      /* the objective has just been met */
    MASH_LEAVING,       /* the board pops away, or wilts if not `won` */
    MASH_ENDED,         /* since the motion's start */
    MASH_PHASE_COUNT,
} MashPhase;

typedef enum {
    MASH_NOT_ENDED,
    MASH_OUT_OF_MOVES,
    MASH_OVERGROWN, /* the weeds took over */
    MASH_FINISHED,  /* after winning, by the player or a finale */
    MASH_ENDING_COUNT,
} MashEnding;

/* When a won level's spare moves turn into specials. */
typedef enum { MASH_FINALE_NEVER, MASH_FINALE_ON_FINISH, MASH_FINALE_AT_GOAL } MashFinale;

typedef struct {
    MashLevel level;
    uint8_t finale; /* MashFinale. It follows from the setup, and is not saved. */
    bool flat;      /* A potato is one point, however deep the chain. Not saved either. */
    Match3Table table;
    uint8_t phase;  /* MashPhase */
    uint8_t ending; /* MashEnding */
    uint8_t moves;  /* left */
    uint8_t butter;
    bool won;
    bool in_finale;
    uint8_t stars;
    int32_t score;
    int32_t gathered; /* potatoes of the wanted variety, or treasures brought down */

    /* The move in progress. */
    uint8_t depth;
    bool weeds_due; /* no weed has died or spread yet */
    bool attacked;  /* the meter stays empty until the attack's own chain ends */
    MashStep step;
    Match3Swap spread;
    uint8_t overgrown; /* the MashKind that the weed replaced */

    /* The breakdown: these four add up to the score. */
    int32_t match_points; /* from first steps */
    int32_t chain_points; /* from later ones */
    int32_t treasure_points;
    int32_t finale_points;
    uint8_t best_depth;
} MashPlay;

/* `level` is sound. */
void mash_play_start(MashPlay *play, const MashLevel *level, MashFinale finale, Random random);

/* The level is won, and the player chooses between playing on and finishing. */
bool mash_play_offers_finish(const MashPlay *play);

/* Each is ignored unless the board is ready and allows it. */
void mash_play_swap(MashPlay *play, Match3Swap swap, GameEvents *events);
void mash_play_finish(MashPlay *play, GameEvents *events);

/* Ends the phase now and begins the next. A bot calls it to look ahead without waiting. */
void mash_play_advance(MashPlay *play, GameEvents *events);

/* What the objective still lacks: points, potatoes, treasures or weeds. 0 once it is met. */
int32_t mash_play_lacking(const MashPlay *play);
