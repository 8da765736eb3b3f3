#include "games/mash_match/view/words.h"

#include <string.h>

#include "games/mash_match/view/potato.h"
#include "lang/tr.h"

static const char *const FLAVOURS[] = {
    /* Translators: this and the next ten name a player's level. %s is any of thirteen places, such
     * as Canyon or Meadow, so pick words that need not agree with it: "%s of Crunch". */
    TR_IN("level name, before any place", "Crispy %s"),
    TR_IN("level name, before any place", "Buttery %s"),
    TR_IN("level name, before any place", "Golden %s"),
    TR_IN("level name, before any place", "Muddy %s"),
    TR_IN("level name, before any place", "Frosty %s"),
    TR_IN("level name, before any place", "Sneaky %s"),
    TR_IN("level name, before any place", "Salty %s"),
    TR_IN("level name, before any place", "Tangled %s"),
    TR_IN("level name, before any place", "Mighty %s"),
    TR_IN("level name, before any place", "Sleepy %s"),
    TR_IN("level name, before any place", "Spicy %s"),
};
static const char *const PLACES[] = {
    TR_IN("place in a level name", "Patch"),  TR_IN("place in a level name", "Canyon"),
    TR_IN("place in a level name", "Cellar"), TR_IN("place in a level name", "Meadow"),
    TR_IN("place in a level name", "Maze"),   TR_IN("place in a level name", "Furrow"),
    TR_IN("place in a level name", "Quarry"), TR_IN("place in a level name", "Burrow"),
    TR_IN("place in a level name", "Ridge"),  TR_IN("place in a level name", "Pantry"),
    TR_IN("place in a level name", "Hollow"), TR_IN("place in a level name", "Acres"),
    TR_IN("place in a level name", "Gulch"),
};

/* The two lengths share no factor, so counting through them together meets every pair. */
_Static_assert(MASH_STOCK_NAMES == COUNT_OF(FLAVOURS) * COUNT_OF(PLACES), "a name for each pair");

static Label stock_name(int index, const char *(*speak)(const char *key))
{
    return label_format(speak(FLAVOURS[index % COUNT_OF(FLAVOURS)]),
                        speak(PLACES[index % COUNT_OF(PLACES)]));
}

Label mash_stock_name(int index)
{
    return stock_name(index, tr_english);
}

Label mash_custom_name(const char *stored)
{
    const char *space = strchr(stored, ' ');
    for (int place = 0; space && place < COUNT_OF(PLACES); place++) {
        if (!string_equal(space + 1, tr_english(PLACES[place])))
            continue;
        for (int index = place; index < MASH_STOCK_NAMES; index += COUNT_OF(PLACES)) {
            if (string_equal(stored, mash_stock_name(index).text))
                return stock_name(index, tr);
        }
    }
    return label_format("%s", stored);
}

Label mash_level_name(const MashState *state)
{
    const char *name = state->play.level.name;
    return state->custom ? mash_custom_name(name) : label_format("%s", tr(name));
}

const char *mash_level_idea(const MashState *state)
{
    const char *idea = state->play.level.idea;
    return state->custom || !idea[0] ? idea : tr(idea);
}

Label mash_level_title(const MashState *state)
{
    if (state->custom)
        return mash_level_name(state);
    if (state->stop)
        /* Translators: a run is a tour of levels, each of which is a stop. About 14 letters. */
        return label_format(tr("Stop %d of %d"), state->stop, MASH_STOPS);
    if (mash_is_bonus(state->number))
        return label_format("%s", tr("Bonus level"));
    return label_format(tr("Level %d"), (int)state->number);
}

Label mash_level_won_text(const MashState *state)
{
    if (state->custom)
        /* Translators: %s is the name of the level that has been beaten. */
        return label_format(tr_in("a level", "%s won!"), mash_level_name(state).text);
    if (state->stop)
        return label_format(tr("Stop %d of %d won!"), state->stop, MASH_STOPS);
    if (mash_is_bonus(state->number))
        return label_format("%s", tr("Bonus level won!"));
    return label_format(tr("Level %d won!"), (int)state->number);
}

const char *mash_world_name(const MashCampaign *campaign, int world)
{
    return tr(campaign->worlds[world - 1].name);
}

Label mash_objective_text(const MashLevel *level)
{
    int amount = level->amount;
    switch (level->objective) {
    case MASH_COLLECT:
        /* Translators: %s is a potato's name, such as Ruby. */
        return label_format(tr_n("Collect %d %s", "Collect %d %s", amount), amount,
                            mash_variety_title(level->variety));
    case MASH_BRING_TREASURE:
        /* Translators: treasure chests, to the bottom row of the board. */
        return label_format(tr_n("Bring %d chest down", "Bring %d chests down", amount), amount);
    case MASH_CLEAR_WEEDS:
        return label_format("%s", tr("Clear all the weeds"));
    default:
        return label_format(tr_n("Score %s point", "Score %s points", level->target),
                            tr_number(level->target).text);
    }
}
