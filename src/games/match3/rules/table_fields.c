#include "games/match3/rules/table_fields.h"

#include "games/match3/rules/groups.h"

enum { LONGEST_MOTION = 10 * TICKS_PER_SECOND };

void match3_set_field(Fields *fields, const char *name, Match3Set *set)
{
    fields->visit(fields, &(Field){name, set, FIELD_I64, 1, false, INT64_MIN, INT64_MAX});
}

/* As two arrays, which read better in a dump than 64 small records. */
static void board_fields(Match3Board *board, Fields *fields, int kind_count, int special_count)
{
    uint8_t kinds[MATCH3_CELLS];
    uint8_t specials[MATCH3_CELLS];
    for (int cell = 0; cell < MATCH3_CELLS; cell++) {
        kinds[cell] = board->tiles[cell].kind;
        specials[cell] = board->tiles[cell].special;
    }
    FIELD_ARRAY(fields, "kinds", kinds, 0, kind_count - 1);
    FIELD_ARRAY(fields, "specials", specials, 0, special_count - 1);
    for (int cell = 0; cell < MATCH3_CELLS; cell++)
        board->tiles[cell] = (Match3Tile){kinds[cell], specials[cell]};
    match3_set_field(fields, "fixed", &board->fixed);
}

static void motion_fields(Match3Motion *motion, Fields *fields)
{
    fields_enter(fields, "motion", FIELDS_NO_INDEX);
    FIELD(fields, "type", motion->type, 0, MATCH3_MOTION_COUNT - 1);
    FIELD(fields, "start", motion->start, 0, UINT32_MAX);
    FIELD(fields, "length", motion->length, 0, LONGEST_MOTION);
    FIELD_ARRAY(fields, "origin", motion->origin, -MATCH3_CELLS, MATCH3_CELLS - 1);
    match3_set_field(fields, "clearing", &motion->clearing);
    match3_set_field(fields, "made", &motion->made);
    FIELD(fields, "from", motion->swap.from, 0, MATCH3_CELLS - 1);
    FIELD(fields, "to", motion->swap.to, 0, MATCH3_CELLS - 1);
    fields_leave(fields);
}

void match3_table_fields(Match3Table *table, Fields *fields, int kinds, int specials)
{
    board_fields(&table->board, fields, kinds, specials);
    motion_fields(&table->motion, fields);
    FIELD(fields, "tick", table->tick, 0, UINT32_MAX);
    FIELD(fields, "palette", table->palette, 0, (1 << MATCH3_COLOURS) - 1);
    fields_random(fields, "random", &table->random);
}

bool match3_table_valid(const Match3Table *table)
{
    const Match3Motion *motion = &table->motion;
    if (motion->type == MATCH3_SWAP && !match3_can_swap(&table->board, motion->swap))
        return false;
    if (motion->type != MATCH3_REST && motion->length == 0)
        return false;
    return match3_count(table->palette) >= MATCH3_LINE;
}
