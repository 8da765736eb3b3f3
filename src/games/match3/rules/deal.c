#include "games/match3/rules/deal.h"

#include "games/match3/rules/groups.h"
#include "games/match3/rules/moves.h"

enum { SHUFFLE_ATTEMPTS = 24, DEAL_ATTEMPTS = 200 };

uint8_t match3_draw_colour(Random *random, uint8_t palette)
{
    int index = random_below(random, match3_count(palette));
    return (uint8_t)match3_nth(palette, index);
}

/* Two cells of a line, the gap that completes it, and the neighbour that moves into the gap. */
typedef struct {
    Match3Set pair;
    Match3Set gap;
    Match3Set mover;
} Room;

static Room find_room(Match3Set cells)
{
    for (Match3Set rest = cells; rest;) {
        Match3Set middle = match3_only(match3_take(&rest));
        const Match3Set lines[] = {middle | match3_left(middle) | match3_right(middle),
                                   middle | match3_up(middle) | match3_down(middle)};
        for (int i = 0; i < 2; i++) {
            Match3Set movers = match3_beside(lines[i]) & cells & ~lines[i];
            if (match3_count(lines[i] & cells) < MATCH3_LINE || !movers)
                continue;
            Match3Set mover = match3_only(match3_first(movers));
            Match3Set gap = match3_beside(mover) & lines[i];
            return (Room){.pair = lines[i] & ~gap, .gap = gap, .mover = mover};
        }
    }
    return (Room){0};
}

Match3Set match3_room_for_move(Match3Set cells)
{
    Room room = find_room(cells);
    return room.pair | room.gap | room.mover;
}

/* The colours as they lie without `cells`, which are about to be filled. */
static Match3Colours colours_outside(const Match3Board *board, Match3Set cells)
{
    Match3Colours colours = match3_colours(board);
    for (int kind = 0; kind < MATCH3_COLOURS; kind++)
        colours.of[kind] &= ~cells;
    return colours;
}

static bool would_match(const Match3Colours *placed, int kind, int cell)
{
    return kind < MATCH3_COLOURS && match3_lines(placed->of[kind] | match3_only(cell));
}

static bool has_move(const Match3Board *board)
{
    return match3_move_count(match3_matching_moves(board)) > 0;
}

static bool paint_without_match(Match3Table *table, Match3Board *board, Match3Set cells)
{
    Match3Colours placed = colours_outside(board, cells);
    while (cells) {
        int cell = match3_take(&cells);
        uint8_t allowed = table->palette;
        uint8_t kind = match3_draw_colour(&table->random, allowed);
        while (would_match(&placed, kind, cell)) {
            allowed &= (uint8_t)~(1U << kind);
            if (!allowed)
                return false;
            kind = match3_draw_colour(&table->random, allowed);
        }
        board->tiles[cell].kind = kind;
        placed.of[kind] |= match3_only(cell);
    }
    return true;
}

bool match3_deal(Match3Table *table, Match3Set cells)
{
    Room room = find_room(cells & ~table->board.fixed);
    if (!room.gap)
        return false;
    for (int attempt = 0; attempt < DEAL_ATTEMPTS; attempt++) {
        /* Chance nearly always leaves a move. After it has not, one is planted. */
        Match3Set planted = attempt > 0 ? room.pair | room.mover : 0;
        Match3Board board = table->board;
        uint8_t kind = match3_draw_colour(&table->random, table->palette);
        for (Match3Set rest = planted; rest;)
            board.tiles[match3_take(&rest)].kind = kind;
        if (paint_without_match(table, &board, cells & ~planted) && has_move(&board)) {
            table->board = board;
            return true;
        }
    }
    return false;
}

/* One of the tiles in `pool` that makes no match at `cell`, or MATCH3_NO_CELL. */
static int draw_fitting(Match3Table *table, Match3Set pool, const Match3Colours *placed, int cell)
{
    while (pool) {
        int from = match3_nth(pool, random_below(&table->random, match3_count(pool)));
        if (!would_match(placed, table->board.tiles[from].kind, cell))
            return from;
        pool &= ~match3_only(from);
    }
    return MATCH3_NO_CELL;
}

static bool try_shuffle(Match3Table *table, Match3Set cells)
{
    Match3Board board = table->board;
    Match3Motion motion = table->motion;
    Match3Colours placed = colours_outside(&board, cells);
    for (Match3Set pool = cells; cells;) {
        int cell = match3_take(&cells);
        int from = draw_fitting(table, pool, &placed, cell);
        if (from == MATCH3_NO_CELL)
            return false;
        pool &= ~match3_only(from);
        board.tiles[cell] = table->board.tiles[from];
        motion.origin[cell] = (int8_t)from;
        if (board.tiles[cell].kind < MATCH3_COLOURS)
            placed.of[board.tiles[cell].kind] |= match3_only(cell);
    }
    if (!has_move(&board))
        return false;
    table->board = board;
    table->motion = motion;
    return true;
}

bool match3_begin_shuffle(Match3Table *table, Match3Set cells)
{
    match3_begin_rest(table, MATCH3_SHUFFLE_TICKS);
    table->motion.type = MATCH3_SHUFFLE;
    for (int attempt = 0; attempt < SHUFFLE_ATTEMPTS; attempt++) {
        if (try_shuffle(table, cells))
            return true;
    }
    return match3_deal(table, cells);
}
