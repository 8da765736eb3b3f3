#include "games/merge_it/rules/rules.h"

#include "games/merge_it/rules/bot.h"
#include "games/merge_it/rules/play.h"
#include "lang/mark.h"

/* A continue has the board that it was lost on as its setup's content. */
static bool take_up_loss(MergeState *state, const GameSetup *setup, const MergeLevels *levels,
                         int32_t level)
{
    MergeBoard board = {0};
    memcpy(board.numbers, setup->content, MERGE_CELLS);
    if (merge_board_highest(&board) >= merge_level(levels, level)->target || setup->carried < 0)
        return false;
    merge_begin_level(state, levels, level, board);
    state->carried = int_min(setup->carried, MERGE_MOST_POINTS);
    state->extra_time = true;
    return true;
}

static bool start(void *record, const GameSetup *setup, const void *levels)
{
    MergeState *state = record;
    int32_t level = merge_level_from(levels, setup->level);
    if (level == MERGE_NO_LEVEL || (setup->one_level && level != setup->level))
        return false;
    state->rules = setup->rules;
    state->random = random_seeded(setup->seed, RANDOM_GAMEPLAY);
    state->one_level = setup->one_level;
    if (setup->continues > 0 && merge_edition(state).continues)
        return take_up_loss(state, setup, levels, level);
    merge_begin_level(state, levels, level, (MergeBoard){0});
    return true;
}

static void step(void *state, const void *levels, GameCommand command, GameEvents *events)
{
    merge_step(state, levels, command, events);
}

static GamePhase phase(const void *record)
{
    const MergeState *state = record;
    switch (state->phase) {
    case MERGE_PLAYING:
        return GAME_READY;
    case MERGE_WON:
        return GAME_BREAK;
    case MERGE_LOST:
        return GAME_LOST;
    case MERGE_OVER:
        return GAME_OVER;
    default:
        return GAME_BUSY;
    }
}

static void report(const void *record, const void *levels, GameOutcome *outcome)
{
    (void)levels;
    const MergeState *state = record;
    *outcome = (GameOutcome){
        .score = merge_score(state),
        .reached = state->level,
        .won = merge_level_is_won(state),
        .stars = NO_STARS,
        .lines = {{TR("Merge points"), state->merge_points},
                  {merge_edition(state).counts_moves ? TR("Level bonuses") : TR("Time bonus"),
                   state->time_points},
                  /* Translators: how many were made. */
                  {TR("Merges"), state->merges},
                  {TR("Highest block"), state->highest},
                  {state->carried > 0 ? TR("Carried over") : NULL, state->carried}},
        .stats = {[MERGE_STAT_MERGES] = state->merges, [MERGE_STAT_HIGHEST] = state->highest},
    };
}

static void retry(const void *record, GameSetup *setup)
{
    const MergeState *state = record;
    setup->level = state->level;
    if (merge_edition(state).continues) {
        setup->carried = merge_score(state);
        memcpy(setup->content, state->board.numbers, MERGE_CELLS);
    }
}

static void motion_fields(MergeMotion *motion, Fields *fields)
{
    FIELD(fields, "lift", motion->lift, 0, MERGE_MOST_LIFT);
    FIELD(fields, "speed", motion->speed, 0, MERGE_TOP_SPEED);
    FIELD(fields, "wait", motion->wait, 0, MERGE_LONG_AGO);
    FIELD(fields, "since_made", motion->since_made, 0, MERGE_LONG_AGO);
    FIELD(fields, "since_landed", motion->since_landed, 0, MERGE_LONG_AGO);
    FIELD(fields, "since_poked", motion->since_poked, 0, MERGE_LONG_AGO);
}

static void state_fields(void *record, Fields *fields)
{
    MergeState *state = record;
    fields_random(fields, "random", &state->random);
    FIELD_FLAG(fields, "one_level", state->one_level);
    FIELD(fields, "level", state->level, 1, MERGE_LEVEL_COUNT);
    FIELD(fields, "target", state->target, 2, MERGE_HIGHEST_NUMBER);
    FIELD(fields, "phase", state->phase, 0, MERGE_PHASE_COUNT - 1);
    FIELD(fields, "phase_ticks", state->phase_ticks, 0, MERGE_MOST_TICKS);
    FIELD_ARRAY(fields, "numbers", state->board.numbers, 1, MERGE_HIGHEST_NUMBER);
    for (int cell = 0; cell < MERGE_CELLS; cell++) {
        fields_enter(fields, "motions", cell);
        motion_fields(&state->motions[cell], fields);
        fields_leave(fields);
    }
    FIELD_ARRAY(fields, "origins", state->origins, 0, MERGE_CELLS - 1);
    FIELD(fields, "ticks_left", state->ticks_left, 0, MERGE_MOST_SECONDS * TICKS_PER_SECOND);
    FIELD(fields, "hand", state->hand, 0, MERGE_HAND_FINGER);
    FIELD(fields, "stick_beat", state->stick_beat, 0, MERGE_STICK_CLOCK_CYCLE - 1);
    FIELD(fields, "idle_ticks", state->idle_ticks, 0, MERGE_MOST_TICKS);
    FIELD(fields, "merge_points", state->merge_points, 0, MERGE_MOST_POINTS);
    FIELD(fields, "time_points", state->time_points, 0, MERGE_MOST_POINTS);
    FIELD(fields, "merges", state->merges, 0, MERGE_MOST_TICKS);
    FIELD(fields, "highest", state->highest, 0, MERGE_HIGHEST_NUMBER);
    if (merge_edition(state).counts_moves)
        FIELD(fields, "spare_moves", state->spare_moves, 0, MERGE_MOST_SECONDS);
    if (merge_edition(state).continues) {
        FIELD_FLAG(fields, "extra_time", state->extra_time);
        FIELD(fields, "carried", state->carried, 0, MERGE_MOST_POINTS);
    }
}

static bool valid(const void *record, const void *levels)
{
    const MergeState *state = record;
    const MergeLevel *level = merge_level(levels, state->level);
    bool goes_on = state->phase == MERGE_CHEERING || state->phase == MERGE_WON;
    bool wants_pair = merge_takes_touches(state) || state->phase == MERGE_SHUFFLING;
    return state->target == level->target &&
           state->ticks_left <= level->seconds * TICKS_PER_SECOND &&
           state->spare_moves <= level->seconds &&
           (state->ticks_left == 0) == merge_level_is_lost(state) &&
           (merge_board_highest(&state->board) >= state->target) == merge_level_is_won(state) &&
           (!goes_on || merge_level_from(levels, state->level + 1) != MERGE_NO_LEVEL) &&
           (!wants_pair || merge_board_paired(&state->board));
}

const GameRules MERGE_RULES = {
    .version = MERGE_RULES_VERSION,
    .state_size = sizeof(MergeState),
    .verb_count = MERGE_VERB_COUNT,
    .argument_limit = MERGE_CELLS,
    .start = start,
    .step = step,
    .phase = phase,
    .outcome = report,
    .retry = retry,
    .fields = state_fields,
    .valid = valid,
    .bot = {sizeof(MergeBot), merge_bot_start, merge_bot_think},
};
