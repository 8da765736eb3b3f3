#include "games/mermaid_match/rules/rules.h"

#include "games/match3/rules/groups.h"
#include "games/match3/rules/table.h"
#include "games/mermaid_match/rules/bot.h"
#include "games/mermaid_match/rules/play.h"
#include "lang/mark.h"

enum { RULES_VERSION = 1 };

/* A setup's content carries the purse into Try Again. The coins are little-endian. */
enum { AT_HAS_PURSE, AT_SPARE_TILES, AT_COINS, COIN_BYTES = 3 };

static int32_t purse_of(const GameSetup *setup)
{
    int32_t coins = setup->content[AT_HAS_PURSE] ? 0 : MERMAID_STARTING_COINS;
    for (int i = 0; i < COIN_BYTES; i++)
        coins += setup->content[AT_COINS + i] << (8 * i);
    return coins;
}

static bool start(void *memory, const GameSetup *setup, const void *levels)
{
    (void)levels;
    MermaidState *state = memory;
    state->coins = purse_of(setup);
    state->spare_tiles = setup->content[AT_SPARE_TILES];
    if (setup->level < 1 || setup->level > MERMAID_MAX_LEVEL || state->coins > MERMAID_MAX_COINS ||
        state->spare_tiles >= MERMAID_TILES_PER_COIN)
        return false;
    state->level = setup->level;
    state->one_level = setup->one_level;
    state->table.random = random_seeded(setup->seed, RANDOM_GAMEPLAY);
    mermaid_begin_level(state);
    return true;
}

static void retry(const void *memory, GameSetup *setup)
{
    const MermaidState *state = memory;
    Random random = state->table.random;
    setup->seed = random_next(&random);
    setup->level = state->level;
    setup->content[AT_HAS_PURSE] = true;
    setup->content[AT_SPARE_TILES] = state->spare_tiles;
    for (int i = 0; i < COIN_BYTES; i++)
        setup->content[AT_COINS + i] = (uint8_t)(state->coins >> (8 * i));
}

static bool fair(const GameSetup *setup, const void *levels)
{
    (void)levels;
    return setup->level == 1 && purse_of(setup) == MERMAID_STARTING_COINS &&
           setup->content[AT_SPARE_TILES] == 0;
}

static void obey(MermaidState *state, GameCommand command, GameEvents *events)
{
    if (command.verb == MERMAID_SWAP && match3_is_cell(command.a) && match3_is_cell(command.b))
        mermaid_swap(state, (Match3Swap){(uint8_t)command.a, (uint8_t)command.b}, events);
    else if (command.verb == MERMAID_PICK && command.a > 0 && command.a < MERMAID_BOOSTER_COUNT)
        mermaid_pick_booster(state, (MermaidBooster)command.a, events);
    else if (command.verb == MERMAID_STRIKE)
        mermaid_strike(state, command.a, events);
}

static void step(void *memory, const void *levels, GameCommand command, GameEvents *events)
{
    (void)levels;
    MermaidState *state = memory;
    if (state->phase == MERMAID_LOST || state->phase == MERMAID_OVER)
        return;
    bool motion_over = match3_tick(&state->table);
    if (state->phase == MERMAID_READY)
        obey(state, command, events);
    else if (motion_over)
        mermaid_advance(state, events);
}

static GamePhase phase(const void *memory)
{
    const MermaidState *state = memory;
    switch (state->phase) {
    case MERMAID_READY:
        return GAME_READY;
    case MERMAID_BETWEEN:
        return GAME_BREAK;
    case MERMAID_LOST:
        return GAME_LOST;
    case MERMAID_OVER:
        return GAME_OVER;
    default:
        return GAME_BUSY;
    }
}

static void outcome(const void *memory, const void *levels, GameOutcome *result)
{
    (void)levels;
    const MermaidState *state = memory;
    result->score = state->score;
    result->reached = state->level;
    result->won = state->collected >= mermaid_goal(state->level).amount;
    result->lines[0].label = TR_IN("three in a row", "Matches");
    result->lines[0].value = state->score - state->chain_points - state->pearl_points;
    result->lines[1].label = TR_IN("chain reactions", "Chains");
    result->lines[1].value = state->chain_points;
    result->lines[2].label = TR("Pearl beams");
    result->lines[2].value = state->pearl_points;
}

static void state_fields(void *record, Fields *fields)
{
    MermaidState *state = record;
    FIELD(fields, "level", state->level, 1, MERMAID_MAX_LEVEL);
    FIELD(fields, "moves", state->moves, 0, UINT8_MAX);
    FIELD(fields, "coins", state->coins, 0, MERMAID_MAX_COINS);
    FIELD(fields, "collected", state->collected, 0, MERMAID_MAX_COLLECTED);
    FIELD(fields, "score", state->score, 0, MERMAID_MAX_SCORE);
    FIELD(fields, "pearl_points", state->pearl_points, 0, MERMAID_MAX_SCORE);
    FIELD(fields, "chain_points", state->chain_points, 0, MERMAID_MAX_SCORE);
    FIELD(fields, "spare_tiles", state->spare_tiles, 0, MERMAID_TILES_PER_COIN - 1);
    FIELD(fields, "phase", state->phase, 0, MERMAID_PHASE_COUNT - 1);
    FIELD_FLAG(fields, "one_level", state->one_level);
    FIELD(fields, "depth", state->depth, 0, MERMAID_MAX_DEPTH);
    FIELD(fields, "aiming", state->aiming, 0, MERMAID_BOMB);
    FIELD(fields, "boost", state->boost, 0, MERMAID_BOOSTER_COUNT - 1);
    FIELD(fields, "target", state->target, 0, MATCH3_CELLS - 1);
    match3_table_fields(&state->table, fields, MERMAID_KIND_COUNT, MERMAID_SPECIAL_COUNT);
}

static bool phase_valid(const MermaidState *state)
{
    const Match3Table *table = &state->table;
    switch (state->phase) {
    case MERMAID_READY:
        return state->moves > 0 && !match3_matched(&table->board) &&
               match3_move_count(match3_matching_moves(&table->board)) > 0;
    case MERMAID_MISSING:
        return table->motion.type == MATCH3_SWAP;
    case MERMAID_CLEARING:
        return table->motion.clearing != 0;
    default:
        return true;
    }
}

static bool valid(const void *memory, const void *levels)
{
    (void)levels;
    const MermaidState *state = memory;
    const Match3Table *table = &state->table;
    return match3_table_valid(table) && table->palette == (1 << MERMAID_KIND_COUNT) - 1 &&
           !table->board.fixed && state->chain_points + state->pearl_points <= state->score &&
           (!state->aiming || state->phase == MERMAID_READY) && phase_valid(state);
}

const GameRules MERMAID_RULES = {
    .version = RULES_VERSION,
    .state_size = sizeof(MermaidState),
    .verb_count = MERMAID_VERB_COUNT,
    .argument_limit = MATCH3_CELLS,
    .start = start,
    .step = step,
    .phase = phase,
    .outcome = outcome,
    .retry = retry,
    .fair = fair,
    .fields = state_fields,
    .valid = valid,
    .bot = {.size = sizeof(Match3Player), .start = mermaid_bot_start, .think = mermaid_bot_think},
    .scores_regardless_of_skill = true,
};
