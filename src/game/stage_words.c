#include "game/stage_words.h"

#include "lang/tr.h"

const char *stage_name(const GameCore *core)
{
    /* Translators: a wave is one of falling kitchenware, and a round one of a card battle. */
    return core->stage == STAGE_WAVE    ? tr("Wave")
           : core->stage == STAGE_ROUND ? tr("Round")
                                        : tr("Level");
}

Label stage_numbered(const GameCore *core, int number)
{
    return label_format(core->stage == STAGE_WAVE    ? tr("Wave %d")
                        : core->stage == STAGE_ROUND ? tr("Round %d")
                                                     : tr("Level %d"),
                        number);
}

Label stage_reached(const GameCore *core, int number)
{
    return label_format(core->stage == STAGE_WAVE    ? tr("You reached Wave %d")
                        : core->stage == STAGE_ROUND ? tr("You reached Round %d")
                                                     : tr("You reached Level %d"),
                        number);
}

Label stage_restarts(const GameCore *core, int number)
{
    return label_format(core->stage == STAGE_WAVE ? tr("Wave %d starts again, with a score of 0.")
                        : core->stage == STAGE_ROUND
                            ? tr("Round %d starts again, with a score of 0.")
                            : tr("Level %d starts again, with a score of 0."),
                        number);
}

Label stage_for_everyone(const GameCore *core, int number)
{
    return label_format(core->stage == STAGE_WAVE    ? tr("Wave %d, the same for all.")
                        : core->stage == STAGE_ROUND ? tr("Round %d, the same for all.")
                                                     : tr("Level %d, the same for all."),
                        number);
}
