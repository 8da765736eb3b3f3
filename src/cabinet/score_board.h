/* A game's top tens, side by side, on the cabinet's panels. */
#pragma once

#include "cabinet/screen.h"

/* Rows slide in one by one from `seconds` = 0. */
void score_board_draw(Canvas *canvas, const Stage *stage, int game, Rect area, float seconds);

/* The game's World table, with this cabinet's rows marked. */
void score_board_draw_world(Canvas *canvas, const Stage *stage, int game, Rect area, float seconds);

/* As much of it as fits, on a plate that suits any theme. The player's row, if there is one, is
 * marked and always among them. */
void score_board_draw_world_excerpt(Canvas *canvas, const Stage *stage, int game, ScoreId player,
                                    Rect area, float seconds);

/* "All time", "This week" or "Today". */
const char *score_table_name(ScoreTable table);
