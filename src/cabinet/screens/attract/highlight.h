/* Finds a demo's best moment. While the title shows, the bot plays a few games unseen, a little at
 * each tick, and the liveliest stretch of them is the one to show. That game is then played
 * again as far as the stretch, in the same way. */
#pragma once

#include "game/host.h"

enum { DEMO_SECONDS = 20 };

typedef struct HighlightSearch HighlightSearch;

/* `game` must outlive it. */
HighlightSearch *highlight_search_create(const Game *game, bool match, uint64_t seed, Rect screen);
void highlight_search_destroy(HighlightSearch *search);

/* It has finished within 7.4 seconds of ticks, and then does nothing. */
void highlight_search_tick(HighlightSearch *search);

/* NULL if there is no search, or it has found nothing playable. */
const Game *highlight_game(const HighlightSearch *search);

/* Starts the host at the best moment so far, with the same bots playing on live. That is the end of
 * the search. */
bool highlight_show(HighlightSearch *search, Host *host, Error *error);
