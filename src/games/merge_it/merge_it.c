#include "games/merge_it/merge_it.h"

#include "base/files.h"
#include "base/memory.h"
#include "games/merge_it/level_file.h"
#include "games/merge_it/lobby/lobby.h"
#include "games/merge_it/progress.h"
#include "games/merge_it/rules/rules.h"
#include "games/merge_it/view/pictures.h"
#include "games/merge_it/view/style.h"
#include "games/merge_it/view/view.h"

/* These deal four colours and favour the high ones, so merges soon make more. */
enum { FIRST_DEMO_LEVEL = 6, LAST_DEMO_LEVEL = 8 };

static bool load_levels(const char *folder, LevelSet *set, Problems *problems)
{
    MergeLevels *levels = memory_zeroed(sizeof *levels);
    bool playable = merge_levels_read(path_join(folder, "levels.ini").text, levels, problems);
    *set = (LevelSet){levels, MERGE_LEVEL_COUNT, merge_levels_hash(levels)};
    return playable;
}

static void demo_setup(GameSetup *setup, const void *levels, Random *random)
{
    int32_t level =
        merge_level_from(levels, random_between(random, FIRST_DEMO_LEVEL, LAST_DEMO_LEVEL));
    if (level != MERGE_NO_LEVEL)
        setup->level = level;
}

const GameDefinition merge_it_game = {
    .id = "merge-it",
    .name = "Merge It",
    .stage_name = "Level",
    .rules = &MERGE_RULES,
    .view = &MERGE_VIEW,
    .lobby = &MERGE_LOBBY,
    .progress = &MERGE_PROGRESS,
    .load_levels = load_levels,
    .demo_setup = demo_setup,
    .theme = &MERGE_THEME,
    .card = &MERGE_CARD,
    .help = MERGE_HELP,
    .lost = {"Time's up!", "Merge the biggest numbers first. Another go?", "Retry"},
};
