/* The fields of a FryState, and the check of one that has been loaded. */
#pragma once

#include "game/rules/fields.h"

void fry_state_fields(void *record, Fields *fields);
bool fry_state_valid(const void *record, const void *levels);
