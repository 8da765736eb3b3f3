#include "games/fry_dodger/lobby/progress.h"

#include "games/fry_dodger/rules/rules.h"
#include "lang/tr.h"

enum { MAX_STATISTIC = 1000000000 };

FrySkinGoal fry_skin_goal(const FryProgress *progress, FrySkin skin)
{
    const FrySkinGoal goals[FRY_SKIN_COUNT] = {
        /* Translators: skins, and what earns each. The two share a line of about 38 letters. */
        [FRY_SKIN_DEFAULT] = {"default", tr("Default Spud"), tr("Always yours"), 0, 0},
        [FRY_SKIN_RED] = {"red", tr("Red Potato"), tr("Survive 60 seconds"), progress->best_seconds,
                          60},
        [FRY_SKIN_SWEET] = {"sweet", tr("Sweet Potato"), tr("50 butters in a run"),
                            progress->best_butter, 50},
        [FRY_SKIN_PURPLE] = {"purple", tr("Purple Potato"), tr("Reach wave 10"),
                             progress->best_wave, 10},
        [FRY_SKIN_FRY] = {"fry", tr("French Fry"), tr("Get fried in the oil"),
                          progress->times_fried, 1},
        [FRY_SKIN_DAPPER] = {"dapper", tr("Dapper Spud"), tr("5,000 points in all"),
                             progress->points, 5000},
        [FRY_SKIN_GOLDEN] = {"golden", tr("Golden Potato"), tr("3 Golden Truffles"),
                             progress->truffles, 3},
    };
    FrySkinGoal goal = goals[skin];
    goal.have = int_min(goal.have, goal.need);
    return goal;
}

bool fry_skin_is_earned(const FryProgress *progress, FrySkin skin)
{
    FrySkinGoal goal = fry_skin_goal(progress, skin);
    return goal.have == goal.need;
}

static void add_to(int32_t *total, int32_t amount)
{
    *total += int_min(amount, MAX_STATISTIC - *total);
}

static void tell_new_skins(const FryProgress *before, const FryProgress *after, Label *news)
{
    Label names = {0};
    int count = 0;
    for (FrySkin skin = 0; skin < FRY_SKIN_COUNT; skin++) {
        if (!fry_skin_is_earned(after, skin) || fry_skin_is_earned(before, skin))
            continue;
        const char *name = fry_skin_goal(after, skin).name;
        names = count++ == 0 ? label_format("%s", name)
                             : label_format(tr_in("a list", "%s, %s"), names.text, name);
    }
    if (count > 0)
        *news = label_format(tr_n("New skin: %s", "New skins: %s", count), names.text);
}

static void fold(void *record, const GameOutcome *outcome, bool final, Label *news)
{
    if (!final)
        return;
    FryProgress *progress = record;
    FryProgress before = *progress;
    int32_t carried = outcome->stats[FRY_STAT_CARRIED];
    if (carried == 0)
        progress->best_score = int_max(progress->best_score, outcome->score);
    progress->best_wave = int_max(progress->best_wave, outcome->reached);
    progress->best_seconds = int_max(progress->best_seconds, outcome->stats[FRY_STAT_SECONDS]);
    progress->best_butter = int_max(progress->best_butter, outcome->stats[FRY_STAT_BUTTER]);
    add_to(&progress->points, outcome->score - carried);
    add_to(&progress->truffles, outcome->stats[FRY_STAT_TRUFFLES]);
    add_to(&progress->times_fried, outcome->stats[FRY_STAT_FRIED]);
    tell_new_skins(&before, progress, news);
}

static void progress_fields(void *record, Fields *fields)
{
    FryProgress *progress = record;
    FIELD(fields, "skin", progress->skin, 0, FRY_SKIN_COUNT - 1);
    FIELD(fields, "wares", progress->wares, 0, UINT32_MAX);
    FIELD(fields, "best_score", progress->best_score, 0, MAX_STATISTIC);
    FIELD(fields, "best_wave", progress->best_wave, 0, FRY_LAST_WAVE);
    FIELD(fields, "best_seconds", progress->best_seconds, 0, MAX_STATISTIC);
    FIELD(fields, "best_butter", progress->best_butter, 0, MAX_STATISTIC);
    FIELD(fields, "points", progress->points, 0, MAX_STATISTIC);
    FIELD(fields, "truffles", progress->truffles, 0, MAX_STATISTIC);
    FIELD(fields, "times_fried", progress->times_fried, 0, MAX_STATISTIC);
}

const GameProgress FRY_PROGRESS = {sizeof(FryProgress), progress_fields, fold};
