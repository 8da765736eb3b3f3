/* What a match's rules announce. */
#pragma once

#include "games/merge_it/rules/events.h"

/* With the fields that each sets. */
typedef enum {
    RACE_EVENT_BOARD = 1, /* What the solo game announces of its blocks: `lane`, `board`. */
    RACE_EVENT_REFUSED,   /* `lane` touched a block with no move in hand. */
    RACE_EVENT_THROWN,    /* By `lane`, from `board.cell`. */
    RACE_EVENT_STRUCK,    /* On `lane`, at `board.cell`. */
    RACE_EVENT_FRESHENED, /* On `lane`, at `board.cell`. */
} RaceEventKind;

typedef struct {
    RaceEventKind kind;
    int32_t lane;
    MergeEvent board;
} RaceEvent;

GAME_EVENT_FUNCTIONS(RaceEvent, race_emit, race_event)
