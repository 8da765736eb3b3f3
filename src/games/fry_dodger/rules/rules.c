#include "games/fry_dodger/rules/rules.h"

#include "game/rules/fields.h"
#include "games/fry_dodger/rules/bot.h"
#include "games/fry_dodger/rules/hazards.h"
#include "games/fry_dodger/rules/pickups.h"
#include "games/fry_dodger/rules/point.h"
#include "games/fry_dodger/rules/potato.h"
#include "games/fry_dodger/rules/waves.h"
#include "lang/mark.h"

enum { TICKS_PER_POINT = TICKS_FROM_MS(100), WAVE_POINTS = 100 };

/* The potato starts this far down the field, in thousandths. */
enum { START_DEPTH = 743 };

/* The byte of a setup's content that says that an earlier try has had the run's truffle. */
enum { CONTENT_TRUFFLE_GONE };

/* Limits that play stays within, and within which no arithmetic overflows. */
enum {
    MAX_TICKS = FRY_LAST_WAVE * FRY_WAVE_TICKS,
    MAX_PLACE = FIXED(2 * FRY_LONGEST_SIDE),
    MAX_STRIDE = FIXED(32),
    MAX_STRIKE_TICKS = 5 * TICKS_PER_SECOND,
    MAX_HAZARD_AGE = 2 * MAX_STRIKE_TICKS,
    MAX_COUNT = 10000000,
};

/* The fields of a FryState, and the check of one that has been loaded. */

static void point_fields(Fields *fields, const char *name, FryPoint *point, Fixed limit)
{
    fields_enter(fields, name, FIELDS_NO_INDEX);
    FIELD(fields, "x", point->x, -limit, limit);
    FIELD(fields, "y", point->y, -limit, limit);
    fields_leave(fields);
}

/* As whole units and a fraction, so that a script can read where the potato is. */
static void coordinate_fields(Fields *fields, const char *name, const char *fraction_name,
                              Fixed *value, int32_t limit)
{
    int32_t whole = *value / FIXED_ONE, fraction = *value % FIXED_ONE;
    FIELD(fields, name, whole, 0, limit);
    FIELD(fields, fraction_name, fraction, 0, FIXED_ONE - 1);
    if (*value != FIXED(whole) + fraction)
        *value = FIXED(whole) + fraction;
}

static void potato_fields(Fields *fields, FryPotato *potato)
{
    coordinate_fields(fields, "x", "x_fraction", &potato->at.x, FRY_LONGEST_SIDE);
    coordinate_fields(fields, "y", "y_fraction", &potato->at.y, FRY_LONGEST_SIDE);
    point_fields(fields, "moved", &potato->moved, MAX_STRIDE);
    FIELD(fields, "skin", potato->skin, 0, FRY_SKIN_COUNT - 1);
    FIELD(fields, "power", potato->power, 0, FRY_POWER_COUNT - 1);
    FIELD(fields, "power_ticks", potato->power_ticks, 0, FRY_POWER_TICKS);
    FIELD(fields, "grace_ticks", potato->grace_ticks, 0, FRY_GRACE_TICKS);
}

static void tally_fields(Fields *fields, FryTally *tally)
{
    FIELD(fields, "pickup_points", tally->pickup_points, 0, MAX_COUNT);
    FIELD(fields, "close_call_points", tally->close_call_points, 0, MAX_COUNT);
    FIELD(fields, "butter", tally->butter, 0, MAX_COUNT);
    FIELD(fields, "truffles", tally->truffles, 0, MAX_COUNT);
    FIELD(fields, "close_calls", tally->close_calls, 0, MAX_COUNT);
    FIELD(fields, "streak", tally->streak, 0, FRY_MAX_STREAK);
    FIELD(fields, "streak_ticks", tally->streak_ticks, 0, FRY_STREAK_TICKS);
    FIELD(fields, "chain", tally->chain, 0, MAX_COUNT);
    FIELD(fields, "chain_ticks", tally->chain_ticks, 0, FRY_CHAIN_TICKS);
}

static void hazard_fields(Fields *fields, int32_t index, FryHazard *hazard, bool in_match)
{
    fields_enter(fields, "hazards", index);
    FIELD(fields, "kind", hazard->kind, 0, FRY_HAZARD_KINDS - 1);
    point_fields(fields, "origin", &hazard->origin, MAX_PLACE);
    point_fields(fields, "velocity", &hazard->velocity, MAX_STRIDE);
    FIELD(fields, "age", hazard->age, 0, MAX_HAZARD_AGE);
    FIELD(fields, "strike_ticks", hazard->strike_ticks, 0, MAX_STRIKE_TICKS);
    FIELD(fields, "contact", hazard->contact, 0, FRY_CONTACT_FATAL);
    if (in_match)
        FIELD_FLAG(fields, "thrown", hazard->thrown);
    fields_leave(fields);
}

static void pickup_fields(Fields *fields, int32_t index, FryPickup *pickup)
{
    fields_enter(fields, "pickups", index);
    FIELD(fields, "kind", pickup->kind, 0, FRY_PICKUP_KINDS - 1);
    FIELD(fields, "power", pickup->power, 0, FRY_POWER_COUNT - 1);
    point_fields(fields, "at", &pickup->at, MAX_PLACE);
    point_fields(fields, "moved", &pickup->moved, MAX_STRIDE);
    FIELD(fields, "age", pickup->age, 0, MAX_TICKS);
    FIELD(fields, "heading", pickup->heading, -1, 1);
    fields_leave(fields);
}

static void fry_state_fields(void *record, Fields *fields)
{
    FryState *state = record;
    fields_random(fields, "random", &state->random);
    FIELD(fields, "ticks", state->ticks, 0, MAX_TICKS);
    FIELD(fields, "wave", state->wave, 1, FRY_LAST_WAVE);
    FIELD(fields, "wave_tick", state->wave_tick, 0, FRY_WAVE_TICKS);
    FIELD(fields, "final_wave", state->final_wave, 1, FRY_LAST_WAVE);
    FIELD(fields, "fate", state->fate, 0, FRY_OUTLASTED);
    FIELD(fields, "killer", state->killer, 0, FRY_HAZARD_KINDS - 1);
    FIELD(fields, "ending_tick", state->ending_tick, 0, FRY_ENDING_TICKS);
    if (fry_edition(state)->forgives)
        FIELD(fields, "saver_ticks", state->saver_ticks, 0, FRY_SAVER_TICKS);
    if (fry_edition(state)->has_lanes)
        FIELD(fields, "lane", state->lane, 0, MAX_COUNT);
    if (state->in_match)
        FIELD(fields, "spare_hearts", state->spare_hearts, 0, FRY_MAX_SPARE_HEARTS);
    potato_fields(fields, &state->potato);
    tally_fields(fields, &state->tally);
    FIELD_ARRAY(fields, "meters", state->meters, 0, 5 * FRY_METER_FULL);
    FIELD(fields, "power_up_due", state->power_up_due, 0, 2 * MAX_TICKS);
    FIELD(fields, "truffle_due", state->truffle_due, 0, MAX_TICKS);
    FIELD(fields, "hazard_count", state->hazard_count, 0, FRY_MAX_HAZARDS);
    FIELD(fields, "pickup_count", state->pickup_count, 0, FRY_MAX_PICKUPS);
    for (int i = 0; i < FRY_MAX_HAZARDS; i++)
        hazard_fields(fields, i, &state->hazards[i], state->in_match);
    for (int i = 0; i < FRY_MAX_PICKUPS; i++)
        pickup_fields(fields, i, &state->pickups[i]);
}

static bool fry_state_valid(const void *record, const void *levels)
{
    (void)levels;
    const FryState *state = record;
    for (int i = 0; i < state->pickup_count; i++) {
        const FryPickup *pickup = &state->pickups[i];
        if ((pickup->kind == FRY_POWER_UP) != (pickup->power != FRY_POWER_NONE))
            return false;
    }
    const FryPotato *potato = &state->potato;
    return state->wave <= state->final_wave &&
           state->ticks <= (state->wave - 1) * FRY_WAVE_TICKS + state->wave_tick + 1 &&
           (state->fate == FRY_OUTLASTED) == (state->wave_tick == FRY_WAVE_TICKS) &&
           (state->fate != FRY_ALIVE || state->ending_tick == 0) &&
           (potato->power != FRY_POWER_NONE) == (potato->power_ticks > 0) &&
           !fry_is_beyond(fry_arena(state), potato->at, 0);
}

/* A run, from its start to its outcome. */

static bool start(void *record, const GameSetup *setup, const void *levels)
{
    (void)levels;
    FryState *state = record;
    if (setup->level < 1 || setup->level > FRY_LAST_WAVE || setup->skin < 0 ||
        setup->skin >= FRY_SKIN_COUNT || setup->rules < 1 || setup->rules > FRY_NEWEST_RULES ||
        setup->carried < 0 || setup->carried > MAX_COUNT)
        return false;
    state->rules = setup->rules;
    state->wide = setup->wide;
    const FryEdition *edition = fry_edition(state);
    const FryArena *arena = fry_arena(state);
    bool is_continue = edition->can_be_continued && setup->carried > 0;
    if (is_continue) {
        state->carried = setup->carried;
        state->carried_waves = setup->level;
    }
    /* A wave that is picked for a demo or a trial is met as a run would meet it. */
    if (edition->forgives && !setup->one_level && (setup->level == 1 || is_continue))
        state->saver_ticks = FRY_SAVER_TICKS;
    state->random = random_seeded(setup->seed, RANDOM_GAMEPLAY);
    state->wave = setup->level;
    state->final_wave = setup->one_level ? setup->level : FRY_LAST_WAVE;
    state->potato.at = fry_point(arena->width / 2, arena->height * START_DEPTH / 1000);
    state->potato.skin = (FrySkin)setup->skin;
    for (FryHazardKind kind = 0; kind < FRY_HAZARD_KINDS; kind++)
        state->meters[kind] = fry_meter_head_start(kind);
    fry_pickups_schedule(state);
    if (is_continue && setup->content[CONTENT_TRUFFLE_GONE])
        state->truffle_due = 0;
    return true;
}

static void retry(const void *record, GameSetup *setup)
{
    const FryState *state = record;
    setup->level = state->wave;
    setup->carried = int_min(fry_score(state), MAX_COUNT);
    setup->content[CONTENT_TRUFFLE_GONE] = state->ticks >= state->truffle_due;
}

static void announce(const FryState *state, GameEvents *events)
{
    if (state->wave_tick == 0)
        fry_emit(events, (FryEvent){FRY_EVENT_WAVE, .wave = state->wave});
    if (fry_knife_burst(state->wave, state->wave_tick) == FRY_BURST_COMING &&
        fry_knife_burst(state->wave, state->wave_tick - 1) == FRY_BURST_NONE)
        fry_emit(events, (FryEvent){.kind = FRY_EVENT_BURST});
}

/* A run of close calls or pickups lasts through the tick in which its time reaches zero. */
static void run_down(int32_t *count, int32_t *ticks_left)
{
    if (*ticks_left > 0)
        --*ticks_left;
    else
        *count = 0;
}

static void advance_wave(FryState *state)
{
    state->wave_tick = int_min(state->wave_tick + fry_arena(state)->wave_pace, FRY_WAVE_TICKS);
    if (state->wave_tick < FRY_WAVE_TICKS)
        return;
    if (state->wave == state->final_wave) {
        fry_end_alive(state);
        return;
    }
    state->wave++;
    state->wave_tick = 0;
}

static void step_alive(FryState *state, GameCommand command, GameEvents *events)
{
    announce(state, events);
    state->ticks++;
    run_down(&state->tally.streak, &state->tally.streak_ticks);
    run_down(&state->tally.chain, &state->tally.chain_ticks);
    if (command.verb == FRY_VERB_RESUME && fry_edition(state)->pausing_costs)
        fry_close_calls_forfeit(state);
    fry_potato_move(&state->potato, fry_arena(state), command);
    fry_hazards_age(state, events);
    fry_hazards_launch(state, events);
    fry_potato_age(&state->potato, events);
    fry_pickups_step(state, events);
    fry_contacts_settle(state, events);
    state->saver_ticks = int_max(state->saver_ticks - 1, 0);
    if (state->fate == FRY_ALIVE)
        advance_wave(state);
}

void fry_end_alive(FryState *state)
{
    state->fate = FRY_OUTLASTED;
    state->wave_tick = FRY_WAVE_TICKS;
}

bool fry_is_frozen(const FryState *state)
{
    return state->fate != FRY_ALIVE &&
           (state->ending_tick <= FRY_FREEZE_TICKS || state->ending_tick == FRY_ENDING_TICKS);
}

/* What is in the air carries on, silently and harmlessly. */
static void step_ending(FryState *state)
{
    state->ending_tick++;
    state->potato.moved = (FryPoint){0, 0};
    state->potato.power = FRY_POWER_NONE;
    state->potato.power_ticks = 0;
    if (fry_is_frozen(state))
        return;
    fry_hazards_age(state, NULL);
    fry_pickups_step(state, NULL);
}

static GamePhase phase(const void *record)
{
    const FryState *state = record;
    if (state->fate == FRY_ALIVE)
        return GAME_READY;
    if (state->ending_tick < FRY_ENDING_TICKS)
        return GAME_BUSY;
    return state->fate == FRY_DEAD && fry_edition(state)->can_be_continued ? GAME_LOST : GAME_OVER;
}

static void step(void *record, const void *levels, GameCommand command, GameEvents *events)
{
    (void)levels;
    if (phase(record) == GAME_READY)
        step_alive(record, command, events);
    else if (phase(record) == GAME_BUSY)
        step_ending(record);
}

static int32_t wave_bonus(const FryState *state)
{
    return (state->wave - state->carried_waves) * WAVE_POINTS;
}

int32_t fry_score(const FryState *state)
{
    return state->carried + state->ticks / TICKS_PER_POINT + state->tally.pickup_points +
           state->tally.close_call_points + wave_bonus(state);
}

static void add_line(GameOutcome *outcome, int line, const char *label, int32_t value)
{
    outcome->lines[line].label = label;
    outcome->lines[line].value = value;
}

static void report(const void *record, const void *levels, GameOutcome *outcome)
{
    (void)levels;
    const FryState *state = record;
    outcome->score = fry_score(state);
    outcome->reached = state->wave;
    outcome->won = state->fate == FRY_OUTLASTED;
    add_line(outcome, 0, TR("Survival"), state->ticks / TICKS_PER_POINT);
    /* Translators: butter, sour cream and chives, which the potato collects. */
    add_line(outcome, 1, TR("Toppings"), state->tally.pickup_points);
    /* Translators: near misses. */
    add_line(outcome, 2, TR("Close calls"), state->tally.close_call_points);
    add_line(outcome, 3, TR("Wave bonus"), wave_bonus(state));
    if (state->carried > 0)
        add_line(outcome, 4, TR("Carried over"), state->carried);
    outcome->stats[FRY_STAT_CARRIED] = state->carried;
    outcome->stats[FRY_STAT_SECONDS] = state->ticks / TICKS_PER_SECOND;
    outcome->stats[FRY_STAT_BUTTER] = state->tally.butter;
    outcome->stats[FRY_STAT_TRUFFLES] = state->tally.truffles;
    outcome->stats[FRY_STAT_FRIED] = state->fate == FRY_DEAD && state->killer == FRY_OIL;
}

const GameRules FRY_RULES = {
    .version = FRY_NEWEST_RULES,
    .state_size = sizeof(FryState),
    .verb_count = FRY_VERB_COUNT,
    .argument_limit = FRY_LONGEST_SIDE,
    .start = start,
    .step = step,
    .phase = phase,
    .outcome = report,
    .retry = retry,
    .fields = fry_state_fields,
    .valid = fry_state_valid,
    .bot = {sizeof(FryBot), fry_bot_start, fry_bot_think},
};
