/* Where blocks are on the way to their cells. A merge changes the board at once and this trails
 * behind it, so that a fall can be interrupted by the next merge, or saved half way. */
#pragma once

#include "game/rules/rules.h"
#include "games/merge_it/rules/board.h"

enum {
    MERGE_ROW_HEIGHT = 1000, /* The unit of lifts and speeds. */
    MERGE_MOST_LIFT = 30 * MERGE_ROW_HEIGHT,
    MERGE_TOP_SPEED = 300,
    MERGE_SLIDE_TICKS = 8, /* A group slides together before anything falls into its place. */
    MERGE_LONG_AGO = 60,
};

typedef struct {
    int16_t lift;  /* Above its cell. */
    int16_t speed; /* Downward, each tick. */
    uint8_t wait;  /* Ticks until it starts to fall. */
    /* Ticks since each of these, up to MERGE_LONG_AGO. */
    uint8_t since_made, since_landed, since_poked;
} MergeMotion;

/* Lifts every block above the grid, to rain in. */
void merge_motion_pour(MergeMotion motions[MERGE_CELLS]);

/* Follows merge_board_merge(), given its `drops`: no block moves, but each gets its new cell. */
void merge_motion_drop(MergeMotion motions[MERGE_CELLS], const uint8_t drops[MERGE_CELLS]);

void merge_motion_tick(MergeMotion motions[MERGE_CELLS], GameEvents *events);

bool merge_motion_at_rest(const MergeMotion motions[MERGE_CELLS]);
