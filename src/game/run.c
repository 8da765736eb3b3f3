#include "game/run.h"

#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "game/record.h"

Run *run_create(const Game *game)
{
    Run *run = memory_zeroed(sizeof *run);
    run->game = game;
    size_t alone = game->core->rules->state_size;
    size_t match = game->core->match ? game->core->match->base.state_size : 0;
    run->state = memory_zeroed(alone > match ? alone : match);
    run->tape.writer.bytes = memory_zeroed(TAPE_CAPACITY);
    return run;
}

void run_destroy(Run *run)
{
    if (!run)
        return;
    free(run->tape.writer.bytes);
    free(run->state);
    free(run);
}

static const GameRules *rules_for(const GameCore *core, const GameSetup *setup)
{
    return setup->opponent == OPPONENT_NONE ? core->rules : &core->match->base;
}

static bool begin_try(Run *run, const GameSetup *setup, Error *error)
{
    const GameCore *core = run->game->core;
    run->setup = *setup;
    run->tick = 0;
    run->tape = (Tape){.writer = {.bytes = run->tape.writer.bytes, .capacity = TAPE_CAPACITY},
                       .seats = setup_seats(setup)};
    memset(run->forfeited, 0, sizeof run->forfeited);
    run->command = NO_COMMAND;
    run->events.count = 0;
    run->events.milestone = false;
    memset(run->state, 0, run_rules(run)->state_size);
    if (run_rules(run)->start(run->state, &run->setup, run->game->levels.data))
        return true;
    return error_set(error, "%s cannot start at level %d", core->name, (int)setup->level);
}

bool run_start(Run *run, const GameSetup *setup, Error *error)
{
    const GameCore *core = run->game->core;
    if (setup->opponent != OPPONENT_NONE && !core->match)
        return error_set(error, "%s is for one player", core->name);
    int32_t newest = rules_for(core, setup)->version;
    if (setup->rules < 0 || setup->rules > newest)
        return error_set(error, "it needs version %d of the rules, and the newest here is %d",
                         (int)setup->rules, (int)newest);
    run->first_setup = *setup;
    if (setup->rules == 0)
        run->first_setup.rules = newest;
    return begin_try(run, &run->first_setup, error);
}

GameSetup run_next_try(const Run *run, uint32_t seed)
{
    REQUIRE(run_phase(run) == GAME_LOST);
    GameSetup setup = run->setup;
    setup.seed = seed;
    setup.continues++;
    run_rules(run)->retry(run->state, &setup);
    return setup;
}

bool run_retry(Run *run, uint32_t seed, Error *error)
{
    if (run_phase(run) != GAME_LOST)
        return error_set(error, "the game was not lost");
    GameSetup setup = run_next_try(run, seed);
    return begin_try(run, &setup, error);
}

bool setup_is_fair(const GameSetup *setup, const Game *game)
{
    const GameRules *rules = game->core->rules;
    return setup->opponent == OPPONENT_NONE && !setup->one_level && setup->carried == 0 &&
           setup->continues == 0 &&
           (rules->fair ? rules->fair(setup, game->levels.data) : setup->level == 1);
}

/* Anyone can make a level that pays what they like, so one played alone was never ranked. */
bool run_is_ranked(const Run *run)
{
    if (run_match(run))
        return false;
    return run_has_old_rules(run) ? !run->first_setup.one_level
                                  : setup_is_fair(&run->first_setup, run->game);
}

bool run_has_old_rules(const Run *run)
{
    return run->setup.rules < run_rules(run)->version;
}

static void step_match(Run *run, const GameCommand commands[MATCH_SEATS])
{
    if (run->command.verb == VERB_NONE)
        run->command = commands[1];
    for (int seat = 0; seat < MATCH_SEATS; seat++)
        run->forfeited[seat] = commands[seat].verb == VERB_FORFEIT;
    if (!run_has_ended(run))
        run_match(run)->step(run->state, run->game->levels.data, commands, &run->events);
}

void run_step_seats(Run *run, const GameCommand commands[MATCH_SEATS])
{
    run->events.count = 0;
    run->events.milestone = false;
    if (run_has_ended(run))
        return;
    run->command = commands[0];
    if (run_match(run))
        step_match(run, commands);
    else
        run_rules(run)->step(run->state, run->game->levels.data, commands[0], &run->events);
    run->tick++;
    if (tape_needs_entry(&run->tape, run->tick, commands))
        tape_append(
            &run->tape,
            (TapeEntry){run->tick, {commands[0], commands[1]}, tape_checksum(run_hash(run))});
}

void run_step(Run *run, GameCommand command)
{
    run_step_seats(run, (GameCommand[MATCH_SEATS]){command});
}

void run_discard_tape(Run *run)
{
    run->tape.writer.failed = true;
}

static bool is_forfeited(const Run *run)
{
    return run->forfeited[0] || run->forfeited[1];
}

const MatchRules *run_match(const Run *run)
{
    return run->setup.opponent == OPPONENT_NONE ? NULL : run->game->core->match;
}

MatchStanding run_standing(const Run *run)
{
    MatchStanding standing = {.winner = MATCH_UNDECIDED};
    run_match(run)->standing(run->state, &standing);
    if (is_forfeited(run))
        standing.winner = seat_ahead(!run->forfeited[0], !run->forfeited[1]);
    if (run_has_ended(run))
        memset(standing.awaited, 0, sizeof standing.awaited);
    return standing;
}

void run_describe_standing(const Run *run, json_t *object)
{
    MatchStanding standing = run_standing(run);
    json_object_set_new(
        object, "players",
        json_pack("[{si} {si}]", "score", standing.scores[0], "score", standing.scores[1]));
    int number = standing.winner == MATCH_DRAWN ? 0 : standing.winner + 1;
    json_object_set_new(object, "winner",
                        standing.winner == MATCH_UNDECIDED ? json_null() : json_integer(number));
}

const GameRules *run_rules(const Run *run)
{
    return rules_for(run->game->core, &run->setup);
}

GamePhase run_phase(const Run *run)
{
    return is_forfeited(run) ? GAME_OVER : run_rules(run)->phase(run->state);
}

bool run_has_ended(const Run *run)
{
    GamePhase phase = run_phase(run);
    return phase == GAME_LOST || phase == GAME_OVER;
}

GameOutcome run_outcome(const Run *run)
{
    GameOutcome outcome = {.stars = NO_STARS};
    if (run_match(run)) {
        MatchStanding standing = run_standing(run);
        outcome.score = standing.scores[0];
        outcome.won = standing.winner == 0;
        outcome.reached = run->setup.level;
    } else {
        run_rules(run)->outcome(run->state, run->game->levels.data, &outcome);
    }
    return outcome;
}

uint64_t run_hash(const Run *run)
{
    uint64_t hash = record_hash(run_rules(run)->fields, run->state);
    return is_forfeited(run) ? hash_int(hash, run_standing(run).winner) : hash;
}

bool run_check(const Run *run, Error *error)
{
    if (!record_check(run_rules(run)->fields, run->state, error))
        return false;
    return run_rules(run)->valid(run->state, run->game->levels.data) ||
           error_set(error, "the rules could never reach this state");
}

void setup_fields(void *record, Fields *fields)
{
    GameSetup *setup = record;
    FIELD(fields, "seed", setup->seed, 0, UINT32_MAX);
    FIELD(fields, "level", setup->level, INT32_MIN, INT32_MAX);
    FIELD(fields, "skin", setup->skin, INT32_MIN, INT32_MAX);
    FIELD(fields, "carried", setup->carried, 0, INT32_MAX);
    FIELD(fields, "continues", setup->continues, 0, INT32_MAX - 1);
    FIELD_FLAG(fields, "one_level", setup->one_level);
    FIELD_FLAG(fields, "wide", setup->wide);
    FIELD_ARRAY(fields, "content", setup->content, 0, UINT8_MAX);
    FIELD(fields, "opponent", setup->opponent, OPPONENT_NONE, OPPONENT_HARD_BOT);
}
