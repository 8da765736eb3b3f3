/* Where each tile is drawn at any moment of a swap, a fall or a shuffle. */
#pragma once

#include "games/match3/rules/table.h"
#include "games/match3/view/grid.h"

/* When each tile last landed, since its bounce outlasts the fall. Ready when zeroed. */
typedef struct {
    uint32_t at[MATCH3_CELLS];
} Match3Landings;

/* Call it after each step of the rules. */
void match3_note_landings(Match3Landings *landings, const Match3Table *table);

/* Ticks since the motion began, with the frame's `blend`; at most the motion's length. */
float match3_motion_time(const Match3Table *table, float blend);

/* The same from 0 to 1. A motion of no length is over. */
float match3_motion_progress(const Match3Table *table, float blend);

/* The box that the tile of `cell` fills now, squashed if it has just landed. New tiles start above
 * `area`, so clip to it. How a tile vanishes is each game's own business. */
Rect match3_tile_rect(const Match3Table *table, const Match3Landings *landings, Rect area, int cell,
                      float blend);

/* The cell whose tile is passing over another, to be drawn last; or MATCH3_NO_CELL. */
int match3_topmost(const Match3Table *table);
