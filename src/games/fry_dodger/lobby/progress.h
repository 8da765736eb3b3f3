/* A profile's statistics, and the skins that they earn. */
#pragma once

#include "game/game.h"
#include "games/fry_dodger/rules/state.h"

typedef struct {
    FrySkin skin;  /* The one picked. */
    WareSet wares; /* A limited skin, shown in place of that. */
    /* The best of any one try. A score that a continue carried does not count. */
    int32_t best_score, best_wave, best_seconds, best_butter;
    /* Over all runs. */
    int32_t points, truffles, times_fried;
} FryProgress;

/* A skin is earned when `have` reaches `need`, where it stops. */
typedef struct {
    const char *id;
    const char *name, *condition; /* Translated. */
    int32_t have, need;
} FrySkinGoal;

extern const GameProgress FRY_PROGRESS;

FrySkinGoal fry_skin_goal(const FryProgress *progress, FrySkin skin);
bool fry_skin_is_earned(const FryProgress *progress, FrySkin skin);
