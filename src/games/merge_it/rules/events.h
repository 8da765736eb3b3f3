/* What the rules announce. */
#pragma once

#include "game/rules/rules.h"

/* With the fields that each sets. */
typedef enum {
    MERGE_EVENT_POKED = 1, /* A lone block was touched: `cell`. */
    MERGE_EVENT_WASTED,    /* After POKED, if it cost a spare move outside extra time: `cell`. */
    MERGE_EVENT_MERGED,    /* The touched `cell`, the block's `lift`, the new `number`. */
    MERGE_EVENT_ABSORBED,  /* After MERGED, for each other block of the group: `cell`, `lift`. */
    MERGE_EVENT_SCORED,    /* After those: `points`, which may be none. */
    MERGE_EVENT_LANDED,    /* `cell`. */
    MERGE_EVENT_SECOND,    /* The clock shows a new number: `seconds`. */
    MERGE_EVENT_HINT,
    MERGE_EVENT_PHASE, /* The MergePhase `phase` begins; never MERGE_OPENING. */
} MergeEventKind;

typedef struct {
    MergeEventKind kind;
    int32_t cell, lift, number, points, seconds, phase;
} MergeEvent;

GAME_EVENT_FUNCTIONS(MergeEvent, merge_emit, merge_event)
