#include "games/mash_match/core.h"

#include "base/hash.h"
#include "base/memory.h"
#include "games/mash_match/levels/campaign_files.h"
#include "games/mash_match/rules/rules.h"
#include "games/mash_match/versus/rules/match.h"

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

const GameCore mash_match_core = {
    .id = "mash-match",
    .name = "Mash Match",
    .rules = &MASH_RULES,
    .match = &MASH_MATCH_RULES,
    .load_levels = load_levels,
};
