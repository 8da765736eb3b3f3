/* What events add to the picture: sliding blocks, confetti and points. Ready when zeroed. */
#pragma once

#include "game/view.h"
#include "games/merge_it/rules/state.h"
#include "games/merge_it/view/stage.h"
#include "ui/particles.h"

/* The last merge, while its group slides together. */
typedef struct {
    int ticks_left;
    int number, points;
    Vec3 to;
    int count;
    Vec3 from[MERGE_CELLS];
} MergeSlide;

typedef struct {
    MergeSlide slide;
    Particles particles;
    Floaters floaters;
} MergeEffects;

void merge_effects_tick(MergeEffects *effects, const MergeStage *stage, const Scene *scene,
                        const GameEvents *events);

/* Poses the blocks that have left the board but are still sliding, and returns how many. */
int merge_effects_sliding(const MergeEffects *effects, float blend, Jelly out[MERGE_CELLS]);
