/* A game of Mermaid Match, and the numbers that it is played by. */
#pragma once

#include "games/match3/rules/table.h"

typedef enum {
    MERMAID_STARFISH,
    MERMAID_SEAHORSE,
    MERMAID_TURTLE,
    MERMAID_OCTOPUS,
    MERMAID_GEM,
    MERMAID_KIND_COUNT,
} MermaidKind;

typedef enum { MERMAID_PLAIN, MERMAID_PEARL, MERMAID_SPECIAL_COUNT } MermaidSpecial;

typedef enum {
    MERMAID_NO_BOOSTER,
    MERMAID_ANCHOR,
    MERMAID_BOMB,
    MERMAID_WHEEL,
    MERMAID_BOOSTER_COUNT,
} MermaidBooster;

/* A phase lasts as long as the table's motion, which is MATCH3_REST unless one is named here. */
typedef enum {
    MERMAID_ENTERING,      /* a fresh board arrives */
    MERMAID_READY,         /* for a swap, or for a target while `aiming` */
    MERMAID_SWAPPING,      /* MATCH3_SWAP, towards a match */
    MERMAID_MISSING,       /* MATCH3_SWAP, towards nothing */
    MERMAID_SWAPPING_BACK, /* MATCH3_SWAP */
    MERMAID_CLEARING,      /* MATCH3_CLEAR; each pearl among the tiles fires along its row */
    MERMAID_FALLING,       /* MATCH3_FALL */
    MERMAID_SHUFFLING,     /* MATCH3_SHUFFLE */
    MERMAID_CELEBRATING,   /* the target is met, and the shell has paid */
    MERMAID_BETWEEN,       /* one tick between two levels */
    MERMAID_LOST,
    MERMAID_OVER, /* the one level that was asked for is won */
    MERMAID_PHASE_COUNT,
} MermaidPhase;

enum {
    MERMAID_STARTING_COINS = 120,
    MERMAID_LEVEL_COINS = 35,
    MERMAID_TILES_PER_COIN = 4,
    MERMAID_POINTS_PER_TILE = 10,
    MERMAID_PEARL_GROUP = 4,
    MERMAID_BOMB_REACH = 1,
    /* No game gets near these; they keep a loaded one from overflowing. */
    MERMAID_MAX_COINS = 999999,
    MERMAID_MAX_SCORE = 999999999,
    MERMAID_MAX_LEVEL = 99999,
    MERMAID_MAX_COLLECTED = 9999,
    MERMAID_MAX_DEPTH = 99,
};

typedef struct {
    Match3Table table;
    uint8_t phase; /* MermaidPhase */
    bool one_level;
    int32_t level; /* from 1, and counting on when the three levels repeat */
    int32_t moves;
    int32_t collected;
    int32_t score;
    int32_t pearl_points; /* the part of the score from tiles that only a beam cleared */
    int32_t chain_points; /* the part of the rest that came after a chain's first step */
    int32_t coins;
    uint8_t spare_tiles; /* cleared, and not yet paid for */
    uint8_t depth;
    uint8_t aiming; /* the MermaidBooster that is paid for and waits for a target */
    uint8_t boost;  /* the MermaidBooster that caused this clear or shuffle */
    uint8_t target; /* the cell that it was aimed at */
} MermaidState;

typedef struct {
    int32_t moves;
    int32_t amount;
    MermaidKind kind;
} MermaidGoal;

MermaidGoal mermaid_goal(int32_t level);
int32_t mermaid_booster_cost(MermaidBooster booster);

/* The cells that an anchor or a bomb clears. */
Match3Set mermaid_booster_cells(MermaidBooster booster, int target);

const char *mermaid_kind_name(MermaidKind kind);
