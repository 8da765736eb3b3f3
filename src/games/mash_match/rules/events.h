/* What Mash Match announces. Each comes on the tick on which its phase begins, so the tiles that it
 * names are still on the board. */
#pragma once

#include "game/rules/rules.h"

/* With the fields that each sets. */
typedef enum {
    MASH_EVENT_SWAP = 1, /* from `cell` */
    MASH_EVENT_REFUSED,  /* the swap goes back */
    MASH_EVENT_MOVE,     /* is spent, and `moves` are left */
    MASH_EVENT_CHARGE,   /* a Masher turns a variety into specials */
    MASH_EVENT_COMBO,    /* `cell`; `cause`, from MASH_BY_MASHER to MASH_BY_TWO_MASHERS */
    MASH_EVENT_ATTACK,   /* MASH ATTACK */
    MASH_EVENT_STEP,     /* potatoes clear; `depth`, from 1 */
    MASH_EVENT_POINTS,   /* one group's or the blasts' share; `cell`, `points` */
    MASH_EVENT_MADE,     /* `cell`, `special` */
    MASH_EVENT_FIRED,    /* `cell`, `special` */
    MASH_EVENT_ROCK,     /* breaks; `cell` */
    MASH_EVENT_WEED,     /* dies; `cell` */
    MASH_EVENT_THAW,     /* `cell` */
    MASH_EVENT_DIG,      /* `cell`; `points` if it came free */
    MASH_EVENT_TREASURE, /* reaches the bottom; `cell`, `points` */
    MASH_EVENT_COLLECT,  /* this step clears some of the wanted variety */
    MASH_EVENT_BUTTER,   /* the meter rises to `butter` */
    MASH_EVENT_LAND,     /* a fall ends */
    MASH_EVENT_SPREAD,   /* the weed in `cell` grows `onto` another */
    MASH_EVENT_SHUFFLE,
    MASH_EVENT_GOAL,   /* the objective is met */
    MASH_EVENT_WON,    /* play ends and the board pops away */
    MASH_EVENT_LOST,   /* play ends and the potatoes wilt; `ending` */
    MASH_EVENT_RESULT, /* the result panel opens */
    MASH_EVENT_FINALE, /* the spare `moves` turn into specials, and pay `points` */
} MashEventKind;

typedef struct {
    MashEventKind kind;
    int32_t cell, onto, points, depth, moves, butter;
    uint8_t special, cause, ending; /* a MashSpecial, a MashCause and a MashEnding */
} MashEvent;

GAME_EVENT_FUNCTIONS(MashEvent, mash_emit, mash_event)
