/* A grid in play: what a player picks on it, how it is drawn, and what scripts are told of it. */
#pragma once

#include "games/merge_it/view/effects.h"

typedef struct {
    int cursor;
    bool teaching; /* Until the first merge, a hand or a stick shows how one is made. */
    MergeEffects effects;
} MergeGrid;

void merge_grid_open(MergeGrid *grid);

/* Declares the widget `board`. Returns a touch or a press of a block, or NO_COMMAND. Here and
 * below, the scene's state is a MergeState. */
GameCommand merge_grid_control(MergeGrid *grid, const Scene *scene, const MergeStage *stage);

/* The blocks and the cursor, without the effects' particles and floaters. */
void merge_grid_draw(const MergeGrid *grid, const Scene *scene, const MergeStage *stage,
                     Canvas *canvas);

/* The middle of a cell's front, with its block at rest. */
Vec2 merge_grid_spot(const MergeStage *stage, int cell);

/* Adds its cells to those already in `board`. */
void merge_grid_report(const MergeState *state, const MergeStage *stage, BoardReport *board);
