/* Where everything goes on the play screen. */
#pragma once

#include "games/merge_it/view/jelly.h"
#include "games/merge_it/view/land.h"

typedef struct {
    Camera camera;
    float cell_size;
    Rect stand; /* Its picture. */
    Rect grid;  /* Around the blocks at rest. */
    Rect reach; /* Around every block that can be touched, falling ones too. */
    Rect panel, level, score, clock, target, pause;
    Rect mascot;
    MergeLand land;
} MergeStage;

MergeStage merge_stage(Rect screen);
