/* The chef's notes: each level's briefing, and an explanation the first time that something turns
 * up. A note lies beside the board, and never blocks input. */
#pragma once

#include "game/view.h"
#include "games/mash_match/rules/play.h"
#include "games/mash_match/view/arrangement.h"

/* One is given before each move: the first of these that applies and is still new. */
typedef enum {
    MASH_LESSON_NONE,
    MASH_LESSON_SWAP,
    MASH_LESSON_TREASURE,
    MASH_LESSON_WEED,
    MASH_LESSON_FROST,
    MASH_LESSON_ROCK,
    MASH_LESSON_BRIEFING,
    MASH_LESSON_FINISH,
    MASH_LESSON_COMBO,
    MASH_LESSON_MASHER,
    MASH_LESSON_LOADED,
    MASH_LESSON_BAKED,
    MASH_LESSON_FOUR,
    MASH_LESSON_SLIM,
    MASH_LESSON_BUTTER,
    MASH_LESSON_COUNT,
} MashLesson;

/* Ready when zeroed. */
typedef struct {
    MashLesson lesson;
    int age;
    Match3Set about;
    bool shows_swap; /* the guide acts out `swap` */
    Match3Swap swap;
    bool briefed;
    bool rested; /* has already spoken, or had nothing to say, since the last move */
} MashCoach;

/* Whether no match has been made yet in this visit. */
bool mash_coach_sees_newcomer(const Scene *scene);

void mash_coach_update(MashCoach *coach, const Scene *scene);
void mash_coach_draw(const MashCoach *coach, const Scene *scene, const MashArrangement *parts,
                     Canvas *canvas);
