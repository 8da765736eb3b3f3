#include "games/merge_it/lobby/progress.h"

#include "games/merge_it/rules/rules.h"
#include "lang/tr.h"

enum { MOST_MERGES = 999999999 };

static void progress_fields(void *record, Fields *fields)
{
    MergeProgress *progress = record;
    FIELD(fields, "levels_won", progress->levels_won, 0, MERGE_LEVEL_COUNT);
    FIELD(fields, "highest_block", progress->highest_block, 0, MERGE_HIGHEST_NUMBER);
    FIELD(fields, "merges", progress->merges, 0, MOST_MERGES);
}

static void fold(void *record, const GameOutcome *outcome, bool final, Label *news)
{
    MergeProgress *progress = record;
    progress->levels_won = int_max(progress->levels_won, outcome->reached - !outcome->won);
    if (!final)
        return;
    progress->merges = int_min(progress->merges + outcome->stats[MERGE_STAT_MERGES], MOST_MERGES);
    if (outcome->stats[MERGE_STAT_HIGHEST] > progress->highest_block) {
        progress->highest_block = outcome->stats[MERGE_STAT_HIGHEST];
        *news = label_format(tr("Highest block yet: %d"), progress->highest_block);
    } else if (progress->merges > 1) {
        *news = label_format(tr_n("%s merge in all", "%s merges in all", progress->merges),
                             tr_number(progress->merges).text);
    }
}

const GameProgress MERGE_PROGRESS = {sizeof(MergeProgress), progress_fields, fold};
