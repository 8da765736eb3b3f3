/* The framed board and its tiles, drawn from the rules' state. */
#pragma once

#include "games/mash_match/view/potato.h"
#include "games/mash_match/view/show.h"
#include "games/match3/view/guide.h"
#include "games/match3/view/motion.h"
#include "games/match3/view/picker.h"
#include "games/match3/view/shock.h"

/* What the view knows of the board that the rules do not. */
typedef struct {
    Match3Picker picker;
    Match3Guide guide;
    Match3Landings landings;
    Color rim;           /* lights the frame; 0 for none */
    Match3Set glowing;   /* a hint, or what a lesson is about */
    Match3Set spotlight; /* if not empty, all other tiles are in shade */
} MashBoardView;

/* The face that the potatoes and the chef wear while nothing is happening to them. */
MashFace mash_mood(const MashPlay *play);

/* Whether it will take no more swaps: its finale or its ending has begun. */
bool mash_board_is_spent(const MashPlay *play);

/* For a view's `pace` and `board`. */
float mash_board_pace(const MashBoardView *board, const MashPlay *play);
void mash_board_report(const MashBoardView *board, const MashShow *show, BoardReport *report);

void mash_draw_scenery(const MashShow *show, Canvas *canvas);

/* With its blasts, and its tiles thrown about by the shocks. */
void mash_board_draw(const MashBoardView *board, const Match3Shocks *shocks, const MashShow *show,
                     Canvas *canvas);
