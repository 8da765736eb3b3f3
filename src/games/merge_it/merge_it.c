#include "game/game.h"
#include "games/merge_it/core.h"
#include "games/merge_it/lobby/lobby.h"
#include "games/merge_it/lobby/progress.h"
#include "games/merge_it/rules/rules.h"
#include "games/merge_it/versus/view/view.h"
#include "games/merge_it/view/pictures.h"
#include "games/merge_it/view/style.h"
#include "games/merge_it/view/view.h"
#include "lang/tr.h"

/* These deal four colours and favour the high ones, so merges soon make more. */
enum { FIRST_DEMO_LEVEL = 6, LAST_DEMO_LEVEL = 8 };

static void demo_setup(GameSetup *setup, const void *levels, Random *random)
{
    int32_t level =
        merge_level_from(levels, random_between(random, FIRST_DEMO_LEVEL, LAST_DEMO_LEVEL));
    if (level != MERGE_NO_LEVEL)
        setup->level = level;
}

static Feat feat(const void *record, const void *levels)
{
    (void)levels;
    const MergeProgress *progress = record;
    return (Feat){TR("Levels won"), progress->levels_won, MERGE_LEVEL_COUNT};
}

static int count_blocks(const MergeBoard *board, int number)
{
    int count = 0;
    for (int cell = 0; cell < MERGE_CELLS; cell++)
        count += board->numbers[cell] == number;
    return count;
}

static void explain_loss(const void *record, const void *levels, Label *cause, Label *ahead)
{
    const MergeState *state = record;
    if (!merge_level_is_lost(state))
        return;
    int target = state->target, halves = count_blocks(&state->board, target - 1);
    int seconds = merge_level(levels, state->level)->seconds;
    /* Translators: "the 7" is the block that bears that number, here and elsewhere. */
    *cause = label_format(tr("Time ran out before you made the %d"), target);
    if (!merge_edition(state).continues)
        *ahead = label_format(tr("Level %d starts again"), state->level);
    else if (merge_board_can_make(&state->board, target))
        *ahead = label_format(tr("The %d is one touch away!"), target);
    else if (halves > 1)
        *ahead =
            /* Translators: as in "two of your 6s". */
            label_format(tr("Bring two of your %ds together, and the %d is made"), target - 1,
                         target);
    else if (halves == 1)
        *ahead =
            label_format(tr("Keep your %d: one more beside it makes the %d"), target - 1, target);
    else
        *ahead = label_format(tr_n("Keep your board, with %d more second",
                                   "Keep your board, with %d more seconds", seconds),
                              seconds);
}

const GameDefinition merge_it_game = {
    .core = &merge_it_core,
    .view = &MERGE_VIEW,
    .match_view = &RACE_VIEW,
    .lobby = &MERGE_LOBBY,
    .progress = &MERGE_PROGRESS,
    .demo_setup = demo_setup,
    .feat = feat,
    .explain_loss = explain_loss,
    .theme = &MERGE_THEME,
    .card = &MERGE_CARD,
    .help = MERGE_HELP,
    .lost = {TR("Time's up!"), NULL, TR("Continue")},
};
