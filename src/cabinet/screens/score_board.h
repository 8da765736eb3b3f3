/* A game's top tens, side by side, on the cabinet's panels. They need the `dialog` and `award`
 * atlases. */
#pragma once

#include "cabinet/stage/screen.h"

/* For nine-slicing the rows of the `dialog` atlas. */
#define SCORE_ROW_CORNER 14.0f

/* Rows slide in one by one from `seconds` = 0. */
void score_board_draw(Canvas *canvas, const Stage *stage, int game, Rect area, float seconds);

/* The all-time table of an earlier version of its rules. */
void score_board_draw_earlier(Canvas *canvas, const Stage *stage, int game, int rules, Rect area,
                              float seconds);

/* The game's World table, with this cabinet's rows marked. */
void score_board_draw_world(Canvas *canvas, const Stage *stage, int game, Rect area, float seconds);

/* As much of it as fits, on a plate that suits any theme. The player's row, if there is one, is
 * marked and always among them. */
void score_board_draw_world_excerpt(Canvas *canvas, const Stage *stage, int game, ScoreId player,
                                    Rect area, float seconds);

/* A rank in text of that size, on a medal for the first three. */
void score_board_draw_rank(Canvas *canvas, Rect box, int rank, float size);

/* Initials, or a quiet word for SCORE_NO_NAME. */
void score_board_draw_name(Canvas *canvas, const TextStyle *style, Rect box, const char *initials);

/* The same for whoever is first, where there is more room. */
const char *champion_name(const char *initials);
