#include "games/mash_match/rules/level.h"

#include "games/match3/rules/deal.h"
#include "games/match3/rules/groups.h"

Match3Set mash_level_plots(const MashLevel *level, MashPlot plot)
{
    Match3Set cells = 0;
    for (int cell = 0; cell < MATCH3_CELLS; cell++) {
        if (level->plots[cell] == plot)
            cells |= match3_only(cell);
    }
    return cells;
}

Match3Set mash_level_lay_out(const MashLevel *level, Match3Board *board)
{
    static const Match3Tile tiles[MASH_PLOT_VARIETY] = {
        [MASH_PLOT_POTATO] = {MASH_GOLDIE, MASH_PLAIN},
        [MASH_PLOT_ROCK] = {MASH_ROCK, MASH_PLAIN},
        [MASH_PLOT_FROZEN] = {MASH_GOLDIE, MASH_FROZEN},
        [MASH_PLOT_WEED] = {MASH_WEED, MASH_PLAIN},
        [MASH_PLOT_TREASURE] = {MASH_TREASURE, MASH_BURIED},
        [MASH_PLOT_BAKED_ROW] = {MASH_GOLDIE, MASH_BAKED_ROW},
        [MASH_PLOT_BAKED_COLUMN] = {MASH_GOLDIE, MASH_BAKED_COLUMN},
        [MASH_PLOT_LOADED] = {MASH_GOLDIE, MASH_LOADED},
        [MASH_PLOT_MASHER] = {MASH_MASHER, MASH_GOLDEN},
    };
    Match3Set undealt = 0;
    board->fixed = 0;
    for (int cell = 0; cell < MATCH3_CELLS; cell++) {
        int plot = level->plots[cell];
        if (plot >= MASH_PLOT_VARIETY) {
            board->tiles[cell] = (Match3Tile){.kind = (uint8_t)(plot - MASH_PLOT_VARIETY)};
            continue;
        }
        board->tiles[cell] = tiles[plot];
        if (tiles[plot].kind < MASH_VARIETIES)
            undealt |= match3_only(cell);
        if (mash_is_fixed(tiles[plot]))
            board->fixed |= match3_only(cell);
    }
    return undealt;
}

uint32_t mash_level_star_score(const MashLevel *level, int stars)
{
    return (level->target * (uint32_t)(stars + 1) + 1) / 2;
}

static MashLevelCheck fault_at(MashLevelFault fault, Match3Set cells)
{
    return (MashLevelCheck){fault, cells ? match3_first(cells) : MATCH3_NO_CELL};
}

static bool in_range(const MashLevel *level)
{
    for (int cell = 0; cell < MATCH3_CELLS; cell++) {
        if (level->plots[cell] >= MASH_PLOT_COUNT)
            return false;
    }
    bool counts = level->objective == MASH_COLLECT || level->objective == MASH_BRING_TREASURE;
    return !level->name[MASH_NAME_SIZE - 1] && !level->idea[MASH_IDEA_SIZE - 1] &&
           level->palette < 1 << MASH_VARIETIES && level->moves >= 1 &&
           level->moves <= MASH_MAX_MOVES && level->target >= 1 &&
           level->target <= MASH_MAX_TARGET && level->objective < MASH_OBJECTIVE_COUNT &&
           level->variety < MASH_VARIETIES && level->amount <= MASH_MAX_AMOUNT &&
           (level->amount > 0 || !counts);
}

/* A freed treasure may come to rest in the room for a move, so each one needs a spare room. */
static bool always_has_room(const MashLevel *level)
{
    Match3Board board;
    Match3Set cells = mash_level_lay_out(level, &board);
    cells &= ~board.fixed;
    int rooms = 1 + match3_count(mash_level_plots(level, MASH_PLOT_TREASURE));
    for (; rooms > 0; rooms--) {
        Match3Set room = match3_room_for_move(cells);
        if (!room)
            return false;
        cells &= ~room;
    }
    return true;
}

static MashLevelCheck check_layout(const MashLevel *level)
{
    for (int kind = 0; kind < MASH_VARIETIES; kind++) {
        Match3Set given = mash_level_plots(level, MASH_PLOT_VARIETY + kind);
        if (given && !match3_has(level->palette, kind))
            return fault_at(MASH_LEVEL_STRAY_VARIETY, given);
        if (match3_lines(given))
            return fault_at(MASH_LEVEL_STANDING_MATCH, match3_lines(given));
    }
    Match3Set on_top = mash_level_plots(level, MASH_PLOT_TREASURE) & MATCH3_TOP_ROW;
    if (on_top)
        return fault_at(MASH_LEVEL_TREASURE_ON_TOP, on_top);
    if (match3_count(mash_level_plots(level, MASH_PLOT_WEED)) >= MASH_WEEDS_TAKE_OVER)
        return fault_at(MASH_LEVEL_OVERGROWN, MATCH3_ALL);
    if (!always_has_room(level))
        return fault_at(MASH_LEVEL_NO_ROOM, MATCH3_ALL);
    return fault_at(MASH_LEVEL_SOUND, 0);
}

static MashLevelFault check_objective(const MashLevel *level)
{
    if (level->objective == MASH_COLLECT && !match3_has(level->palette, level->variety))
        return MASH_LEVEL_VARIETY_ABSENT;
    if (level->objective == MASH_BRING_TREASURE &&
        level->amount > match3_count(mash_level_plots(level, MASH_PLOT_TREASURE)))
        return MASH_LEVEL_FEW_TREASURES;
    if (level->objective == MASH_CLEAR_WEEDS && !mash_level_plots(level, MASH_PLOT_WEED))
        return MASH_LEVEL_NO_WEEDS;
    return MASH_LEVEL_SOUND;
}

MashLevelCheck mash_level_check(const MashLevel *level)
{
    if (!in_range(level))
        return fault_at(MASH_LEVEL_OUT_OF_RANGE, 0);
    if (match3_count(level->palette) < MASH_MIN_VARIETIES)
        return fault_at(MASH_LEVEL_FEW_VARIETIES, 0);
    MashLevelCheck layout = check_layout(level);
    return layout.fault != MASH_LEVEL_SOUND ? layout : fault_at(check_objective(level), 0);
}

const char *mash_level_fault_text(MashLevelFault fault)
{
    static const char *const texts[MASH_LEVEL_FAULT_COUNT] = {
        [MASH_LEVEL_SOUND] = "the level is sound",
        [MASH_LEVEL_OUT_OF_RANGE] = "a number is out of range",
        [MASH_LEVEL_FEW_VARIETIES] = "a level needs at least three varieties",
        [MASH_LEVEL_STRAY_VARIETY] = "the layout holds a variety that is not in play",
        [MASH_LEVEL_STANDING_MATCH] = "three of a variety already stand in a line",
        [MASH_LEVEL_TREASURE_ON_TOP] = "a treasure in the top row can never be dug up",
        [MASH_LEVEL_OVERGROWN] = "with 32 weeds the level is lost before it starts",
        [MASH_LEVEL_NO_ROOM] = "the layout leaves too little open soil for a move",
        [MASH_LEVEL_VARIETY_ABSENT] = "the objective cannot be met: that variety is not in play",
        [MASH_LEVEL_FEW_TREASURES] = "the objective cannot be met: too few treasures are buried",
        [MASH_LEVEL_NO_WEEDS] = "the objective cannot be met: the layout has no weeds",
    };
    return texts[fault];
}
