/* Levels, music and scripts. */
#include <string.h>

#include "audio/bank.h"
#include "audio/tune_length.h"
#include "config/encoding.h"
#include "fuzz/fuzz.h"
#include "games/mash_match/levels/campaign_files.h"
#include "games/mash_match/levels/level_file.h"
#include "games/merge_it/level_file.h"
#include "platform/script/reader.h"

/* It is refused with a cause, or comes back from the shelf as it went. */
READER(mash_level)
{
    Problems *problems = fuzz_problems();
    MashLevel level, again;
    if (!mash_level_read_memory("level.ini", input.bytes, input.size, &level, problems)) {
        REQUIRE(problems->count > 0 && fuzz_names_file(problems->lines[0], "level.ini"));
        return;
    }
    ShelfLevel shelved = {0};
    mash_level_shelve(&level, &shelved);
    REQUIRE(problems->count == 0 && mash_level_unshelve(&shelved, &again));
    REQUIRE(again.moves == level.moves && again.target == level.target);
    REQUIRE(memcmp(again.plots, level.plots, sizeof level.plots) == 0);
}

/* A world that has no levels. Whatever its file says, it has a name to show and a backdrop. */
READER(mash_world)
{
    static MashCampaign campaign;
    MashWorld *world = memset(campaign.worlds, 0, sizeof *world);
    fuzz_file("world-1/world.ini", input.bytes, input.size);
    REQUIRE(!mash_campaign_read(".", &campaign, fuzz_problems()));
    REQUIRE(world->scene < MASH_SCENE_COUNT);
    REQUIRE(encoding_is_printable(world->name, strlen(world->name)));
}

READER(merge_levels)
{
    Problems *problems = fuzz_problems();
    MergeLevels levels;
    merge_levels_read(fuzz_file("levels.ini", input.bytes, input.size), &levels, problems);
    for (const MergeLevel *level = levels.list; level < levels.list + MERGE_LEVEL_COUNT; level++) {
        REQUIRE(level->target > 0 || problems->count > 0);
        for (int i = 0; i < MERGE_HIGHEST_NUMBER; i++)
            REQUIRE(level->weights[i] == 0 || i + 1 < level->target);
    }
    merge_levels_hash(&levels);
}

/* The bytes are read as instruments, as cues and as a tune, over the cabinet's own bank. */
READER(music)
{
    static Bank cabinets;
    Error error;
    if (cabinets.instrument_count == 0) {
        Path path = path_join(path_data_dir().text, "cabinet/sound/instruments.txt");
        REQUIRE(bank_read_instruments(&cabinets, path.text, &error));
    }
    const char *path = fuzz_file("music.txt", input.bytes, input.size);
    Bank bank = {.fallback = &cabinets};
    REQUIRE(bank_read_instruments(&bank, path, &error) || fuzz_names_file(error.text, path));
    REQUIRE(bank_read_cues(&bank, path, &error) || fuzz_names_file(error.text, path));
    if (bank_read_tune(&bank, "tune", path, &error))
        REQUIRE(tune_seconds(bank_tune(&bank, "tune")) > 0);
    else
        REQUIRE(fuzz_names_file(error.text, path));
    bank_free(&bank);
}

READER(script)
{
    ScriptReader reader = {.file = fmemopen(input.text, input.size, "r")};
    ScriptStep step;
    ScriptRead read;
    while ((read = script_read(&reader, &step)) == SCRIPT_STEP) {
        REQUIRE(step.verb < VERB_COUNT && step.role < ROLE_COUNT && step.ticks >= 0);
        REQUIRE(step.finger >= 0 && step.finger < SCRIPT_FINGERS);
    }
    REQUIRE(read == SCRIPT_END || (reader.cause[0] && reader.line > 0));
    fclose(reader.file);
}
