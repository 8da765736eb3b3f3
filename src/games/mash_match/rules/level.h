/* One level, as a file or the editor describes it. */
#pragma once

#include "games/mash_match/rules/tiles.h"

enum {
    MASH_NAME_SIZE = 48,
    MASH_IDEA_SIZE = 96,
    MASH_MIN_VARIETIES = 3,
    MASH_MAX_MOVES = 99,
    MASH_MAX_TARGET = 500000,
    MASH_MAX_AMOUNT = 999,
    MASH_WEEDS_TAKE_OVER = 32,
    MASH_MAX_STARS = 3,
};

typedef enum {
    MASH_REACH_SCORE,
    MASH_COLLECT,
    MASH_BRING_TREASURE,
    MASH_CLEAR_WEEDS,
    MASH_OBJECTIVE_COUNT,
} MashObjective;

/* What a cell holds at the start. */
typedef enum {
    MASH_PLOT_POTATO, /* of a random variety, as are frozen, Baked and Loaded ones */
    MASH_PLOT_ROCK,
    MASH_PLOT_FROZEN,
    MASH_PLOT_WEED,
    MASH_PLOT_TREASURE,
    MASH_PLOT_BAKED_ROW,
    MASH_PLOT_BAKED_COLUMN,
    MASH_PLOT_LOADED,
    MASH_PLOT_MASHER,
    MASH_PLOT_VARIETY, /* plus a MashKind: a potato of just that variety */
    MASH_PLOT_COUNT = MASH_PLOT_VARIETY + MASH_VARIETIES,
} MashPlot;

typedef struct {
    char name[MASH_NAME_SIZE];
    char idea[MASH_IDEA_SIZE]; /* one line for the player; may be empty */
    uint8_t palette;           /* a bit for each variety in play */
    uint8_t moves;
    uint32_t target;
    uint8_t objective; /* MashObjective */
    uint8_t variety;   /* the MashKind to collect */
    uint16_t amount;   /* potatoes to collect, or treasures to bring down */
    uint8_t plots[MATCH3_CELLS];
} MashLevel;

/* Why a level cannot be played. */
typedef enum {
    MASH_LEVEL_SOUND,
    MASH_LEVEL_OUT_OF_RANGE,
    MASH_LEVEL_FEW_VARIETIES,
    MASH_LEVEL_STRAY_VARIETY,
    MASH_LEVEL_STANDING_MATCH,
    MASH_LEVEL_TREASURE_ON_TOP,
    MASH_LEVEL_OVERGROWN,
    MASH_LEVEL_NO_ROOM,
    MASH_LEVEL_VARIETY_ABSENT,
    MASH_LEVEL_FEW_TREASURES,
    MASH_LEVEL_NO_WEEDS,
    MASH_LEVEL_FAULT_COUNT,
} MashLevelFault;

typedef struct {
    MashLevelFault fault;
    int cell; /* where in the layout, or MATCH3_NO_CELL */
} MashLevelCheck;

/* Takes any bytes. Only a sound level may be played. */
MashLevelCheck mash_level_check(const MashLevel *level);

/* The fault in words, for an author. */
const char *mash_level_fault_text(MashLevelFault fault);

/* The cells that start as `plot`. */
Match3Set mash_level_plots(const MashLevel *level, MashPlot plot);

/* Sets out the layout, and returns the cells whose variety is still to be dealt. */
Match3Set mash_level_lay_out(const MashLevel *level, Match3Board *board);

/* The score that the second or third star needs; for the first, the target. */
uint32_t mash_level_star_score(const MashLevel *level, int stars);
