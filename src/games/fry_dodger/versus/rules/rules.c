/* A round's two runs share a seed. They meet the same kitchen only while nothing that a potato does
 * changes how many random numbers its run draws. */
#include "games/fry_dodger/versus/rules/rules.h"

#include "games/fry_dodger/rules/bot.h"
#include "games/fry_dodger/rules/potato.h"
#include "games/fry_dodger/rules/rules.h"
#include "games/fry_dodger/versus/rules/volley.h"

enum { MATCH_VERSION = 1, SOLO_RULES = 2 };

static const int32_t FIRST_WAVES[FRY_ROUNDS] = {2, 3, 4};

/* The fields of a FryMatch, and the check of one that has been loaded. */

static void side_fields(Fields *fields, int seat, FrySide *side)
{
    fields_enter(fields, "sides", seat);
    FIELD(fields, "rounds_won", side->rounds_won, 0, FRY_ROUNDS_TO_WIN);
    FIELD(fields, "most_hearts", side->most_hearts, FRY_FIRST_HEARTS, FRY_MOST_HEARTS);
    FIELD(fields, "mended", side->mended, 0, FRY_MEND_FULL - 1);
    FIELD(fields, "in_hand", side->in_hand, 0, FRY_MAX_STREAK);
    FIELD(fields, "volley_knives", side->volley.knives, 0, FRY_MOST_HEARTS);
    FIELD(fields, "volley_age", side->volley.age, 0, FRY_VOLLEY_TICKS - 1);
    FIELD(fields, "volley_x", side->volley.from.x, 0, FIXED(FRY_LONGEST_SIDE));
    FIELD(fields, "volley_y", side->volley.from.y, 0, FIXED(FRY_LONGEST_SIDE));
    FIELD(fields, "volley_column", side->volley.first_column, 0, FRY_LONGEST_SIDE);
    FRY_RULES.fields(&side->run, fields);
    fields_leave(fields);
}

static void match_fields(void *record, Fields *fields)
{
    FryMatch *match = record;
    fields_random(fields, "random", &match->random);
    FIELD(fields, "round", match->round, 1, FRY_ROUNDS);
    FIELD(fields, "opening_tick", match->opening_tick, 0, FRY_OPENING_TICKS);
    FIELD(fields, "result_tick", match->result_tick, 0, FRY_RESULT_TICKS - 1);
    for (int seat = 0; seat < MATCH_SEATS; seat++)
        side_fields(fields, seat, &match->sides[seat]);
}

static bool valid(const void *record, const void *levels)
{
    const FryMatch *match = record;
    const FryState *first = &match->sides[0].run, *second = &match->sides[1].run;
    bool played = fry_round_winner(match) == MATCH_UNDECIDED;
    for (int seat = 0; seat < MATCH_SEATS; seat++) {
        const FrySide *side = &match->sides[seat];
        if (!FRY_RULES.valid(&side->run, levels) ||
            (played && side->rounds_won == FRY_ROUNDS_TO_WIN))
            return false;
    }
    return (first->fate == FRY_ALIVE) == (second->fate == FRY_ALIVE) &&
           first->ending_tick == second->ending_tick;
}

/* Rounds. */

int32_t fry_round_winner(const FryMatch *match)
{
    FryFate first = match->sides[0].run.fate, second = match->sides[1].run.fate;
    if (first == second)
        return first == FRY_ALIVE ? MATCH_UNDECIDED : MATCH_DRAWN;
    return first == FRY_DEAD ? 1 : 0;
}

bool fry_is_behind(const FryMatch *match, int seat)
{
    return match->sides[seat].rounds_won < match->sides[other_seat(seat)].rounds_won;
}

static bool is_decided(const FryMatch *match)
{
    return fry_round_winner(match) != MATCH_UNDECIDED &&
           (match->round == FRY_ROUNDS ||
            int_max(match->sides[0].rounds_won, match->sides[1].rounds_won) == FRY_ROUNDS_TO_WIN);
}

static void begin_round(FryMatch *match, bool wide)
{
    GameSetup setup = {.seed = random_next(&match->random),
                       .level = FIRST_WAVES[match->round++],
                       .rules = SOLO_RULES,
                       .wide = wide};
    match->opening_tick = match->result_tick = 0;
    for (int seat = 0; seat < MATCH_SEATS; seat++) {
        FrySide *side = &match->sides[seat];
        *side = (FrySide){.run.in_match = true, .rounds_won = side->rounds_won};
        bool started = FRY_RULES.start(&side->run, &setup, NULL);
        REQUIRE(started);
        side->run.spare_hearts = FRY_FIRST_HEARTS - 1 + fry_is_behind(match, seat);
        side->most_hearts = FRY_MOST_HEARTS - fry_is_behind(match, other_seat(seat));
    }
}

static void end_round(FryMatch *match)
{
    for (int seat = 0; seat < MATCH_SEATS; seat++) {
        FrySide *side = &match->sides[seat];
        side->mended = 0;
        side->volley = (FryVolley){0};
        if (side->run.fate == FRY_ALIVE)
            fry_end_alive(&side->run);
    }
    int32_t winner = fry_round_winner(match);
    if (winner != MATCH_DRAWN)
        match->sides[winner].rounds_won++;
}

static bool start(void *record, const GameSetup *setup, const void *levels)
{
    (void)levels;
    FryMatch *match = record;
    if (setup->level != 1 || setup->rules != MATCH_VERSION)
        return false;
    match->random = random_seeded(setup->seed, RANDOM_GAMEPLAY);
    begin_round(match, setup->wide);
    return true;
}

static GamePhase phase(const void *record)
{
    const FryMatch *match = record;
    if (fry_round_winner(match) == MATCH_UNDECIDED)
        return GAME_READY;
    return is_decided(match) && match->sides[0].run.ending_tick == FRY_ENDING_TICKS ? GAME_OVER
                                                                                    : GAME_BUSY;
}

static void standing(const void *record, MatchStanding *standing)
{
    const FryMatch *match = record;
    for (int seat = 0; seat < MATCH_SEATS; seat++) {
        standing->scores[seat] = match->sides[seat].rounds_won;
        standing->awaited[seat] = phase(match) == GAME_READY;
    }
    if (phase(match) == GAME_OVER)
        standing->winner = seat_ahead(standing->scores[0], standing->scores[1]);
}

/* A tick. */

/* The fewer hearts a potato has, the sooner toppings bring another. */
static void mend(FrySide *side, int32_t points, GameEvents *events)
{
    if (side->run.fate != FRY_ALIVE || fry_hearts(side) >= side->most_hearts)
        return;
    side->mended += points * FRY_MEND_PARTS / fry_hearts(side);
    if (side->mended < FRY_MEND_FULL)
        return;
    side->mended = 0;
    side->run.spare_hearts++;
    fry_emit(events, (FryEvent){FRY_EVENT_MENDED, .at = side->run.potato.at});
}

static void step_side(FrySide *side, GameCommand command, GameEvents *events)
{
    FryTally before = side->run.tally;
    const FryTally *after = &side->run.tally;
    FRY_RULES.step(&side->run, NULL, command, events);
    mend(side, after->pickup_points - before.pickup_points, events);
    if (after->close_calls > before.close_calls)
        side->in_hand = int_max(side->in_hand, after->streak);
}

static int32_t count_of(const GameEvents *events)
{
    return events ? events->count : 0;
}

static void credit_events(GameEvents *events, int32_t first, int seat)
{
    for (int32_t i = first; i < count_of(events); i++) {
        FryEvent event = fry_event(events, i);
        event.seat = seat;
        memcpy(events->list[i], &event, sizeof event);
    }
}

/* Both potatoes move before either throws, so that neither seat is a tick ahead. */
static void step_round(FryMatch *match, const GameCommand *commands, GameEvents *events)
{
    for (int seat = 0; seat < MATCH_SEATS; seat++) {
        int32_t first = count_of(events);
        step_side(&match->sides[seat], commands[seat], events);
        credit_events(events, first, seat);
    }
    if (fry_round_winner(match) != MATCH_UNDECIDED) {
        end_round(match);
        if (events)
            events->milestone = true;
        return;
    }
    for (int seat = 0; seat < MATCH_SEATS; seat++) {
        int32_t first = count_of(events);
        fry_volley_step(&match->sides[seat], &match->sides[other_seat(seat)], events);
        credit_events(events, first, seat);
    }
}

static void step_opening(FryMatch *match, const GameCommand *commands)
{
    match->opening_tick++;
    for (int seat = 0; seat < MATCH_SEATS; seat++) {
        FryState *run = &match->sides[seat].run;
        fry_potato_move(&run->potato, fry_arena(run), commands[seat]);
    }
}

static void step_result(FryMatch *match)
{
    for (int seat = 0; seat < MATCH_SEATS; seat++)
        FRY_RULES.step(&match->sides[seat].run, NULL, NO_COMMAND, NULL);
    const FryState *run = &match->sides[0].run;
    if (run->ending_tick == FRY_ENDING_TICKS && !is_decided(match) &&
        ++match->result_tick == FRY_RESULT_TICKS)
        begin_round(match, run->wide);
}

static void step(void *record, const void *levels, const GameCommand commands[MATCH_SEATS],
                 GameEvents *events)
{
    (void)levels;
    FryMatch *match = record;
    if (phase(match) != GAME_READY)
        step_result(match);
    else if (match->opening_tick < FRY_OPENING_TICKS)
        step_opening(match, commands);
    else
        step_round(match, commands, events);
}

/* A bot plays its side as it would a game for one. */

typedef struct {
    int seat;
    FryBot dodger;
} SeatedBot;

static void start_bot(void *record, int seat, BotSkill skill, Random random)
{
    SeatedBot *bot = record;
    bot->seat = seat;
    fry_bot_start(&bot->dodger, skill == BOT_EXPERT ? FRY_BOT_CHAMPION : skill, random);
}

static GameCommand think(void *record, const void *state, const void *levels)
{
    SeatedBot *bot = record;
    const FryMatch *match = state;
    return fry_bot_think(&bot->dodger, &match->sides[bot->seat].run, levels);
}

const MatchRules FRY_MATCH_RULES = {
    .base = {.version = MATCH_VERSION,
             .state_size = sizeof(FryMatch),
             .verb_count = FRY_VERB_COUNT,
             .argument_limit = FRY_LONGEST_SIDE,
             .start = start,
             .phase = phase,
             .fields = match_fields,
             .valid = valid},
    .step = step,
    .standing = standing,
    .bot = {sizeof(SeatedBot), start_bot, think},
};
