#include "games/spud_brawl/rules/rules.h"

#include "games/spud_brawl/rules/bot.h"
#include "games/spud_brawl/rules/carry.h"
#include "games/spud_brawl/rules/run.h"
#include "games/spud_brawl/rules/saving.h"
#include "lang/mark.h"

static bool start(void *state, const GameSetup *setup, const void *levels)
{
    (void)levels;
    return brawl_run_start(state, setup);
}

static void step(void *state, const void *levels, GameCommand command, GameEvents *events)
{
    (void)levels;
    brawl_run_step(state, command, events);
}

static GamePhase phase(const void *record)
{
    const BrawlState *state = record;
    switch (state->stage) {
    case BRAWL_STAGE_OPENING:
    case BRAWL_STAGE_BATTLE:
    case BRAWL_STAGE_COMBINING:
        return GAME_BUSY;
    case BRAWL_STAGE_BREAK:
        return GAME_BREAK;
    case BRAWL_STAGE_OVER:
        return state->hearts == 0 && brawl_terms(state->rules)->continues ? GAME_LOST : GAME_OVER;
    default:
        return GAME_READY;
    }
}

static void outcome(const void *record, const void *levels, GameOutcome *result)
{
    const BrawlState *state = record;
    (void)levels;
    *result = (GameOutcome){
        .score = state->score,
        .reached = state->round,
        .won = state->battle.result == BRAWL_WON,
        .stars = NO_STARS,
        .lines = {{TR("Battles won"), state->record.wins},
                  {TR("Enemies mashed"), state->record.kills},
                  {TR("Bosses beaten"), state->record.bosses},
                  {TR("Best combo"), state->record.best_combo},
                  {TR("Cards combined"), state->record.combines}},
    };
}

static void retry(const void *state, GameSetup *setup)
{
    brawl_carry_out(state, setup);
}

/* A continue brings a deck of its own, which could be forged. */
static bool fair(const GameSetup *setup, const void *levels)
{
    (void)levels;
    return setup->level == 1 && setup->continues == 0;
}

static bool valid(const void *state, const void *levels)
{
    (void)levels;
    return brawl_state_valid(state);
}

const GameRules BRAWL_RULES = {
    .version = BRAWL_NEWEST_RULES,
    .state_size = sizeof(BrawlState),
    .verb_count = BRAWL_VERB_COUNT,
    .argument_limit = BRAWL_HAND_LIMIT,
    .start = start,
    .step = step,
    .phase = phase,
    .outcome = outcome,
    .retry = retry,
    .fair = fair,
    .fields = brawl_state_fields,
    .valid = valid,
    .bot = {sizeof(BrawlBot), brawl_bot_start, brawl_bot_think},
};
