/* Turns taps, swipes and the stick into swaps. It declares the widget `board`, and plays the cues
 * `select` and `refuse`.
 *
 * A swap made while tiles still move is kept until they stop. If one of its two tiles is cleared
 * or moved meanwhile, it is refused instead. */
#pragma once

#include "game/view.h"
#include "games/match3/rules/table.h"
#include "games/match3/view/grid.h"

#define MATCH3_BOARD_ID "board"

typedef enum {
    MATCH3_PICK_WAIT, /* the rules are busy */
    MATCH3_PICK_SWAP, /* the rules are ready for a swap */
    MATCH3_PICK_AIM,  /* the rules are ready, and a tap or A names one cell */
} Match3PickMode;

/* Cells are MATCH3_NO_CELL for none. */
typedef struct {
    int cursor;
    int selected;
    int partner; /* with `selected`, the swap that is being kept */
    int held;    /* under the finger since it landed */
    Vec2 pull;   /* of that finger, in cells */
    bool held_was_selected;
    int refused;
    int refusal_ticks;
    uint32_t motion_start;
    int idle_ticks;
} Match3Picker;

typedef struct {
    bool swapped, aimed;
    Match3Swap swap;
    int cell;
} Match3Pick;

/* For a new board. */
Match3Picker match3_picker(void);

/* Call it once a tick from the view's `control`. B is used only to cancel a selection. */
Match3Pick match3_pick(Match3Picker *picker, const Scene *scene, const Match3Table *table,
                       Rect area, Match3PickMode mode);

/* The tiles to mark as chosen: the selected one, and the other of a kept swap. */
Match3Set match3_picked(const Match3Picker *picker);

/* Whether a swap is being kept; for the view's `busy`. */
bool match3_picker_busy(const Match3Picker *picker);

/* Whether the ready board has gone without input for five seconds. */
bool match3_picker_wants_hint(const Match3Picker *picker);

/* How far to displace a tile that follows the finger or shakes its head. */
Vec2 match3_picker_offset(const Match3Picker *picker, Rect area, int cell);

/* Fills in all of the report but each cell's kind and special. */
void match3_report(const Match3Picker *picker, Rect area, BoardReport *report);
