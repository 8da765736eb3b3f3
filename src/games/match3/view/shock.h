/* Shock waves that run out through the tiles. Only a ring of them moves at once, so a wave is far
 * less to paint than a shake of the whole board. */
#pragma once

#include "game/view.h"
#include "games/match3/view/grid.h"

enum { MATCH3_SHOCKS = 4 };

typedef enum { MATCH3_TREMOR, MATCH3_BLAST, MATCH3_QUAKE } Match3Force;

typedef struct {
    Match3Force force;
    int cell;
    int ticks_left;
} Match3Shock;

/* Ready when zeroed. */
typedef struct {
    Match3Shock waves[MATCH3_SHOCKS];
} Match3Shocks;

/* Takes the place of the wave that is nearest its end. Where shaking is off, it does nothing. */
void match3_shock(Match3Shocks *shocks, const Scene *scene, int cell, Match3Force force);
void match3_shocks_tick(Match3Shocks *shocks);

/* How far the tile of `cell` is thrown just now. */
Vec2 match3_shock_offset(const Match3Shocks *shocks, Rect area, int cell, float blend);
