#include "games/mash_match/editor/rating.h"

#include "games/mash_match/rules/setup.h"
#include "lang/tr.h"

/* Each is a tick's worth of the bot's thinking, or one phase of the board. */
enum { STEPS_PER_TICK = 120 };

static void begin_game(MashRating *rating)
{
    rating->setup.seed++;
    rating->state = (MashState){0};
    rating->bot = (MashBot){0};
    bool sound = MASH_RULES.start(&rating->state, &rating->setup, NULL);
    REQUIRE(sound);
    mash_bot_start(&rating->bot, BOT_CASUAL, random_seeded(rating->setup.seed, RANDOM_BOT));
}

void mash_rating_start(MashRating *rating, const MashLevel *level)
{
    *rating = (MashRating){.started = true, .setup = {.level = 1, .one_level = true}};
    mash_setup_put_level(&rating->setup, level);
    begin_game(rating);
}

bool mash_rating_is_done(const MashRating *rating)
{
    return rating->played == MASH_RATING_GAMES;
}

void mash_rating_tick(MashRating *rating)
{
    MashPlay *play = &rating->state.play;
    for (int step = 0; step < STEPS_PER_TICK && rating->started && !mash_rating_is_done(rating);
         step++) {
        GameCommand command = mash_bot_think(&rating->bot, &rating->state, NULL);
        if (play->ending != MASH_NOT_ENDED) {
            rating->played++;
            rating->won += play->won;
            rating->points += play->score;
            begin_game(rating);
        } else if (play->phase == MASH_READY) {
            MASH_RULES.step(&rating->state, NULL, command, NULL);
        } else {
            mash_play_advance(play, NULL);
        }
    }
}

const char *mash_rating_word(const MashRating *rating)
{
    const int gentle = 85, fair = 50, tough = 15;
    int percent = rating->won * 100 / MASH_RATING_GAMES;
    return percent >= gentle  ? tr_in("how hard a level is", "Gentle")
           : percent >= fair  ? tr_in("how hard a level is", "Fair")
           : percent >= tough ? tr_in("how hard a level is", "Tough")
                              : tr_in("how hard a level is", "Fiendish");
}
