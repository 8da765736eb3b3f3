#include "games/merge_it/versus/rules/race.h"

#include "games/merge_it/rules/play.h"
#include "games/merge_it/rules/rules.h"
#include "games/merge_it/versus/rules/events.h"

/* Not whichever is the newest, or a change to the solo game would alter recorded matches. */
enum { SOLO_RULES = 2 };

/* A match is the same on every cabinet, whatever its level file says. */
static const MergeLevels COURSE = {{{RACE_TARGET, RACE_SECONDS + 1, {1, 1, 1, 1}}}};

static const int32_t PHASE_LENGTHS[RACE_PHASE_COUNT] = {
    [RACE_OPENING] = TICKS_FROM_MS(2500),
    [RACE_ROUND_END] = TICKS_FROM_MS(3000),
    [RACE_FINALE] = TICKS_FROM_MS(1500),
};

int32_t race_phase_length(RacePhase phase)
{
    return PHASE_LENGTHS[phase];
}

/* Counts of each number, as digits, so that one higher block outweighs all lower ones. */
static int64_t worth(const MergeBoard *board)
{
    const int digit_bits = 5;
    int64_t sum = 0;
    for (int cell = 0; cell < MERGE_CELLS; cell++)
        sum += (int64_t)1 << (digit_bits * board->numbers[cell]);
    return sum;
}

int race_leader(const Race *race)
{
    return seat_ahead(worth(&race->lanes[0].game.board), worth(&race->lanes[1].game.board));
}

int race_champion(const Race *race)
{
    return seat_ahead(race->lanes[0].rounds_won, race->lanes[1].rounds_won);
}

int race_big_merge(const Race *race, int lane)
{
    const RaceLane *own = &race->lanes[lane], *rival = &race->lanes[other_seat(lane)];
    bool behind = own->rounds_won < rival->rounds_won ||
                  merge_board_highest(&own->game.board) < merge_board_highest(&rival->game.board);
    return behind ? RACE_BIG_MERGE_BEHIND : RACE_BIG_MERGE;
}

int race_victim(const MergeBoard *board)
{
    int victim = 0, highest = 0;
    for (int cell = 0; cell < MERGE_CELLS; cell++) {
        if (!board->stale[cell] && board->numbers[cell] >= highest) {
            victim = cell;
            highest = board->numbers[cell];
        }
    }
    return victim;
}

static void enter(Race *race, RacePhase phase)
{
    race->phase = phase;
    race->phase_ticks = 0;
}

static void announce(GameEvents *events, RaceEventKind kind, int lane, int cell)
{
    race_emit(events, (RaceEvent){kind, lane, {.cell = cell}});
}

static void begin_round(Race *race)
{
    GameSetup setup = {
        .seed = random_next(&race->random), .level = 1, .rules = SOLO_RULES, .one_level = true};
    for (int i = 0; i < MATCH_SEATS; i++) {
        RaceLane *lane = &race->lanes[i];
        *lane = (RaceLane){.rounds_won = lane->rounds_won};
        MERGE_RULES.start(&lane->game, &setup, &COURSE);
        lane->game.spare_moves = RACE_MOST_MOVES;
    }
    race->round++;
    race->ticks_left = RACE_SECONDS * TICKS_PER_SECOND;
    enter(race, RACE_OPENING);
}

void race_begin(Race *race, uint32_t seed)
{
    *race = (Race){.random = random_seeded(seed, RANDOM_GAMEPLAY)};
    begin_round(race);
}

/* The race has phases, a clock and a score of its own, so it passes on only what happens to the
 * blocks. */
static void step_game(Race *race, int lane, GameCommand command, GameEvents *events)
{
    MergeState *game = &race->lanes[lane].game;
    GameEvents own;
    own.count = 0;
    if (race->phase == RACE_OPENING)
        merge_motion_tick(game->motions, &own);
    else
        merge_step(game, &COURSE, command, &own);
    for (int i = 0; i < own.count; i++) {
        MergeEvent event = merge_event(&own, i);
        if (event.kind != MERGE_EVENT_PHASE && event.kind != MERGE_EVENT_SECOND &&
            event.kind != MERGE_EVENT_SCORED)
            race_emit(events, (RaceEvent){RACE_EVENT_BOARD, lane, event});
    }
}

static void throw_at(RaceLane *lane)
{
    for (int i = 0; i < RACE_MOST_THROWS; i++) {
        if (lane->incoming[i] == 0) {
            lane->incoming[i] = RACE_THROW_TICKS;
            return;
        }
    }
}

static void refill_moves(RaceLane *lane)
{
    if (lane->game.spare_moves < RACE_MOST_MOVES && ++lane->refill == RACE_MOVE_TICKS) {
        lane->game.spare_moves++;
        lane->refill = 0;
    }
}

/* Returns how many blocks it merged. */
static int play_lane(Race *race, int lane, GameCommand command, GameEvents *events)
{
    const MergeState *game = &race->lanes[lane].game;
    bool touches = command.verb == MERGE_VERB_TOUCH && merge_takes_touches(game) &&
                   command.a >= 0 && command.a < MERGE_CELLS;
    if (touches && game->spare_moves == 0) {
        announce(events, RACE_EVENT_REFUSED, lane, command.a);
        touches = false;
    }
    MergeCells group = touches ? merge_board_group(&game->board, command.a) : 0;
    MergeCells beside = merge_cells_count(group) > 1 ? merge_cells_beside(group) : 0;
    for (int cell = 0; cell < MERGE_CELLS; cell++) {
        if (merge_cells_have(beside, cell) && game->board.stale[cell])
            announce(events, RACE_EVENT_FRESHENED, lane, cell);
    }
    step_game(race, lane, touches ? command : NO_COMMAND, events);
    refill_moves(&race->lanes[lane]);
    return merge_cells_count(group);
}

/* Throws hang in the air, and nothing freshens, while the lane is shuffled. */
static void run_stale_blocks(Race *race, int index, GameEvents *events)
{
    RaceLane *lane = &race->lanes[index];
    MergeBoard *board = &lane->game.board;
    if (!merge_takes_touches(&lane->game))
        return;
    for (int cell = 0; cell < MERGE_CELLS; cell++) {
        if (board->stale[cell] && --board->stale[cell] == 0)
            announce(events, RACE_EVENT_FRESHENED, index, cell);
    }
    for (int i = 0; i < RACE_MOST_THROWS; i++) {
        if (lane->incoming[i] == 0 || --lane->incoming[i] > 0)
            continue;
        int victim = race_victim(board);
        board->stale[victim] = RACE_STALE_TICKS;
        lane->game.motions[victim].since_landed = 0;
        announce(events, RACE_EVENT_STRUCK, index, victim);
        if (!merge_board_paired(board))
            merge_enter(&lane->game, MERGE_STUCK, NULL);
    }
}

static void end_round(Race *race, GameEvents *events)
{
    int winner = race->round_winner = race_leader(race);
    bool decided = winner != MATCH_DRAWN && ++race->lanes[winner].rounds_won == RACE_ROUNDS_TO_WIN;
    for (int i = 0; i < MATCH_SEATS; i++) {
        merge_enter(&race->lanes[i].game, i == other_seat(winner) ? MERGE_TIME_UP : MERGE_CHEERING,
                    NULL);
        memset(race->lanes[i].incoming, 0, sizeof race->lanes[i].incoming);
    }
    enter(race, decided || race->round == RACE_ROUNDS ? RACE_FINALE : RACE_ROUND_END);
    if (events)
        events->milestone = true;
}

/* Each step is taken for both lanes before the next, so that neither seat comes first. */
static void run(Race *race, const GameCommand commands[MATCH_SEATS], GameEvents *events)
{
    int needed[MATCH_SEATS], merged[MATCH_SEATS];
    bool ends = --race->ticks_left == 0;
    for (int i = 0; i < MATCH_SEATS; i++)
        needed[i] = race_big_merge(race, i);
    for (int i = 0; i < MATCH_SEATS; i++) {
        merged[i] = play_lane(race, i, commands[i], events);
        run_stale_blocks(race, i, events);
        ends |= merge_level_is_won(&race->lanes[i].game);
    }
    if (ends) {
        end_round(race, events);
        return;
    }
    for (int i = 0; i < MATCH_SEATS; i++) {
        if (merged[i] >= needed[i]) {
            throw_at(&race->lanes[other_seat(i)]);
            announce(events, RACE_EVENT_THROWN, i, commands[i].a);
        }
    }
}

void race_step(Race *race, const GameCommand commands[MATCH_SEATS], GameEvents *events)
{
    if (race->phase == RACE_OVER)
        return;
    race->phase_ticks = int_min(race->phase_ticks + 1, MERGE_MOST_TICKS);
    if (race->phase == RACE_RUNNING) {
        run(race, commands, events);
        return;
    }
    for (int i = 0; i < MATCH_SEATS; i++)
        step_game(race, i, NO_COMMAND, events);
    if (race->phase_ticks < race_phase_length(race->phase))
        return;
    if (race->phase == RACE_ROUND_END) {
        begin_round(race);
    } else if (race->phase == RACE_FINALE) {
        enter(race, RACE_OVER);
    } else {
        for (int i = 0; i < MATCH_SEATS; i++)
            merge_enter(&race->lanes[i].game, MERGE_PLAYING, NULL);
        enter(race, RACE_RUNNING);
    }
}
