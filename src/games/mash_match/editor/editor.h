/* What the level editor's pages share. Ready when zeroed. */
#pragma once

#include "games/mash_match/editor/draft.h"
#include "games/mash_match/editor/rating.h"
#include "games/mash_match/view/view.h"

/* The author playing the draft. It runs inside the lobby, and touches no credits or records. */
typedef struct {
    GameSetup setup;
    MashState state;
    MashView view;
    Jolt jolt;
    uint32_t lessons;
} MashTrial;

typedef struct {
    bool begun;
    MashDraft draft;
    MashPlot brush;
    int cursor;
    MashRating rating;
    MashTrial trial;
} MashEditor;
