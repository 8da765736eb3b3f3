/* Merge It, as the host plays it. Its state is a MergeState and its levels are MergeLevels. */
#pragma once

#include "games/merge_it/rules/state.h"

/* Indices into an outcome's `stats`. */
enum { MERGE_STAT_MERGES, MERGE_STAT_HIGHEST };

extern const GameRules MERGE_RULES;
