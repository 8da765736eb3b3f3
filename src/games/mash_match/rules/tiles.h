/* What the kinds and specials of a Match3Tile mean in Mash Match. */
#pragma once

#include "games/match3/rules/moves.h"

typedef enum {
    MASH_GOLDIE,
    MASH_RUSTY,
    MASH_VIOLET,
    MASH_RUBY,
    MASH_SWEETIE,
    MASH_SLIM,
    MASH_VARIETIES,
    MASH_MASHER = MASH_VARIETIES,
    MASH_ROCK,
    MASH_WEED,
    MASH_TREASURE,
    MASH_KIND_COUNT,
} MashKind;

typedef enum {
    MASH_PLAIN,
    MASH_BAKED_ROW,
    MASH_BAKED_COLUMN,
    MASH_LOADED,
    MASH_GOLDEN,      /* every MASH_MASHER, and nothing else */
    MASH_FROZEN,      /* a potato in frozen soil */
    MASH_BURIED,      /* a treasure two digs from free */
    MASH_HALF_BURIED, /* one dig from free; a free treasure is MASH_PLAIN */
    MASH_SPECIAL_COUNT,
} MashSpecial;

/* The board, sorted into sets. */
typedef struct {
    Match3Set of[MASH_KIND_COUNT];
    Match3Set potatoes; /* of any variety, frozen or not */
    Match3Set specials; /* Baked, Loaded and Mashers */
    Match3Set frozen;
    Match3Set buried;
} MashSurvey;

MashSurvey mash_survey(const Match3Board *board);

/* Every swap that costs a move, on a board where no match stands. */
Match3Moves mash_moves(const Match3Board *board);

bool mash_is_baked(Match3Tile tile);
bool mash_is_special(Match3Tile tile);
bool mash_is_fixed(Match3Tile tile);

/* Whether this kind can carry this special. */
bool mash_tile_valid(Match3Tile tile);

/* The names in level files and in the `state` line. A plain tile's special is NULL. */
const char *mash_kind_name(MashKind kind);
const char *mash_special_name(MashSpecial special);
