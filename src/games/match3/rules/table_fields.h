/* Saving and loading a table. */
#pragma once

#include "game/rules/fields.h"
#include "games/match3/rules/table.h"

void match3_set_field(Fields *fields, const char *name, Match3Set *set);

/* `kinds` and `specials` say how many of each the game has. */
void match3_table_fields(Match3Table *table, Fields *fields, int kinds, int specials);

/* Checks what the fields' ranges cannot. */
bool match3_table_valid(const Match3Table *table);
