#include "games/merge_it/core.h"

#include "base/files.h"
#include "base/memory.h"
#include "games/merge_it/level_file.h"
#include "games/merge_it/rules/rules.h"
#include "games/merge_it/versus/rules/rules.h"

static bool load_levels(const char *folder, LevelSet *set, Problems *problems)
{
    MergeLevels *levels = memory_zeroed(sizeof *levels);
    bool playable = merge_levels_read(path_join(folder, "levels.ini").text, levels, problems);
    *set = (LevelSet){levels, MERGE_LEVEL_COUNT, merge_levels_hash(levels)};
    return playable;
}

const GameCore merge_it_core = {
    .id = "merge-it",
    .name = "Merge It",
    .rules = &MERGE_RULES,
    .match = &RACE_RULES,
    .load_levels = load_levels,
};
