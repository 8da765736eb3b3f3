/* The fields of a MashState, and the checks on a loaded one. */
#pragma once

#include "game/rules/fields.h"

enum { MASH_MAX_RUN_SCORE = 999999999 };

void mash_state_fields(void *record, Fields *fields);
bool mash_state_valid(const void *record, const void *levels);
