/* Seeded games over every level, with a random command on every tick of every animation.
 * MASH_GAMES says how many; `make mash-random-play` plays 10,000. */
#include "testing.h"

#include <stdlib.h>

#include "base/strings.h"
#include "games/mash_match/drawn_play.h"
#include "games/mash_match/rules/rules.h"
#include "games/mash_match/rules/setup.h"
#include "games/match3/rules/groups.h"

enum {
    LEVELS_A_WORLD = MASH_WORLD_LEVELS + 1,
    LONGEST_CASCADE = 120 * TICKS_PER_SECOND,
    /* Three varieties, which no shipped level has, chain for very much longer. */
    LONGEST_WILD_CASCADE = 3600 * TICKS_PER_SECOND,
};

static GameCommand random_command(Random *random)
{
    static const int steps[] = {1, -1, MATCH3_SIDE, -MATCH3_SIDE, 0, 2, 256 + 1};
    int from = random_between(random, -1, MATCH3_CELLS);
    int to = from + steps[random_below(random, COUNT_OF(steps))];
    int verb = random_chance(random, 95) ? MASH_SWAP : random_below(random, MASH_VERB_COUNT + 1);
    return (GameCommand){(uint8_t)verb, (int16_t)from, (int16_t)to};
}

/* Every cell holds a tile that exists, and a ready board has a move and no match. */
static void assert_sound(const MashState *run, const MashCampaign *campaign)
{
    const Match3Board *board = &run->play.table.board;
    for (int cell = 0; cell < MATCH3_CELLS; cell++) {
        int kind = board->tiles[cell].kind;
        assert_in_range(kind, 0, MASH_KIND_COUNT - 1);
        assert_true(kind >= MASH_VARIETIES || match3_has(run->play.level.palette, kind));
    }
    assert_true(MASH_RULES.valid(run, campaign));
    if (run->play.phase == MASH_READY) {
        assert_int_equal(match3_matched(board), 0);
        assert_true(match3_move_count(mash_moves(board)) > 0);
    }
}

static void play_at_random(const GameSetup *setup, const MashCampaign *campaign, int longest)
{
    MashState run = {0};
    assert_true(MASH_RULES.start(&run, setup, campaign));
    Random random = random_seeded(setup->seed, RANDOM_BOT);
    GameEvents events;
    for (int busy = 0; run.stage == MASH_STAGE_PLAY; busy++) {
        int phase = run.play.phase;
        events.count = 0;
        MASH_RULES.step(&run, campaign, random_command(&random), &events);
        if (run.play.phase != phase)
            assert_sound(&run, campaign);
        if (run.play.phase == MASH_READY)
            busy = 0;
        assert_true(busy < longest);
        assert_true(events.count < GAME_EVENTS_CAPACITY);
    }
}

static void every_level_stays_sound(void **state)
{
    (void)state;
    MashCampaign *campaign = shipped_campaign();
    int levels = campaign->world_count * LEVELS_A_WORLD;
    int64_t games = levels;
    const char *asked = getenv("MASH_GAMES");
    assert_true(!asked || string_to_int(asked, 1, INT32_MAX, &games));
    for (int game = 0; game < games; game++) {
        int slot = game % levels;
        GameSetup setup = {
            .seed = (uint32_t)game,
            .level = mash_level_number(slot / LEVELS_A_WORLD + 1, slot % LEVELS_A_WORLD + 1),
            .one_level = true,
        };
        play_at_random(&setup, campaign, LONGEST_CASCADE);
    }
    print_message("%d games played\n", (int)games);
    free(campaign);
}

static MashLevel random_level(Random *random)
{
    MashLevel level = {.moves = 6, .target = MASH_MAX_TARGET};
    level.palette = (uint8_t)random_below(random, 1 << MASH_VARIETIES);
    int crowding = random_between(random, 10, 80);
    for (int cell = 0; cell < MATCH3_CELLS; cell++) {
        int plots = random_chance(random, 95) ? MASH_PLOT_TREASURE : MASH_PLOT_COUNT;
        if (random_chance(random, crowding))
            level.plots[cell] = (uint8_t)random_below(random, plots);
    }
    return level;
}

static void any_level_that_passes_the_check_stays_sound(void **state)
{
    (void)state;
    Random random = random_seeded(1, RANDOM_CABINET);
    for (uint32_t played = 0; played < 60;) {
        MashLevel level = random_level(&random);
        if (mash_level_check(&level).fault != MASH_LEVEL_SOUND)
            continue;
        GameSetup setup = {.seed = played++, .one_level = true};
        mash_setup_put_level(&setup, &level);
        play_at_random(&setup, NULL, LONGEST_WILD_CASCADE);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_stays_sound),
        cmocka_unit_test(any_level_that_passes_the_check_stays_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
