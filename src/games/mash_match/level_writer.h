/* Levels to and from the cabinet's shelf, where each is the text of a level file. */
#pragma once

#include "game/shelf.h"
#include "games/mash_match/rules/level.h"

/* Fills in the title and text. `level` is sound. */
void mash_level_shelve(const MashLevel *level, ShelfLevel *shelved);

/* False if the text is no longer a sound level. */
bool mash_level_unshelve(const ShelfLevel *shelved, MashLevel *level);
