#include "games/mash_match/versus/rules/tug.h"

#include "games/mash_match/rules/play_fields.h"
#include "games/mash_match/rules/rules.h"

enum {
    CALL_TICKS = 24,
    /* Long enough that a swipe made too late is not taken for the rival's. */
    TIME_UP_TICKS = 60,
    DUNK_TICKS = 150,
    OLDEST = 60 * TICKS_PER_SECOND,
    ROUND_TURNS = MATCH_SEATS * TUG_TURNS,
};

/* Its moves never run out, and its target is out of reach. */
static const MashLevel FIELD_OF_PLAY = {
    .name = "Tug of war",
    .palette = (1 << MASH_SLIM) - 1,
    .moves = MASH_MAX_MOVES,
    .target = MASH_MAX_TARGET,
};

int32_t mash_tug_lead(const MashTug *tug, int seat)
{
    return tug->teams[seat].pull - tug->teams[other_seat(seat)].pull;
}

int mash_tug_leader(const MashTug *tug)
{
    return seat_ahead(tug->teams[0].pull, tug->teams[1].pull);
}

int mash_tug_winner(const MashTug *tug)
{
    return seat_ahead(tug->teams[0].rounds, tug->teams[1].rounds);
}

int mash_tug_turns_left(const MashTug *tug, int seat)
{
    return (ROUND_TURNS - tug->turn + (seat == tug->seat)) / MATCH_SEATS;
}

int mash_tug_clock(const MashTug *tug)
{
    return int_max(TUG_CLOCK_TICKS - (tug->stage == TUG_CHOOSING ? tug->age : 0), 0);
}

bool mash_tug_awaits(const MashTug *tug, int seat)
{
    return seat == tug->seat &&
           (tug->stage == TUG_CHOOSING || (tug->stage == TUG_CALLING && tug->call != TUG_TIME_UP));
}

bool mash_tug_takes_swap(const MashTug *tug)
{
    return tug->stage == TUG_CHOOSING && tug->play.phase == MASH_READY;
}

static void enter(MashTug *tug, TugStage stage)
{
    tug->stage = (uint8_t)stage;
    tug->age = 0;
}

static void begin_round(MashTug *tug, int opener, Random random)
{
    mash_play_start(&tug->play, &FIELD_OF_PLAY, MASH_FINALE_NEVER, random);
    tug->play.flat = true;
    tug->teams[0].pull = tug->teams[1].pull = 0;
    tug->round++;
    tug->seat = (uint8_t)opener;
    tug->turn = 0;
    tug->extras = 0;
    enter(tug, TUG_OPENING);
}

void mash_tug_start(MashTug *tug, uint32_t seed)
{
    Random random = random_seeded(seed, RANDOM_GAMEPLAY);
    int opener = random_below(&random, MATCH_SEATS);
    *tug = (MashTug){0};
    begin_round(tug, opener, random);
}

static void call(MashTug *tug, TugCall why)
{
    tug->call = (uint8_t)why;
    enter(tug, TUG_CALLING);
}

static void end_round(MashTug *tug, GameEvents *events)
{
    for (int seat = 0; seat < MATCH_SEATS; seat++)
        tug->teams[seat].rounds += mash_tug_lead(tug, seat) >= 0;
    tug->play.won = true;
    mash_play_finish(&tug->play, NULL);
    enter(tug, TUG_DUNKING);
    if (events)
        events->milestone = true;
}

static void end_turn(MashTug *tug, TugCall why, GameEvents *events)
{
    tug->turn++;
    tug->seat = (uint8_t)other_seat(tug->seat);
    tug->extras = 0;
    if (tug->turn == ROUND_TURNS) {
        end_round(tug, events);
        return;
    }
    TugTeam *team = &tug->teams[tug->seat];
    if (mash_tug_lead(tug, tug->seat) < 0)
        team->butter = (uint8_t)int_min(team->butter + TUG_TRAILING_BUTTER, MASH_BUTTER_FULL);
    call(tug, why);
}

static void end_move(MashTug *tug, GameEvents *events)
{
    tug->play.butter = 0;
    if (mash_tug_lead(tug, tug->seat) >= TUG_REACH) {
        end_round(tug, events);
    } else if (tug->made_special && tug->extras < TUG_EXTRA_MOVES) {
        tug->extras++;
        call(tug, TUG_EXTRA_MOVE);
    } else {
        end_turn(tug, TUG_NEW_TURN, events);
    }
}

static void choose(MashTug *tug, GameCommand command, GameEvents *events)
{
    MashPlay *play = &tug->play;
    if (play->phase != MASH_READY)
        return;
    if (mash_tug_clock(tug) == 0) {
        end_turn(tug, TUG_TIME_UP, events);
        return;
    }
    if (command.verb == MASH_SWAP && match3_is_cell(command.a) && match3_is_cell(command.b))
        mash_play_swap(play, (Match3Swap){(uint8_t)command.a, (uint8_t)command.b}, events);
    if (play->phase != MASH_SWAPPING)
        return;
    play->moves = MASH_MAX_MOVES;
    play->butter = tug->teams[tug->seat].butter;
    tug->made_special = false;
    enter(tug, TUG_PULLING);
}

/* `gained` is what the board scored in this tick. */
static void pull(MashTug *tug, int32_t gained, GameEvents *events)
{
    const MashPlay *play = &tug->play;
    TugTeam *team = &tug->teams[tug->seat];
    team->pull = int_min(team->pull + gained, MASH_MAX_SCORE);
    team->butter = play->butter;
    tug->made_special |= play->phase == MASH_CLEARING && play->step.made;
    if (play->phase == MASH_READY)
        end_move(tug, events);
}

/* The winner opens the next round, so that the loser has its last word. */
static void leave_round(MashTug *tug)
{
    int leader = mash_tug_leader(tug);
    if (int_max(tug->teams[0].rounds, tug->teams[1].rounds) >= TUG_ROUNDS_TO_WIN ||
        tug->round == TUG_MAX_ROUNDS)
        enter(tug, TUG_OVER);
    else
        begin_round(tug, leader == MATCH_DRAWN ? other_seat(tug->seat) : leader,
                    tug->play.table.random);
}

void mash_tug_step(MashTug *tug, GameCommand command, GameEvents *events)
{
    MashPlay *play = &tug->play;
    if (tug->stage == TUG_OVER)
        return;
    int32_t before = play->score;
    tug->age = int_min(tug->age + 1, OLDEST);
    if (match3_tick(&play->table))
        mash_play_advance(play, events);
    switch (tug->stage) {
    case TUG_OPENING:
        if (play->phase == MASH_READY)
            call(tug, TUG_NEW_TURN);
        break;
    case TUG_CALLING:
        if (tug->age >= (tug->call == TUG_TIME_UP ? TIME_UP_TICKS : CALL_TICKS))
            enter(tug, TUG_CHOOSING);
        break;
    case TUG_CHOOSING:
        choose(tug, command, events);
        break;
    case TUG_PULLING:
        pull(tug, play->score - before, events);
        break;
    default:
        if (tug->age >= DUNK_TICKS)
            leave_round(tug);
    }
}

void mash_tug_fields(void *record, Fields *fields)
{
    MashTug *tug = record;
    FIELD(fields, "stage", tug->stage, 0, TUG_STAGE_COUNT - 1);
    FIELD(fields, "call", tug->call, 0, TUG_CALL_COUNT - 1);
    FIELD(fields, "age", tug->age, 0, OLDEST);
    FIELD(fields, "round", tug->round, 1, TUG_MAX_ROUNDS);
    FIELD(fields, "seat", tug->seat, 0, MATCH_SEATS - 1);
    FIELD(fields, "turn", tug->turn, 0, ROUND_TURNS);
    FIELD(fields, "extras", tug->extras, 0, TUG_EXTRA_MOVES);
    FIELD_FLAG(fields, "made_special", tug->made_special);
    for (int seat = 0; seat < MATCH_SEATS; seat++) {
        TugTeam *team = &tug->teams[seat];
        fields_enter(fields, "teams", seat);
        FIELD(fields, "pull", team->pull, 0, MASH_MAX_SCORE);
        FIELD(fields, "butter", team->butter, 0, MASH_BUTTER_FULL);
        FIELD(fields, "rounds", team->rounds, 0, TUG_ROUNDS_TO_WIN);
        fields_leave(fields);
    }
    mash_play_fields(&tug->play, fields);
}

/* A round that goes on needs a turn left, and a board that will come to rest again. */
bool mash_tug_valid(const MashTug *tug)
{
    const MashPlay *play = &tug->play;
    if (!mash_play_valid(play))
        return false;
    if (tug->stage >= TUG_DUNKING)
        return true;
    return tug->turn < ROUND_TURNS && play->moves > 0 && play->phase < MASH_LEAVING &&
           int_max(tug->teams[0].rounds, tug->teams[1].rounds) < TUG_ROUNDS_TO_WIN;
}
