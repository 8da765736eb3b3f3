/* How the grid's blocks stand at a moment, worked out from the state alone. Drawing and picking
 * both start here, so a touch means what is seen. */
#pragma once

#include "games/merge_it/rules/state.h"
#include "games/merge_it/view/jelly.h"

/* In the world, where a cell is 1 wide and the middle of the grid is the origin. */
Vec3 merge_block_position(int cell, float lift);

/* In ticks, for a wave that crosses the grid from its bottom left. */
float merge_ripple_delay(int cell);

/* `blend` is how far the frame is into the next tick. */
void merge_pose_blocks(const MergeState *state, float blend, Jelly blocks[MERGE_CELLS]);

/* `blocks` has one for each cell, and then any that have left the board. */
void merge_draw_blocks(Canvas *canvas, const Camera *camera, const Jelly *blocks, int count);

/* The two halves of a merge, for t in 0..1: a block sliding into another, and the one they make. */
Jelly merge_pose_absorbed(int number, Vec3 from, Vec3 to, float t);
void merge_pose_made(Jelly *jelly, float t);
