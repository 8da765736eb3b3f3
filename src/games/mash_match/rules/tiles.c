#include "games/mash_match/rules/tiles.h"

#include <stddef.h>

MashSurvey mash_survey(const Match3Board *board)
{
    MashSurvey survey = {0};
    Match3Set with[MASH_SPECIAL_COUNT] = {0};
    for (int cell = 0; cell < MATCH3_CELLS; cell++) {
        survey.of[board->tiles[cell].kind] |= match3_only(cell);
        with[board->tiles[cell].special] |= match3_only(cell);
    }
    for (int kind = 0; kind < MASH_VARIETIES; kind++)
        survey.potatoes |= survey.of[kind];
    survey.specials =
        with[MASH_BAKED_ROW] | with[MASH_BAKED_COLUMN] | with[MASH_LOADED] | with[MASH_GOLDEN];
    survey.frozen = with[MASH_FROZEN];
    survey.buried = with[MASH_BURIED] | with[MASH_HALF_BURIED];
    return survey;
}

Match3Moves mash_moves(const Match3Board *board)
{
    MashSurvey survey = mash_survey(board);
    Match3Moves moves = match3_matching_moves(board);
    match3_add_moves_between(&moves, survey.specials, survey.specials);
    match3_add_moves_between(&moves, survey.of[MASH_MASHER], survey.potatoes & ~survey.frozen);
    return moves;
}

bool mash_is_baked(Match3Tile tile)
{
    return tile.special == MASH_BAKED_ROW || tile.special == MASH_BAKED_COLUMN;
}

bool mash_is_special(Match3Tile tile)
{
    return mash_is_baked(tile) || tile.special == MASH_LOADED || tile.special == MASH_GOLDEN;
}

static bool is_buried(Match3Tile tile)
{
    return tile.special == MASH_BURIED || tile.special == MASH_HALF_BURIED;
}

bool mash_is_fixed(Match3Tile tile)
{
    return tile.kind == MASH_ROCK || tile.kind == MASH_WEED || tile.special == MASH_FROZEN ||
           is_buried(tile);
}

bool mash_tile_valid(Match3Tile tile)
{
    switch (tile.kind) {
    case MASH_MASHER:
        return tile.special == MASH_GOLDEN;
    case MASH_ROCK:
    case MASH_WEED:
        return tile.special == MASH_PLAIN;
    case MASH_TREASURE:
        return tile.special == MASH_PLAIN || is_buried(tile);
    default:
        return tile.special != MASH_GOLDEN && !is_buried(tile);
    }
}

const char *mash_kind_name(MashKind kind)
{
    static const char *const names[MASH_KIND_COUNT] = {
        "goldie", "rusty",  "violet", "ruby", "sweetie",
        "slim",   "masher", "rock",   "weed", "treasure",
    };
    return names[kind];
}

const char *mash_special_name(MashSpecial special)
{
    static const char *const names[MASH_SPECIAL_COUNT] = {
        NULL, "baked", "baked", "loaded", "masher", "frozen", "buried", "buried",
    };
    return names[special];
}
