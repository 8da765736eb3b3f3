/* What the level file comes to. */
#pragma once

#include "games/merge_it/rules/board.h"

enum { MERGE_LEVEL_COUNT = 10, MERGE_MOST_SECONDS = 599, MERGE_NO_LEVEL = 0 };

typedef struct {
    int32_t target; /* Zero if the level could not be read. */
    int32_t seconds;
    int32_t weights[MERGE_HIGHEST_NUMBER]; /* How likely a new block is to be 1, 2, 3... */
} MergeLevel;

typedef struct {
    MergeLevel list[MERGE_LEVEL_COUNT];
} MergeLevels;

static inline const MergeLevel *merge_level(const MergeLevels *levels, int32_t number)
{
    return &levels->list[number - 1];
}

/* The first level from `number` on that can be played, or MERGE_NO_LEVEL. */
static inline int32_t merge_level_from(const MergeLevels *levels, int32_t number)
{
    for (; number >= 1 && number <= MERGE_LEVEL_COUNT; number++) {
        if (merge_level(levels, number)->target > 0)
            return number;
    }
    return MERGE_NO_LEVEL;
}
