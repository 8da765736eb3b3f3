#include "games/mash_match/rules/rules.h"

#include "game/rules/fields.h"
#include "games/mash_match/rules/bot.h"
#include "games/mash_match/rules/play_fields.h"
#include "games/mash_match/rules/setup.h"
#include "games/match3/rules/table.h"
#include "lang/mark.h"

enum { RULES_VERSION = 2 };

enum { MASH_MAX_RUN_SCORE = 999999999 };

typedef struct {
    bool finale;
    bool arcade; /* The arcade run is the ranked game, and a continue keeps the score. */
} Version;

static const Version *version_of(int rules)
{
    static const Version versions[RULES_VERSION] = {{0}, {.finale = true, .arcade = true}};
    return &versions[(rules >= 1 && rules <= RULES_VERSION ? rules : RULES_VERSION) - 1];
}

/* The fields of a MashState, and the checks on a loaded one. */

static void mash_state_fields(void *record, Fields *fields)
{
    MashState *state = record;
    FIELD(fields, "level", state->number, 1, MASH_BONUS_BASE + MASH_MAX_WORLDS);
    FIELD(fields, "stage", state->stage, 0, MASH_STAGE_COUNT - 1);
    FIELD(fields, "skin", state->skin, 0, MASH_OUTFITS);
    FIELD_FLAG(fields, "one_level", state->one_level);
    FIELD_FLAG(fields, "custom", state->custom);
    FIELD(fields, "earlier_score", state->earlier_score, 0, MASH_MAX_RUN_SCORE);
    FIELD(fields, "best_score", state->best_score, 0, MASH_MAX_SCORE);
    FIELD(fields, "best_winning_score", state->best_winning_score, 0, MASH_MAX_SCORE);
    FIELD(fields, "best_stars", state->best_stars, 0, MASH_MAX_STARS);
    FIELD_ARRAY(fields, "stars_held", state->stars.by_slot, 0, MASH_MAX_STARS);
    mash_play_fields(&state->play, fields);
    if (version_of(state->rules)->arcade)
        FIELD(fields, "stop", state->stop, 0, MASH_STOPS);
    if (version_of(state->rules)->finale) {
        FIELD_FLAG(fields, "in_finale", state->play.in_finale);
        FIELD(fields, "finale_points", state->play.finale_points, 0, MASH_MAX_SCORE);
    }
}

static bool mash_state_valid(const void *record, const void *levels)
{
    const MashState *state = record;
    if (mash_slot(state->number) == MASH_NO_SLOT || (!levels && !state->custom) ||
        (state->custom && state->stop))
        return false;
    return mash_play_valid(&state->play);
}

/* A run, from its start to its outcome. */

static bool opens_arcade_run(const GameSetup *setup, const MashStart *from)
{
    return setup->level == 1 && !from->from_levels && from->stop == 0;
}

/* False for what no lobby and no continue would ask. */
static bool take_start(MashState *state, const GameSetup *setup, const MashCampaign *campaign)
{
    MashStart from;
    if (!campaign || !mash_setup_get_start(setup, &from))
        return false;
    state->stars = from.stars;
    state->number = setup->level;
    if (!version_of(state->rules)->arcade || setup->one_level)
        return true;
    state->stop = from.stop;
    if (opens_arcade_run(setup, &from)) {
        state->stop = 1;
        state->number = mash_campaign_next(campaign, 0);
    }
    state->best_score = from.best_score;
    if (setup->carried < from.best_score * mash_multiplier(state) ||
        setup->carried > MASH_MAX_RUN_SCORE)
        return false;
    state->earlier_score = setup->carried - from.best_score * mash_multiplier(state);
    return true;
}

static MashFinale finale_of(const MashState *state)
{
    if (!version_of(state->rules)->finale)
        return MASH_FINALE_NEVER;
    return state->stop ? MASH_FINALE_AT_GOAL : MASH_FINALE_ON_FINISH;
}

static bool start(void *memory, const GameSetup *setup, const void *levels)
{
    MashState *state = memory;
    MashLevel level;
    if (setup->skin < 0 || setup->skin > MASH_OUTFITS)
        return false;
    state->rules = (uint8_t)setup->rules;
    state->skin = (uint8_t)setup->skin;
    state->one_level = setup->one_level;
    state->custom = mash_setup_get_level(setup, &level);
    if (state->custom) {
        /* A level of one's own can pay anything, so it must not pass for a ranked run. */
        if (!setup->one_level)
            return false;
        state->number = 1;
    } else if (take_start(state, setup, levels) && mash_campaign_level(levels, state->number)) {
        level = *mash_campaign_level(levels, state->number);
    } else {
        return false;
    }
    if (state->stop && setup->continues > 0)
        level.moves = (uint8_t)int_min(level.moves + MASH_CONTINUE_MOVES, MASH_MAX_MOVES);
    mash_play_start(&state->play, &level, finale_of(state),
                    random_seeded(setup->seed, RANDOM_GAMEPLAY));
    return true;
}

int mash_multiplier(const MashState *state)
{
    return int_max(state->stop, 1);
}

int32_t mash_run_score(const MashState *state)
{
    return state->earlier_score + state->best_score * mash_multiplier(state);
}

int mash_run_next(const MashState *state, const MashCampaign *campaign)
{
    if (state->custom)
        return MASH_NO_LEVEL;
    if (state->stop) {
        Random random = state->play.table.random;
        return mash_tour_level(campaign, state->stop + 1, &random);
    }
    int next = mash_campaign_next(campaign, state->number);
    /* A run that began inside a locked world, as practice may, meets no gate until the next. */
    bool same_world = mash_world_of(next) == mash_world_of(state->number);
    return same_world || mash_campaign_is_open(campaign, &state->stars, next) ? next
                                                                              : MASH_NO_LEVEL;
}

/* The arcade run is no way round the campaign's gates, nor are a continue's extra moves. */
static bool counts_for_campaign(const MashState *state, const MashCampaign *campaign)
{
    if (!state->stop)
        return !state->custom;
    return mash_campaign_is_open(campaign, &state->stars, state->number) &&
           state->play.level.moves == mash_campaign_level(campaign, state->number)->moves;
}

/* `level` is a copy because it may be the one that the play holds. */
static void begin_level(MashState *state, MashLevel level)
{
    mash_play_start(&state->play, &level, finale_of(state), state->play.table.random);
    state->stage = MASH_STAGE_PLAY;
}

static void go_on(MashState *state, const MashCampaign *campaign)
{
    int next = mash_run_next(state, campaign);
    if (next == MASH_NO_LEVEL) {
        state->stage = MASH_STAGE_OVER;
        return;
    }
    state->earlier_score = int_min(mash_run_score(state), MASH_MAX_RUN_SCORE);
    state->best_score = 0;
    state->best_winning_score = 0;
    state->best_stars = 0;
    state->number = next;
    if (state->stop)
        state->stop++;
    begin_level(state, *mash_campaign_level(campaign, next));
}

static void keep_best(MashState *state, const MashCampaign *campaign, GameEvents *events)
{
    const MashPlay *play = &state->play;
    state->best_score = int_max(state->best_score, play->score);
    if (!play->won)
        return;
    state->best_winning_score = int_max(state->best_winning_score, play->score);
    if (events && (play->stars > state->best_stars || play->phase == MASH_ENDED))
        events->milestone = true;
    state->best_stars = (uint8_t)int_max(state->best_stars, play->stars);
    uint8_t *held = &state->stars.by_slot[mash_slot(state->number)];
    if (!state->stop || counts_for_campaign(state, campaign))
        *held = (uint8_t)int_max(*held, play->stars);
}

static void end_level(MashState *state, GameEvents *events)
{
    if (state->best_stars == 0) {
        state->stage = MASH_STAGE_LOST;
    } else if (state->one_level) {
        state->stage = MASH_STAGE_OVER;
    } else {
        state->stage = MASH_STAGE_RESULT;
        mash_emit(events, (MashEvent){.kind = MASH_EVENT_RESULT});
    }
}

static void step_play(MashState *state, const MashCampaign *campaign, GameCommand command,
                      GameEvents *events)
{
    MashPlay *play = &state->play;
    bool motion_over = match3_tick(&play->table);
    if (play->phase != MASH_READY) {
        if (motion_over)
            mash_play_advance(play, events);
    } else if (command.verb == MASH_SWAP) {
        if (match3_is_cell(command.a) && match3_is_cell(command.b))
            mash_play_swap(play, (Match3Swap){(uint8_t)command.a, (uint8_t)command.b}, events);
    } else if (command.verb == MASH_FINISH) {
        mash_play_finish(play, events);
    }
    keep_best(state, campaign, events);
    if (play->phase == MASH_ENDED)
        end_level(state, events);
}

static void step_result(MashState *state, const MashCampaign *campaign, GameCommand command)
{
    match3_tick(&state->play.table);
    if (command.verb == MASH_NEXT)
        go_on(state, campaign);
    else if (command.verb == MASH_AGAIN && !state->stop)
        begin_level(state, state->play.level);
    else if (command.verb == MASH_STOP)
        state->stage = MASH_STAGE_OVER;
}

static void step(void *memory, const void *levels, GameCommand command, GameEvents *events)
{
    MashState *state = memory;
    if (state->stage == MASH_STAGE_PLAY)
        step_play(state, levels, command, events);
    else if (state->stage == MASH_STAGE_RESULT)
        step_result(state, levels, command);
}

static GamePhase phase(const void *memory)
{
    const MashState *state = memory;
    switch (state->stage) {
    case MASH_STAGE_PLAY:
        return state->play.phase == MASH_READY ? GAME_READY : GAME_BUSY;
    case MASH_STAGE_RESULT:
        return GAME_BREAK;
    case MASH_STAGE_LOST:
        return GAME_LOST;
    default:
        return GAME_OVER;
    }
}

static void add_line(GameOutcome *outcome, int *count, const char *label, int32_t value)
{
    if (value > 0) {
        outcome->lines[*count].label = label;
        outcome->lines[(*count)++].value = value;
    }
}

static void outcome(const void *memory, const void *levels, GameOutcome *result)
{
    const MashState *state = memory;
    result->score = mash_run_score(state);
    result->reached = state->stop ? state->stop : state->number;
    result->won = state->best_stars > 0;
    result->dead_end =
        state->stage == MASH_STAGE_RESULT && mash_run_next(state, levels) == MASH_NO_LEVEL;
    result->stars = state->best_stars;
    result->stats[MASH_STAT_LEVEL_SCORE] = state->best_winning_score;
    result->stats[MASH_STAT_KEPT_LEVEL] =
        counts_for_campaign(state, levels) ? state->number : MASH_NO_LEVEL;

    int count = 0;
    /* Translators: points from the tour's earlier levels. */
    add_line(result, &count, state->stop ? TR("Earlier stops") : TR("Earlier levels"),
             state->earlier_score);
    if (state->best_score > state->play.score) {
        add_line(result, &count, TR("Best try"), state->best_score);
    } else {
        add_line(result, &count, TR_IN("three in a row", "Matches"), state->play.match_points);
        add_line(result, &count, TR_IN("chain reactions", "Chains"), state->play.chain_points);
        add_line(result, &count, TR("Treasure"), state->play.treasure_points);
        add_line(result, &count, TR("Finale"), state->play.finale_points);
    }
    add_line(result, &count, TR("Stop bonus"), state->best_score * (mash_multiplier(state) - 1));
}

/* A level counts once, at its best, so failing it again and again earns nothing. */
static void retry(const void *memory, GameSetup *setup)
{
    const MashState *state = memory;
    Random random = state->play.table.random;
    setup->seed = random_next(&random);
    if (state->custom)
        return;
    MashStart from = {.stars = state->stars};
    if (version_of(state->rules)->arcade && !state->one_level) {
        from = (MashStart){state->stars, state->stop == 0, state->stop, state->best_score};
        setup->carried = int_min(mash_run_score(state), MASH_MAX_RUN_SCORE);
    }
    setup->level = state->number;
    mash_setup_put_start(setup, &from);
}

/* Stars from earlier visits open levels, but bring no points. */
static bool fair(const GameSetup *setup, const void *levels)
{
    MashStart from;
    if (!levels || !mash_setup_get_start(setup, &from))
        return false;
    if (version_of(setup->rules)->arcade)
        return opens_arcade_run(setup, &from);
    return mash_campaign_is_open(levels, &from.stars, setup->level);
}

const GameRules MASH_RULES = {
    .version = RULES_VERSION,
    .state_size = sizeof(MashState),
    .verb_count = MASH_VERB_COUNT,
    .argument_limit = MATCH3_CELLS,
    .start = start,
    .step = step,
    .phase = phase,
    .outcome = outcome,
    .retry = retry,
    .fair = fair,
    .fields = mash_state_fields,
    .valid = mash_state_valid,
    .bot = {.size = sizeof(MashBot), .start = mash_bot_start, .think = mash_bot_think},
};
