/* Reading levels.ini, which docs/games/merge-it.md describes. */
#pragma once

#include "config/problems.h"
#include "games/merge_it/rules/levels.h"

/* A level with a fault is reported and left out. Returns whether any can be played. */
bool merge_levels_read(const char *path, MergeLevels *levels, Problems *problems);

uint64_t merge_levels_hash(const MergeLevels *levels);
