/* The casual bot plays a level many times, a little at each tick, to say how hard it is. */
#pragma once

#include "games/mash_match/rules/bot.h"
#include "games/mash_match/rules/rules.h"

enum { MASH_RATING_GAMES = 40 };

/* Zeroed, nothing has been rated. */
typedef struct {
    bool started;
    int played, won;
    int64_t points;
    GameSetup setup;
    MashState state;
    MashBot bot;
} MashRating;

/* `level` is sound. The same level always gets the same rating. */
void mash_rating_start(MashRating *rating, const MashLevel *level);
void mash_rating_tick(MashRating *rating);
bool mash_rating_is_done(const MashRating *rating);

/* "Gentle", "Fair", "Tough" or "Fiendish", once it is done. */
const char *mash_rating_word(const MashRating *rating);
