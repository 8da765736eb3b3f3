#include "games/mash_match/mash_match.h"

#include "base/hash.h"
#include "base/memory.h"
#include "games/mash_match/campaign_files.h"
#include "games/mash_match/extras.h"
#include "games/mash_match/level_file.h"
#include "games/mash_match/level_writer.h"
#include "games/mash_match/lobby/lobby.h"
#include "games/mash_match/progress.h"
#include "games/mash_match/view/help.h"
#include "games/mash_match/view/mascot.h"
#include "games/mash_match/view/style.h"
#include "games/mash_match/view/view.h"

/* Names and ideas are left out: rewording a level must not spoil its replays. */
static uint64_t hash_level(uint64_t hash, const MashLevel *level)
{
    const int64_t meaning[] = {level->palette,   level->moves,   level->target,
                               level->objective, level->variety, level->amount};
    for (int i = 0; i < COUNT_OF(meaning); i++)
        hash = hash_int(hash, meaning[i]);
    return hash_bytes(hash, level->plots, sizeof level->plots);
}

static bool load_levels(const char *folder, LevelSet *levels, Problems *problems)
{
    MashCampaign *campaign = memory_zeroed(sizeof *campaign);
    bool playable = mash_campaign_read(folder, campaign, problems);
    *levels = (LevelSet){campaign, campaign->world_count * MASH_WORLD_LEVELS, HASH_START};
    for (int slot = 0; slot < MASH_SLOTS; slot++)
        levels->hash = hash_level(levels->hash, &campaign->levels[slot]);
    return playable;
}

static bool import_level(const char *path, ShelfLevel *shelved, Problems *problems)
{
    MashLevel level;
    if (!mash_level_read_file(path, &level, problems))
        return false;
    mash_level_shelve(&level, shelved);
    return true;
}

/* An early level of any world: they have room for long chains, and differ in scenery. */
static void demo_setup(GameSetup *setup, const void *levels, Random *random)
{
    const int early_levels = 3;
    const MashCampaign *campaign = levels;
    int world = random_between(random, 1, campaign->world_count);
    int number = mash_level_number(world, random_between(random, 1, early_levels));
    setup->level = mash_campaign_level(campaign, number) ? number : mash_campaign_next(campaign, 0);
}

static void fold(void *record, const GameOutcome *outcome, bool final, Label *news)
{
    (void) final;
    MashProgress *progress = record;
    const MashProgress before = *progress;
    mash_progress_fold(progress, outcome);
    for (int outfit = 1; outfit <= MASH_OUTFITS; outfit++) {
        if (mash_progress_has_outfit(progress, outfit) &&
            !mash_progress_has_outfit(&before, outfit))
            *news = label_format("New in the wardrobe: %s", mash_outfit_name(outfit));
    }
}

static const GameProgress PROGRESS = {sizeof(MashProgress), mash_progress_fields, fold};

const GameDefinition mash_match_game = {
    .id = "mash-match",
    .name = "Mash Match",
    .stage_name = "Level",
    .rules = &MASH_RULES,
    .view = &MASH_VIEW,
    .lobby = &MASH_LOBBY,
    .progress = &PROGRESS,
    .extras = &MASH_EXTRAS,
    .load_levels = load_levels,
    .import_level = import_level,
    .demo_setup = demo_setup,
    .theme = &MASH_THEME,
    .card = &MASH_CARD,
    .help = MASH_HELP,
    .lost = {"Oh, spuds!", "The potatoes have wilted. Give that level another go?", "Retry"},
};
