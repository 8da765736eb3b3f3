#include "games/fry_dodger/rules/saving.h"

#include "games/fry_dodger/rules/point.h"
#include "games/fry_dodger/rules/waves.h"

/* Limits that play stays within, and within which no arithmetic overflows. */
enum {
    MAX_TICKS = FRY_LAST_WAVE * FRY_WAVE_TICKS,
    MAX_PLACE = FIXED(2 * FRY_FIELD_HEIGHT),
    MAX_STRIDE = FIXED(32),
    MAX_STRIKE_TICKS = 5 * TICKS_PER_SECOND,
    MAX_HAZARD_AGE = 2 * MAX_STRIKE_TICKS,
    MAX_COUNT = 10000000,
};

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
    coordinate_fields(fields, "x", "x_fraction", &potato->at.x, FRY_FIELD_WIDTH);
    coordinate_fields(fields, "y", "y_fraction", &potato->at.y, FRY_FIELD_HEIGHT);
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

static void hazard_fields(Fields *fields, int32_t index, FryHazard *hazard)
{
    fields_enter(fields, "hazards", index);
    FIELD(fields, "kind", hazard->kind, 0, FRY_HAZARD_KINDS - 1);
    point_fields(fields, "origin", &hazard->origin, MAX_PLACE);
    point_fields(fields, "velocity", &hazard->velocity, MAX_STRIDE);
    FIELD(fields, "age", hazard->age, 0, MAX_HAZARD_AGE);
    FIELD(fields, "strike_ticks", hazard->strike_ticks, 0, MAX_STRIKE_TICKS);
    FIELD(fields, "contact", hazard->contact, 0, FRY_CONTACT_FATAL);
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

void fry_state_fields(void *record, Fields *fields)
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
    potato_fields(fields, &state->potato);
    tally_fields(fields, &state->tally);
    FIELD_ARRAY(fields, "meters", state->meters, 0, 3 * FRY_METER_FULL);
    FIELD(fields, "power_up_due", state->power_up_due, 0, 2 * MAX_TICKS);
    FIELD(fields, "truffle_due", state->truffle_due, 0, MAX_TICKS);
    FIELD(fields, "hazard_count", state->hazard_count, 0, FRY_MAX_HAZARDS);
    FIELD(fields, "pickup_count", state->pickup_count, 0, FRY_MAX_PICKUPS);
    for (int i = 0; i < FRY_MAX_HAZARDS; i++)
        hazard_fields(fields, i, &state->hazards[i]);
    for (int i = 0; i < FRY_MAX_PICKUPS; i++)
        pickup_fields(fields, i, &state->pickups[i]);
}

bool fry_state_valid(const void *record, const void *levels)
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
           !fry_is_beyond(potato->at, 0);
}
