/* What Mash Match announces. Each comes on the tick on which its phase begins, so the tiles that it
 * names are still on the board. The letters are the GameEvent's fields. */
#pragma once

typedef enum {
    MASH_EVENT_LEVEL = 1, /* a board slides in; a: level number */
    MASH_EVENT_SWAP,      /* a: from, b: to */
    MASH_EVENT_REFUSED,   /* the swap goes back; a: from, b: to */
    MASH_EVENT_MOVE,      /* a move is spent; a: moves left */
    MASH_EVENT_CHARGE,    /* a Masher turns a variety into specials; a: the swap's target cell */
    MASH_EVENT_COMBO,     /* a: centre, b: MashCause, from MASH_BY_MASHER to MASH_BY_TWO_MASHERS */
    MASH_EVENT_ATTACK,    /* MASH ATTACK */
    MASH_EVENT_STEP,      /* potatoes clear; a: depth from 1, b: how many, c: points */
    MASH_EVENT_POINTS,    /* one group's or the blasts' share; a: cell, b: points, c: depth */
    MASH_EVENT_MADE,      /* a: cell, b: MashSpecial, c: MashKind */
    MASH_EVENT_FIRED,     /* a: cell, b: MashSpecial, c: MashKind */
    MASH_EVENT_ROCK,      /* breaks; a: cell */
    MASH_EVENT_WEED,      /* dies; a: cell */
    MASH_EVENT_THAW,      /* a: cell */
    MASH_EVENT_DIG,       /* a: cell, b: the bonus if it came free, else 0 */
    MASH_EVENT_TREASURE,  /* reaches the bottom; a: cell, b: points */
    MASH_EVENT_COLLECT,   /* a: how many of the wanted variety this step clears */
    MASH_EVENT_BUTTER,    /* the meter gains one; a: its level */
    MASH_EVENT_LAND,      /* a fall ends */
    MASH_EVENT_SPREAD,    /* a: the weed, b: the cell that it takes */
    MASH_EVENT_SHUFFLE,
    MASH_EVENT_GOAL,   /* the objective is met */
    MASH_EVENT_STAR,   /* earned in play; a: how many there are now */
    MASH_EVENT_WON,    /* play ends and the board pops away; a: stars */
    MASH_EVENT_LOST,   /* play ends and the potatoes wilt; a: MashEnding */
    MASH_EVENT_RESULT, /* the result panel opens; a: stars */
} MashEventKind;
