#include "game/stage_words.h"

#include "lang/tr.h"

static const struct {
    const char *name, *numbered, *reached, *restarts, *for_everyone;
} WORDS[] = {
    [STAGE_LEVEL] = {TR("Level"), TR("Level %d"), TR("You reached Level %d"),
                     TR("Level %d starts again, with a score of 0."),
                     TR("Level %d, the same for all.")},
    /* Translators: a wave is one of falling kitchenware. */
    [STAGE_WAVE] = {TR("Wave"), TR("Wave %d"), TR("You reached Wave %d"),
                    TR("Wave %d starts again, with a score of 0."),
                    TR("Wave %d, the same for all.")},
    /* Translators: a round is one of a card battle. */
    [STAGE_ROUND] = {TR("Round"), TR("Round %d"), TR("You reached Round %d"),
                     TR("Round %d starts again, with a score of 0."),
                     TR("Round %d, the same for all.")},
};

const char *stage_name(const GameCore *core)
{
    return tr(WORDS[core->stage].name);
}

Label stage_numbered(const GameCore *core, int number)
{
    return label_format(tr(WORDS[core->stage].numbered), number);
}

Label stage_reached(const GameCore *core, int number)
{
    return label_format(tr(WORDS[core->stage].reached), number);
}

Label stage_restarts(const GameCore *core, int number)
{
    return label_format(tr(WORDS[core->stage].restarts), number);
}

Label stage_for_everyone(const GameCore *core, int number)
{
    return label_format(tr(WORDS[core->stage].for_everyone), number);
}
