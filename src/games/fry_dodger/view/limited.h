/* The limited skins, which come with tokens and are unknown to the rules. */
#pragma once

#include "game/extras.h"

enum { FRY_LIMITED_SKINS = 3 };

typedef struct {
    SpriteId body;     /* In the `play` atlas. */
    SpriteId portrait; /* In the `lobby` atlas. */
} FryLimitedSkin;

/* The one that is worn, or NULL. */
const FryLimitedSkin *fry_limited_skin(WareSet worn);
