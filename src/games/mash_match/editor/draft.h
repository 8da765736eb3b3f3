/* A level being made, and the changes that the editor can make to it. */
#pragma once

#include "base/strings.h"
#include "game/rules/fields.h"
#include "games/mash_match/rules/level.h"

typedef struct {
    MashLevel level;
    int name; /* one of the stock names */
    /* Any change that alters how the level plays clears both. */
    bool beaten;
    bool saved;
} MashDraft;

typedef enum {
    MASH_DIAL_NAME,
    MASH_DIAL_VARIETIES,
    MASH_DIAL_MOVES,
    MASH_DIAL_OBJECTIVE,
    MASH_DIAL_AMOUNT,
    MASH_DIAL_TARGET,
    MASH_DIAL_COUNT,
} MashDial;

/* An open field that can be played as it is. Any number picks a name. */
MashDraft mash_draft_new(uint32_t name);

/* For keeping a draft between visits. All zeros is no draft. */
void mash_draft_fields(MashDraft *draft, Fields *fields);

/* Whether there is a draft, and it has not gone to the shelf. */
bool mash_draft_is_unfinished(const MashDraft *draft);

/* An unfinished draft as its fields kept it, with its name written out again. */
MashDraft mash_draft_resume(const MashDraft *kept);

/* Each returns whether the way that the level plays has changed. `step` is 1 or -1. */
bool mash_draft_paint(MashDraft *draft, int cell, MashPlot plot);
bool mash_draft_turn(MashDraft *draft, MashDial dial, int step);

bool mash_draft_can_turn(const MashDraft *draft, MashDial dial, int step);
Label mash_draft_reading(const MashDraft *draft, MashDial dial);
