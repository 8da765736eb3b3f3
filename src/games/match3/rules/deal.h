/* Dealing and shuffling. Both leave a board with no match and at least one move. */
#pragma once

#include "games/match3/rules/table.h"

/* One of the palette's colours, each as likely. */
uint8_t match3_draw_colour(Random *random, uint8_t palette);

/* Four of `cells` that can hold a move: three in a line and one beside them. Empty if none can. */
Match3Set match3_room_for_move(Match3Set cells);

/* Gives `cells` new colours and leaves their specials. Fails, changing no tile, if the loose ones
 * among them have no room for a move. */
bool match3_deal(Match3Table *table, Match3Set cells);

/* Begins a MATCH3_SHUFFLE of the same tiles among `cells`, which are loose. If no order of them
 * will do they are dealt afresh; this fails only when that does. */
bool match3_begin_shuffle(Match3Table *table, Match3Set cells);
