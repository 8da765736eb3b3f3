#include "games/spud_brawl/lobby/progress.h"

#include "games/spud_brawl/rules/rounds.h"
#include "lang/tr.h"

static void progress_fields(void *record, Fields *fields)
{
    BrawlProgress *progress = record;
    FIELD(fields, "best_round", progress->best_round, 0, BRAWL_LAST_ROUND);
    FIELD(fields, "wares", progress->wares, 0, UINT32_MAX);
}

static void fold(void *record, const GameOutcome *outcome, bool final, Label *news)
{
    BrawlProgress *progress = record;
    if (!final || outcome->reached <= progress->best_round)
        return;
    if (progress->best_round > 0)
        *news = label_format(tr("Furthest yet: round %d"), outcome->reached);
    progress->best_round = outcome->reached;
}

const GameProgress BRAWL_PROGRESS = {sizeof(BrawlProgress), progress_fields, fold};
