#include "games/mash_match/rules/play.h"

#include "games/match3/rules/deal.h"
#include "games/match3/rules/groups.h"

enum {
    ENTER_TICKS = 40,
    CHARGE_TICKS = 36,
    FINALE_CHARGE_TICKS = 72,
    BLAST_TICKS = 24,
    COMBO_TICKS = 36,
    ATTACK_TICKS = 72,
    SPREAD_TICKS = 24,
    CHEER_TICKS = 72,
    LEAVE_TICKS = 90,
};

/* Turning a step into points, butter and progress, and announcing it. */

static void earn(MashPlay *play, int32_t *line, int32_t points)
{
    points = int_min(points, MASH_MAX_SCORE - play->score);
    play->score += points;
    *(play->in_finale ? &play->finale_points : line) += points;
}

static int32_t points_each(const MashPlay *play)
{
    return play->flat ? 1 : MASH_POINTS_PER_TILE * play->depth;
}

static int middle_of(Match3Set cells)
{
    return match3_nth(cells, match3_count(cells) / 2);
}

static void announce_points(const MashPlay *play, const Match3Board *before, Match3Set counted,
                            GameEvents *events)
{
    int32_t each = points_each(play);
    Match3Groups found;
    match3_find_groups(before, &found);
    for (int i = 0; i <= found.count; i++) {
        Match3Set share = counted & (i < found.count ? found.groups[i].cells : ~found.cells);
        if (share)
            mash_emit(events, (MashEvent){MASH_EVENT_POINTS, .cell = middle_of(share),
                                          .points = each * match3_count(share)});
    }
}

static void announce_tiles(GameEvents *events, MashEventKind kind, const Match3Board *board,
                           Match3Set cells)
{
    while (cells) {
        int cell = match3_take(&cells);
        mash_emit(events, (MashEvent){kind, .cell = cell, .special = board->tiles[cell].special});
    }
}

static void announce_step(const MashPlay *play, const MashSurvey *survey, GameEvents *events)
{
    const MashStep *step = &play->step;
    const Match3Board *board = &play->table.board;
    if (step->cause == MASH_BY_ATTACK)
        mash_emit(events, (MashEvent){.kind = MASH_EVENT_ATTACK});
    else if (step->cause != MASH_BY_MATCH && step->cause != MASH_BY_FINALE)
        mash_emit(events, (MashEvent){MASH_EVENT_COMBO, .cell = play->table.motion.swap.to,
                                      .cause = step->cause});
    announce_tiles(events, MASH_EVENT_MADE, board, step->made);
    announce_tiles(events, MASH_EVENT_FIRED, board, step->fired);
    announce_tiles(events, MASH_EVENT_THAW, board, step->thawed);
    announce_tiles(events, MASH_EVENT_ROCK, board, step->clearing & survey->of[MASH_ROCK]);
    announce_tiles(events, MASH_EVENT_WEED, board, step->clearing & survey->of[MASH_WEED]);
}

static void tally_treasure(MashPlay *play, GameEvents *events)
{
    for (Match3Set rest = play->step.dug; rest;) {
        int cell = match3_take(&rest);
        int32_t bonus = match3_has(play->table.board.fixed, cell) ? 0 : MASH_DIG_BONUS;
        earn(play, &play->treasure_points, bonus);
        mash_emit(events, (MashEvent){MASH_EVENT_DIG, .cell = cell, .points = bonus});
    }
    for (Match3Set rest = play->step.delivered; rest;) {
        earn(play, &play->treasure_points, MASH_TREASURE_BONUS);
        mash_emit(events, (MashEvent){MASH_EVENT_TREASURE, .cell = match3_take(&rest),
                                      .points = MASH_TREASURE_BONUS});
        play->gathered += play->level.objective == MASH_BRING_TREASURE;
    }
}

static void deepen_chain(MashPlay *play, GameEvents *events)
{
    if (play->depth < MASH_MAX_DEPTH)
        play->depth++;
    if (play->depth > play->best_depth)
        play->best_depth = play->depth;
    if (play->depth > 1 && !play->attacked && play->butter < MASH_BUTTER_FULL) {
        play->butter++;
        mash_emit(events, (MashEvent){MASH_EVENT_BUTTER, .butter = play->butter});
    }
}

static void collect(MashPlay *play, Match3Set wanted, GameEvents *events)
{
    if (play->level.objective != MASH_COLLECT || !wanted || play->gathered >= play->level.amount)
        return;
    play->gathered = int_min(play->gathered + match3_count(wanted), play->level.amount);
    mash_emit(events, (MashEvent){.kind = MASH_EVENT_COLLECT});
}

/* Accounts for `play->step`. `before` is the board as that step found it. */
static void mash_tally(MashPlay *play, const Match3Board *before, GameEvents *events)
{
    const MashStep *step = &play->step;
    const MashSurvey survey = mash_survey(before);
    tally_treasure(play, events);
    /* A treasure that leaves by itself is no step of the chain. */
    if (step->cause == MASH_BY_MATCH && !step->matched)
        return;

    deepen_chain(play, events);
    Match3Set counted = step->clearing & (survey.potatoes | survey.of[MASH_MASHER]);
    int32_t points = points_each(play) * match3_count(counted);
    earn(play, play->depth == 1 ? &play->match_points : &play->chain_points, points);
    collect(play, counted & survey.of[play->level.variety], events);
    if (step->clearing & survey.of[MASH_WEED])
        play->weeds_due = false;
    if (events) {
        mash_emit(events, (MashEvent){MASH_EVENT_STEP, .depth = play->depth});
        announce_points(play, before, counted, events);
        announce_step(play, &survey, events);
    }
}

/* A level's phases, from a move to the board at rest. */

static void rest(MashPlay *play, MashPhase phase, int ticks)
{
    play->phase = (uint8_t)phase;
    match3_begin_rest(&play->table, ticks);
}

static Match3Set loose_potatoes(const Match3Board *board)
{
    return match3_colours(board).any & ~board->fixed;
}

void mash_play_start(MashPlay *play, const MashLevel *level, MashFinale finale, Random random)
{
    *play = (MashPlay){
        .level = *level,
        .finale = (uint8_t)finale,
        .table = {.palette = level->palette, .random = random},
        .moves = level->moves,
    };
    Match3Set undealt = mash_level_lay_out(level, &play->table.board);
    /* The varieties that a layout dictates can leave some cell no choice. They then give way. */
    if (!match3_deal(&play->table, undealt))
        match3_deal(&play->table, match3_colours(&play->table.board).any);
    rest(play, MASH_ENTERING, ENTER_TICKS);
}

int32_t mash_play_lacking(const MashPlay *play)
{
    switch (play->level.objective) {
    case MASH_REACH_SCORE:
        return int_max(0, (int32_t)play->level.target - play->score);
    case MASH_CLEAR_WEEDS:
        return match3_count(match3_of_kind(&play->table.board, MASH_WEED));
    default:
        return int_max(0, play->level.amount - play->gathered);
    }
}

static int random_cell(Random *random, Match3Set cells)
{
    return match3_nth(cells, random_below(random, match3_count(cells)));
}

/* What the finale pays for each spare move, besides what its special clears. */
static int32_t spare_points(const MashPlay *play)
{
    /* More than the expert makes of a move among so many varieties. */
    static const int32_t by_varieties[MASH_VARIETIES + 1] = {
        [3] = 40000, [4] = 3200, [5] = 800, [6] = 500};
    /* Where nobody can play on, an easy level need not pay more than the usual one. */
    const int usual = 5;
    return by_varieties[play->finale == MASH_FINALE_AT_GOAL ? usual
                                                            : match3_count(play->level.palette)];
}

static bool begin_finale(MashPlay *play, GameEvents *events)
{
    static const uint8_t specials[] = {MASH_BAKED_ROW, MASH_BAKED_COLUMN, MASH_LOADED};
    if (play->finale == MASH_FINALE_NEVER || !play->won || play->moves == 0)
        return false;
    Match3Board *board = &play->table.board;
    Match3Set plain = loose_potatoes(board) & match3_of_special(board, MASH_PLAIN), charged = 0;
    for (int i = 0; i < play->moves && charged != plain; i++) {
        int cell = random_cell(&play->table.random, plain & ~charged);
        board->tiles[cell].special = specials[i % COUNT_OF(specials)];
        charged |= match3_only(cell);
    }
    int32_t bonus = play->moves * spare_points(play);
    mash_emit(events, (MashEvent){MASH_EVENT_FINALE, .moves = play->moves, .points = bonus});
    earn(play, &play->finale_points, bonus);
    play->in_finale = true;
    play->moves = 0;
    play->depth = 0;
    play->attacked = true;
    play->step = (MashStep){.cause = MASH_BY_FINALE, .zapped = charged};
    rest(play, MASH_CHARGING, FINALE_CHARGE_TICKS);
    return true;
}

/* A finale comes first if one is due, and leads back here. */
static void end_level(MashPlay *play, MashEnding ending, GameEvents *events)
{
    if (begin_finale(play, events))
        return;
    play->ending = (uint8_t)ending;
    rest(play, MASH_LEAVING, LEAVE_TICKS);
    if (play->won)
        mash_emit(events, (MashEvent){.kind = MASH_EVENT_WON});
    else
        mash_emit(events, (MashEvent){MASH_EVENT_LOST, .ending = ending});
}

bool mash_play_offers_finish(const MashPlay *play)
{
    return play->won && play->finale != MASH_FINALE_AT_GOAL && !play->in_finale &&
           play->ending == MASH_NOT_ENDED;
}

void mash_play_finish(MashPlay *play, GameEvents *events)
{
    if (play->phase == MASH_READY && play->won)
        end_level(play, MASH_FINISHED, events);
}

void mash_play_swap(MashPlay *play, Match3Swap swap, GameEvents *events)
{
    if (play->phase != MASH_READY || !match3_can_swap(&play->table.board, swap))
        return;
    bool counts = match3_is_move(mash_moves(&play->table.board), swap);
    match3_begin_swap(&play->table, swap);
    play->phase = counts ? MASH_SWAPPING : MASH_MISSING;
    mash_emit(events, (MashEvent){MASH_EVENT_SWAP, .cell = swap.from});
    if (!counts)
        return;
    play->moves--;
    play->depth = 0;
    play->weeds_due = true;
    play->attacked = false;
    mash_emit(events, (MashEvent){MASH_EVENT_MOVE, .moves = play->moves});
}

static int clearing_ticks(const MashStep *step)
{
    if (step->cause == MASH_BY_ATTACK)
        return ATTACK_TICKS;
    if (step->cause != MASH_BY_MATCH)
        return COMBO_TICKS;
    return step->fired || step->delivered ? BLAST_TICKS : MATCH3_CLEAR_TICKS;
}

/* False, with the board unchanged, if there is nothing to clear. */
static bool begin_step(MashPlay *play, MashCause cause, const Match3Swap *swap, GameEvents *events)
{
    const Match3Board before = play->table.board;
    MashStep step = mash_step(&play->table.board, cause, swap);
    if (!step.clearing && !step.matched)
        return false;
    play->step = step;
    play->phase = MASH_CLEARING;
    match3_begin_clear(&play->table, step.clearing, step.made, clearing_ticks(&step));
    mash_tally(play, &before, events);
    return true;
}

static bool begin_attack(MashPlay *play, GameEvents *events)
{
    if (play->butter < MASH_BUTTER_FULL)
        return false;
    play->butter = 0;
    play->depth = 0;
    play->attacked = true;
    return begin_step(play, MASH_BY_ATTACK, NULL, events);
}

static bool begin_spread(MashPlay *play, Match3Set weeds, GameEvents *events)
{
    Match3Board *board = &play->table.board;
    if (!play->weeds_due || !weeds)
        return false;
    play->weeds_due = false;
    Match3Set prey = match3_beside(weeds) & loose_potatoes(board) & match3_of_special(board, 0);
    if (!prey)
        return false;
    int to = random_cell(&play->table.random, prey);
    int from = match3_first(match3_beside(match3_only(to)) & weeds);
    play->spread = (Match3Swap){(uint8_t)from, (uint8_t)to};
    play->overgrown = board->tiles[to].kind;
    board->tiles[to].kind = MASH_WEED;
    board->fixed |= match3_only(to);
    rest(play, MASH_SPREADING, SPREAD_TICKS);
    mash_emit(events, (MashEvent){MASH_EVENT_SPREAD, .cell = from, .onto = to});
    return true;
}

static void award_stars(MashPlay *play)
{
    int stars = 1;
    while (stars < MASH_MAX_STARS &&
           (uint32_t)play->score >= mash_level_star_score(&play->level, stars + 1))
        stars++;
    play->stars = (uint8_t)stars;
}

static bool begin_cheer(MashPlay *play, GameEvents *events)
{
    if (play->won || mash_play_lacking(play) > 0)
        return false;
    play->won = true;
    rest(play, MASH_CHEERING, CHEER_TICKS);
    mash_emit(events, (MashEvent){.kind = MASH_EVENT_GOAL});
    return true;
}

static void offer_move(MashPlay *play, GameEvents *events)
{
    if (match3_move_count(mash_moves(&play->table.board)) > 0) {
        rest(play, MASH_READY, 0);
    } else if (match3_begin_shuffle(&play->table, loose_potatoes(&play->table.board))) {
        play->phase = MASH_SHUFFLING;
        mash_emit(events, (MashEvent){.kind = MASH_EVENT_SHUFFLE});
    } else {
        /* A sound layout has room for a move, so only weeds can have taken it. */
        end_level(play, MASH_OVERGROWN, events);
    }
}

/* The board is still. Whatever is owed happens, one phase at a time, and leads back here. */
static void settle(MashPlay *play, GameEvents *events)
{
    if (begin_attack(play, events))
        return;
    bool cheering = begin_cheer(play, events);
    if (play->won)
        award_stars(play);
    if (cheering)
        return;
    Match3Set weeds = match3_of_kind(&play->table.board, MASH_WEED);
    if (play->in_finale || (play->won && play->finale == MASH_FINALE_AT_GOAL))
        end_level(play, MASH_FINISHED, events);
    else if (match3_count(weeds) >= MASH_WEEDS_TAKE_OVER)
        end_level(play, MASH_OVERGROWN, events);
    else if (play->moves == 0)
        end_level(play, MASH_OUT_OF_MOVES, events);
    else if (!begin_spread(play, weeds, events))
        offer_move(play, events);
}

static void step_or_settle(MashPlay *play, MashCause cause, const Match3Swap *swap,
                           GameEvents *events)
{
    if (!begin_step(play, cause, swap, events))
        settle(play, events);
}

static void end_swap(MashPlay *play, GameEvents *events)
{
    Match3Table *table = &play->table;
    Match3Swap swap = table->motion.swap;
    MashCause cause = mash_swap_cause(&table->board, swap);
    if (cause != MASH_BY_CHARGED_VARIETY || play->phase == MASH_CHARGING) {
        step_or_settle(play, cause, &swap, events);
        return;
    }
    Match3Set charged = mash_charge_variety(&table->board, swap, &table->random);
    play->step = (MashStep){.cause = (uint8_t)cause, .zapped = charged};
    rest(play, MASH_CHARGING, CHARGE_TICKS);
    mash_emit(events, (MashEvent){.kind = MASH_EVENT_CHARGE});
}

static void end_clear(MashPlay *play, GameEvents *events)
{
    Match3Table *table = &play->table;
    /* A match of frozen potatoes only thaws them, and leaves no gap to fall into. */
    if (!table->motion.clearing) {
        step_or_settle(play, MASH_BY_MATCH, NULL, events);
        return;
    }
    match3_begin_fall(table, match3_of_kind(&table->board, MASH_TREASURE));
    play->phase = MASH_FALLING;
}

void mash_play_advance(MashPlay *play, GameEvents *events)
{
    switch (play->phase) {
    case MASH_READY:
    case MASH_ENDED:
        break;
    case MASH_MISSING:
        mash_emit(events, (MashEvent){.kind = MASH_EVENT_REFUSED});
        match3_begin_swap_back(&play->table);
        play->phase = MASH_SWAPPING_BACK;
        break;
    case MASH_SWAPPING:
    case MASH_CHARGING:
        if (play->in_finale)
            step_or_settle(play, MASH_BY_FINALE, NULL, events);
        else
            end_swap(play, events);
        break;
    case MASH_CLEARING:
        end_clear(play, events);
        break;
    case MASH_FALLING:
        mash_emit(events, (MashEvent){.kind = MASH_EVENT_LAND});
        step_or_settle(play, MASH_BY_MATCH, NULL, events);
        break;
    case MASH_LEAVING:
        rest(play, MASH_ENDED, 0);
        break;
    default:
        settle(play, events);
    }
}
