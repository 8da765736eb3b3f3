/* Keeps rude words off a public screen, whether they were typed here or at another cabinet. */
#pragma once

#include "config/settings.h"
#include "store/link/world.h"

#define SCORE_NO_NAME "---"

/* Whether `name` spells a word of any language's list or of the operator's, in any letter case,
 * with look-alike digits or with gaps. */
bool blocked_word(const char *name, const ScoreSettings *settings);

/* Initials that are blocked, or that no keypad could have typed, become SCORE_NO_NAME. A venue
 * with a blocked word in its name becomes "". The score stays. */
void censor_row(WorldRow *row, const ScoreSettings *settings);
