/* The framed board and its tiles, drawn from the rules' state. */
#pragma once

#include "game/view.h"
#include "games/mash_match/view/arrangement.h"
#include "games/mash_match/view/potato.h"
#include "games/match3/view/motion.h"
#include "games/match3/view/picker.h"

/* What the view knows of the board that the rules do not. */
typedef struct {
    Match3Picker picker;
    Match3Landings landings;
    Match3Set glowing;   /* a hint, or what a lesson is about */
    Match3Set spotlight; /* if not empty, all other tiles are in shade */
} MashBoardView;

/* The face that the potatoes and the chef wear while nothing is happening to them. */
MashFace mash_mood(const Scene *scene);

void mash_board_draw(const MashBoardView *board, const Scene *scene, const MashArrangement *parts,
                     Canvas *canvas);
