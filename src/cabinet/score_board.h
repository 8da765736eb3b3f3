/* A game's top tens, side by side, on the cabinet's panels. */
#pragma once

#include "cabinet/screen.h"

/* Rows slide in one by one from `seconds` = 0. */
void score_board_draw(Canvas *canvas, const Stage *stage, int game, Rect area, float seconds);

/* "All time", "This week" or "Today". */
const char *score_table_name(ScoreTable table);
