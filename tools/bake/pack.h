/* Laying drawings out on pages. */
#pragma once

#include "gfx/atlas.h"
#include "svg.h"

/* Packs the drawings at one scale. Returns false if they need too many pages. */
bool pack_atlas(Atlas *atlas, const Drawing *drawings, int count, float scale);
