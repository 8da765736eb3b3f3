/* Mash Match on a written-out board (see drawn_board.h).
 *
 * Kinds: g goldie, r rusty, M masher, @ rock, % weed, $ treasure. The background holds 16 each of
 * violet (v), ruby (u), sweetie (s) and slim (l). Marks: - and | baked, + loaded, ! on every
 * masher, * frozen, 2 and 1 the digs that a buried treasure still needs. */
#pragma once

#include "games/mash_match/rules/campaign.h"
#include "games/mash_match/rules/play.h"
#include "games/match3/drawn_board.h"

/* Ready for a move, with 10 moves left and a target that is out of reach. */
MashPlay drawn_play(Drawing drawing);
MashPlay drawn_play_with(Drawing drawing, const char *guest);

/* Swaps, and stops as the first step begins to clear. Refills have played no part yet. */
void play_first_step(MashPlay *play, int from, int to);

/* Goes on as if a move had just come to rest, up to the beginning of the next phase. */
void play_come_to_rest(MashPlay *play);

/* Goes on until the board is ready again, or the level has ended. */
void play_out(MashPlay *play);

/* The worlds that ship, read without a problem. The caller frees them. */
MashCampaign *shipped_campaign(void);
